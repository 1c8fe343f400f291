//! The `fewest` command.

fn main() -> std::process::ExitCode {
    fewest::run_command_line()
}
