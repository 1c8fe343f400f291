//! Turns rules for system calls into a seccomp program.
//!
//! The seccompiler crate can neither hand a call to the supervisor nor give each call its own error.

use std::cell::Cell;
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

/// Among a test's values, it stands for the id of the process that installs the filter, and its
/// negative for that one's group. No real id is as large.
pub const OWN_ID: c_int = c_int::MAX;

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

/// It serves one process.
pub struct Filter(Vec<Cell<sock_filter>>);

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
        Self(code.into_iter().map(Cell::new).collect())
    }

    /// Puts the calling process under the filter, and gives -1 if that fails. With `listens`, it
    /// gives the supervisor's descriptor. It does not allocate.
    pub fn install(&self, listens: bool) -> c_long {
        let own = rustix::process::getpid().as_raw_pid();
        for instruction in &self.0 {
            let operand = instruction.get().k as c_int;
            if operand.unsigned_abs() == OWN_ID as u32 {
                let k = (operand.signum() * own) as u32;
                instruction.set(sock_filter { k, ..instruction.get() });
            }
        }
        // A cell is laid out as what it holds.
        let filter = self.0.as_ptr().cast_mut().cast();
        let program = sock_fprog { len: self.0.len() as u16, filter };
        let listener = if listens { libc::SECCOMP_FILTER_FLAG_NEW_LISTENER } else { 0 };
        // Older kernels would otherwise slow the program down, to guard it against speculation.
        let flags = listener | libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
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
