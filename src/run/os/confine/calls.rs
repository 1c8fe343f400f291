//! The system calls that Landlock does not cover, and what becomes of each.
//!
//! One that needs a capability, such as `mount` or `reboot`, needs no rule: a confined process has none.

use std::ffi::{c_int, c_long};

use libc::*;

use super::filter::Action::{self, Allow, AskSupervisor, Refuse};
use super::filter::{OWN_ID, Rule, Test};
use crate::run::os::access::ProcessKind;

/// The calls, and after the semicolon those that only x86-64 has.
macro_rules! calls {
    ($($call:ident),* $(; $($old:ident),*)?) => {
        &[$($call,)* $($(#[cfg(target_arch = "x86_64")] $old,)*)?]
    };
}

pub const STARTING: &[c_long] = calls![SYS_clone; SYS_fork, SYS_vfork];
/// The first argument of each is a process or a thread.
pub const SIGNALLING: &[c_long] =
    calls![SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo];

/// What all of a user's processes share, and what would outlive the program. Each use of it begins
/// with one of these.
pub const SHARING: &[c_long] = calls![SYS_shmget, SYS_semget, SYS_msgget, SYS_mq_open];
/// Making a local socket that others can reach. A pair of datagram sockets could send to any address.
pub const LOCAL_SOCKETS: &[c_long] = calls![SYS_bind, SYS_socketpair];

#[rustfmt::skip]
const FORBIDDEN: &[c_long] = calls![
    // Local services.
    SYS_connect,
    // Leaving the process group, by which a program is counted and ended; or the sandbox.
    SYS_setsid, SYS_setpgid, SYS_unshare, SYS_setns, SYS_seccomp,
    // Reaching into other processes, or slowing them.
    SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_migrate_pages, SYS_move_pages,
    SYS_setpriority, SYS_ioprio_set,
    // What other processes share.
    SYS_shmat, SYS_shmctl, SYS_semop, SYS_semtimedop, SYS_semctl, SYS_msgsnd, SYS_msgrcv, SYS_msgctl,
    SYS_mq_unlink, SYS_add_key, SYS_request_key, SYS_keyctl,
    // Looking on at the rest of the machine.
    SYS_inotify_add_watch, SYS_fanotify_init, SYS_perf_event_open, SYS_bpf, SYS_syslog,
    SYS_userfaultfd,
    // Landlock guards this only from Linux 6.2 on.
    SYS_truncate
];

/// Landlock lets these through for any file.
#[rustfmt::skip]
const CHANGING_ATTRIBUTES: &[c_long] = calls![
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat,
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr;
    SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat
];

/// The first argument of each is a process, or 0 for the caller.
#[rustfmt::skip]
const ADJUSTING: &[c_long] = calls![
    SYS_prlimit64, SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr
];

const CREATING: &[c_long] =
    calls![SYS_mkdirat, SYS_mknodat, SYS_linkat; SYS_mkdir, SYS_mknod, SYS_link, SYS_creat];

/// Which argument of a call that makes a file is its path.
pub fn path_argument(call: c_long) -> usize {
    const FIRST: &[c_long] = calls![; SYS_open, SYS_creat, SYS_mkdir, SYS_mknod];
    if FIRST.contains(&call) {
        0
    } else if call == SYS_linkat {
        3
    } else {
        1
    }
}

/// Whether a supervisor answers for the program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Supervision {
    None,
    Usual,
    /// It is told of each exit too.
    WithExits,
}

const NAMESPACES: c_int = CLONE_NEWUSER
    | CLONE_NEWNS
    | CLONE_NEWPID
    | CLONE_NEWNET
    | CLONE_NEWIPC
    | CLONE_NEWUTS
    | CLONE_NEWCGROUP;
/// These and `F_SETOWN` have the kernel send signals to a process of the caller's choice.
const F_SETOWN_EX: c_int = 15;
const SOCKET_TYPE: c_int = 0xf;

fn always(calls: &[c_long], action: Action) -> Rule {
    Rule { calls: calls.into(), tests: Vec::new(), otherwise: action }
}

fn either(calls: &[c_long], test: Test, then: Action, otherwise: Action) -> Rule {
    Rule { calls: calls.into(), tests: vec![(test, then)], otherwise }
}

fn is(argument: usize, values: &[c_int]) -> Test {
    masked(argument, !0, values)
}

fn masked(argument: usize, mask: c_int, values: &[c_int]) -> Test {
    Test { argument, mask, values: values.into() }
}

/// A call that opens a file, with its flags in this argument.
fn opening(call: c_long, flags: usize, on_creating: Action) -> Rule {
    // Before Linux 6.2, Landlock takes this for reading, though it empties the file.
    let empties_unasked = masked(flags, O_ACCMODE | O_TRUNC, &[O_TRUNC, O_ACCMODE | O_TRUNC]);
    let only_opens = masked(flags, O_CREAT | (O_TMPFILE & !O_DIRECTORY), &[0]);
    let tests = vec![(empties_unasked, Refuse(EACCES)), (only_opens, Allow)];
    Rule { calls: vec![call], tests, otherwise: on_creating }
}

/// Tracing begins in one of three ways. With two of them refused, a process can trace only a child
/// that has asked for it, and every other request needs a process that is traced already.
fn for_debugger(counted: Action) -> Vec<Rule> {
    let attaches = is(0, &[PTRACE_ATTACH as c_int, PTRACE_SEIZE as c_int]);
    // The supervisor may open a child's memory for it.
    let mut opens = opening(SYS_openat, 2, counted);
    opens.tests.insert(0, (masked(2, O_ACCMODE, &[O_RDWR]), counted));
    vec![
        opens,
        either(&[SYS_ptrace], attaches, Refuse(EPERM), Allow),
        // lldb gives up if it cannot make a group. It is told that it has, and nothing is done.
        always(&[SYS_setpgid], Refuse(0)),
    ]
}

/// The first rule that names a call decides.
pub fn rules(kind: ProcessKind, supervision: Supervision) -> Vec<Rule> {
    // A supervisor counts the first, and takes note of the second as it refuses it.
    let (counted, noted) = match supervision {
        Supervision::None => (Allow, Refuse(EPERM)),
        Supervision::Usual | Supervision::WithExits => (AskSupervisor, AskSupervisor),
    };
    let (on_creating, on_changing) = match kind {
        ProcessKind::Compiler => (Allow, Allow),
        ProcessKind::Program | ProcessKind::Debugged => (counted, Refuse(EPERM)),
    };
    let on_exit = if supervision == Supervision::WithExits { AskSupervisor } else { Allow };
    let harmless_controls = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    let is_stream = masked(1, SOCKET_TYPE, &[SOCK_STREAM, SOCK_SEQPACKET]);
    let other_types = Vec::from_iter((0..=SOCKET_TYPE).filter(|&it| it != SOCK_STREAM));
    let is_not_stream = masked(1, SOCKET_TYPE, &other_types);
    let is_local = is(0, &[AF_UNIX]);
    let mut rules = if kind == ProcessKind::Debugged { for_debugger(counted) } else { Vec::new() };
    rules.extend([
        opening(SYS_openat, 2, on_creating),
        #[cfg(target_arch = "x86_64")]
        opening(SYS_open, 1, on_creating),
        always(CREATING, on_creating),
        always(CHANGING_ATTRIBUTES, on_changing),
        always(FORBIDDEN, Refuse(EPERM)),
        either(&[SYS_clone], masked(0, NAMESPACES | CLONE_PARENT, &[0]), counted, Refuse(EPERM)),
        always(STARTING, counted),
        // Only a supervisor can tell which other processes are the program's.
        either(SIGNALLING, is(0, &[0, OWN_ID, -OWN_ID]), Allow, noted),
        either(ADJUSTING, is(0, &[0]), Allow, Refuse(EPERM)),
        // The C library opens a local stream to look a user up, so that says nothing of the program.
        // It leads nowhere unless it is connected or bound.
        Rule {
            calls: vec![SYS_socket],
            tests: vec![(is_not_stream, Refuse(EPERM)), (is_local, Allow)],
            otherwise: Refuse(EPERM),
        },
        either(&[SYS_socketpair], is_stream, Allow, noted),
        always(&[SHARING, LOCAL_SOCKETS].concat(), noted),
        always(&[SYS_exit_group], on_exit),
        either(&[SYS_fcntl], is(1, &[F_SETOWN, F_SETOWN_EX, F_SETLEASE]), Refuse(EPERM), Allow),
        either(
            &[SYS_ioctl],
            is(1, &harmless_controls.map(|it| it as c_int)),
            Allow,
            Refuse(ENOTTY),
        ),
        // It would hide the program's open files from the supervisor.
        either(&[SYS_prctl], is(0, &[PR_SET_DUMPABLE]), Refuse(EPERM), Allow),
        // They take room that no limit counts. With these errors, callers find another way.
        always(&[SYS_fallocate], Refuse(EOPNOTSUPP)),
        always(&[SYS_memfd_create], Refuse(ENOSYS)),
        always(&[SYS_close_range], Allow),
    ]);
    rules
}
