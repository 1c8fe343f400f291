//! The `fewest` command.

// Linking GCC's unwinder in saves loading `libgcc_s`, a tenth of the time that a small `solve` takes.
#[cfg(all(target_os = "linux", target_env = "gnu", not(target_feature = "crt-static")))]
#[expect(unsafe_code, reason = "it declares nothing")]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle,+whole-archive")]
unsafe extern "C" {}

fn main() -> std::process::ExitCode {
    fewest::run_command_line()
}
