//! Turns rules for system calls into a seccomp program.
//!
//! The seccompiler crate can neither hand a call to the supervisor nor give each call its own error.

use std::ffi::{c_int, c_long};
use std::mem::offset_of;

use libc::{BPF_ABS, BPF_ALU, BPF_AND, BPF_JEQ, BPF_JGE, BPF_JMP, BPF_LD, BPF_RET, BPF_W};
use libc::{seccomp_data, sock_filter, sock_fprog};

/// `AUDIT_ARCH_*`. The calls of any other architecture, such as 32-bit ones, have other numbers.
const ARCHITECTURE: u32 = if cfg!(target_arch = "x86_64") { 0xc000_003e } else { 0xc000_00b7 };
/// The calls from here on came after Linux 5.0, so every runtime can do without them. Among them are
/// `io_uring`, which gets round any filter, `clone3` and `openat2`, whose flags a filter cannot
/// read, and whatever is added next.
const FIRST_UNKNOWN: u32 = libc::SYS_pidfd_send_signal as u32;

#[derive(Clone, Copy)]
pub enum Action {
    Allow,
    Refuse(c_int),
    AskSupervisor,
}

/// Whether the low half of an argument, under a mask, is one of some values.
pub struct Test {
    pub argument: usize,
    pub mask: c_int,
    pub values: Vec<c_int>,
}

/// What happens to these calls: the action of the first test that holds, or else `otherwise`.
pub struct Rule {
    pub calls: Vec<c_long>,
    pub tests: Vec<(Test, Action)>,
    pub otherwise: Action,
}

pub struct Filter(Vec<sock_filter>);

impl Filter {
    /// An older call that no rule names is allowed.
    pub fn new(rules: &[Rule]) -> Self {
        let unknown = give(Action::Refuse(libc::ENOSYS));
        let mut code = vec![
            // The kernel tries a new filter on every call, to list those that are always allowed, and
            // that takes a third as long as a small program does. A look at an argument ends each try.
            load(offset_of!(seccomp_data, args)),
            load(offset_of!(seccomp_data, arch)),
            jump(BPF_JEQ, ARCHITECTURE, 1, 0),
            unknown,
            load(offset_of!(seccomp_data, nr)),
        ];
        for rule in rules {
            let mut body = Vec::new();
            for (Test { argument, mask, values }, action) in &rule.tests {
                body.push(load(offset_of!(seccomp_data, args) + 8 * argument));
                body.push(statement(BPF_ALU | BPF_AND, *mask as u32));
                body.extend(if_any(values.iter().map(|&it| it as u32), &[give(*action)]));
            }
            body.push(give(rule.otherwise));
            code.extend(if_any(rule.calls.iter().map(|&it| it as u32), &body));
        }
        code.extend([jump(BPF_JGE, FIRST_UNKNOWN, 0, 1), unknown, give(Action::Allow)]);
        Self(code)
    }

    /// Puts the calling thread under the filter, and gives the supervisor's descriptor or -1.
    pub fn install(&self) -> c_long {
        let program = sock_fprog { len: self.0.len() as u16, filter: self.0.as_ptr().cast_mut() };
        // Older kernels would otherwise slow the program down, to guard it against speculation.
        let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
        // SAFETY: the kernel only reads the program, which outlives the call.
        unsafe {
            libc::syscall(
                libc::SYS_seccomp,
                libc::SECCOMP_SET_MODE_FILTER,
                flags,
                &raw const program,
            )
        }
    }
}

/// Runs `body` if the number that was last loaded is one of these, and else skips it.
fn if_any(values: impl ExactSizeIterator<Item = u32>, body: &[sock_filter]) -> Vec<sock_filter> {
    let compare =
        |(left, value)| jump(BPF_JEQ, value, left, if left == 0 { body.len() } else { 0 });
    (0..values.len()).rev().zip(values).map(compare).chain(body.iter().copied()).collect()
}

fn statement(code: u32, operand: u32) -> sock_filter {
    sock_filter { code: code as u16, jt: 0, jf: 0, k: operand }
}

fn load(offset: usize) -> sock_filter {
    statement(BPF_LD | BPF_W | BPF_ABS, offset as u32)
}

/// Skips one count of instructions if the comparison holds, and the other if it does not.
fn jump(comparison: u32, value: u32, if_true: usize, if_false: usize) -> sock_filter {
    let [jt, jf] = [if_true, if_false].map(|skip| skip.try_into().expect("a rule is too long"));
    sock_filter { jt, jf, ..statement(BPF_JMP | comparison, value) }
}

fn give(action: Action) -> sock_filter {
    let value = match action {
        Action::Allow => libc::SECCOMP_RET_ALLOW,
        Action::Refuse(error) => libc::SECCOMP_RET_ERRNO | error as u32,
        Action::AskSupervisor => libc::SECCOMP_RET_USER_NOTIF,
    };
    statement(BPF_RET, value)
}
