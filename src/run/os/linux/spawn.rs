//! Starts a program with limits of its own, at the price of `posix_spawn`.
//!
//! `posix_spawn` cannot set a limit, and std's `pre_exec` forks. A fork copies our page tables:
//! with 10 MB in use it triples the cost of running a small C program, and with 100 MB it is
//! thirteen times as much. So this does what `posix_spawn` does inside. The child borrows our
//! memory, and the calling thread sleeps, until the child has called `execve`.

use std::collections::BTreeMap;
use std::ffi::{CString, OsStr, OsString, c_char, c_int, c_void};
use std::mem::MaybeUninit;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;
use std::sync::atomic::{AtomicI32, Ordering};
use std::{env, io, iter, ptr};

use rustix::io::Errno;
use rustix::process::{self, Pid, Signal};
use rustix::stdio;

use crate::run::os::posix;
use crate::run::os::streams::Streams;

/// Room for the child's few calls, and for a signal handler on top of them.
const CHILD_STACK: usize = 64 << 10;

#[repr(align(16))]
struct Stack([MaybeUninit<u8>; CHILD_STACK]);

/// What a child does to confine itself. It may not allocate or lock. It begins with our own
/// descriptors, so that one which it opens is ours, and must end with a copy of them.
pub type Prelude<'a> = &'a dyn Fn() -> Result<(), Errno>;

/// All that the child needs. It is made beforehand, since the child may not allocate or lock.
struct Plan<'a> {
    /// Where the program may be, in order.
    paths: Vec<CString>,
    arguments: StringArray,
    environment: StringArray,
    folder: Option<CString>,
    streams: Streams<'a>,
    stack: u64,
    prelude: Option<Prelude<'a>>,
    parent: Pid,
    /// Where the child leaves its `errno` if it cannot become the program.
    error: AtomicI32,
}

/// Strings as `execve` takes them.
struct StringArray {
    pointers: Vec<*const c_char>,
    _strings: Vec<CString>,
}

impl StringArray {
    fn new(strings: impl Iterator<Item = impl AsRef<OsStr>>) -> io::Result<Self> {
        let strings: Vec<CString> = strings.map(c_string).collect::<io::Result<_>>()?;
        let pointers = strings.iter().map(|it| it.as_ptr()).chain([ptr::null()]).collect();
        Ok(Self { pointers, _strings: strings })
    }
}

fn c_string(text: impl AsRef<OsStr>) -> io::Result<CString> {
    Ok(CString::new(text.as_ref().as_bytes())?)
}

/// Of the command, this heeds the program, its arguments, its folder, and the variables that it
/// sets or removes.
pub fn spawn(command: &mut Command, streams: Streams, stack: u64) -> io::Result<Pid> {
    spawn_after(None, command, streams, stack)
}

/// After a prelude, the program has only the variables that the command sets.
pub fn spawn_after(
    prelude: Option<Prelude>,
    command: &mut Command,
    streams: Streams,
    stack: u64,
) -> io::Result<Pid> {
    let program = command.get_program();
    let plan = Plan {
        paths: paths(program)?,
        arguments: StringArray::new(iter::once(program).chain(command.get_args()))?,
        environment: environment(command, prelude.is_none())?,
        folder: command.get_current_dir().map(c_string).transpose()?,
        streams,
        stack,
        prelude,
        parent: process::getpid(),
        error: AtomicI32::new(0),
    };
    let mut child_stack = Stack([MaybeUninit::uninit(); CHILD_STACK]);
    let top = child_stack.0.as_mut_ptr_range().end.cast();
    let descriptors = if prelude.is_some() { libc::CLONE_FILES } else { 0 };
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | descriptors | libc::SIGCHLD;
    // SAFETY: with CLONE_VFORK, this returns only once the child has let go of our memory, so the
    // stack and the plan outlive its use of them. It writes to nothing else but this thread's
    // `errno`. If Ctrl-C reaches it, our handler only wakes the thread that it would wake anyway.
    let pid = unsafe { libc::clone(child, top, flags, (&raw const plan).cast_mut().cast()) };
    let pid = Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)?;
    match plan.error.load(Ordering::Acquire) {
        0 => Ok(pid),
        error => posix::reap(pid).and(Err(io::Error::from_raw_os_error(error))),
    }
}

/// `execvp` would search too, but it hands a file that is no program to the shell.
fn paths(program: &OsStr) -> io::Result<Vec<CString>> {
    if program.is_empty() || program.as_bytes().contains(&b'/') {
        return Ok(vec![c_string(program)?]);
    }
    let folders = env::var_os("PATH").unwrap_or_else(|| "/bin:/usr/bin".into());
    env::split_paths(&folders).map(|folder| c_string(folder.join(program))).collect()
}

fn environment(command: &Command, inherits: bool) -> io::Result<StringArray> {
    let changes: BTreeMap<&OsStr, Option<&OsStr>> = command.get_envs().collect();
    let entry = |name: &OsStr, value: &OsStr| OsString::from_iter([name, "=".as_ref(), value]);
    let inherited = inherits
        .then(env::vars_os)
        .into_iter()
        .flatten()
        .filter(|(name, _)| !changes.contains_key(name.as_os_str()))
        .map(|(name, value)| entry(&name, &value));
    let set = changes.iter().filter_map(|(name, value)| Some(entry(name, (*value)?)));
    StringArray::new(inherited.chain(set))
}

extern "C" fn child(plan: *mut c_void) -> c_int {
    // SAFETY: `spawn` passes a pointer to its plan, which it keeps while we run.
    let plan = unsafe { &*plan.cast::<Plan>() };
    let error = plan.set_up().err().unwrap_or_else(|| plan.execute());
    plan.error.store(error.raw_os_error(), Ordering::Release);
    // SAFETY: this ends the child alone. Some C libraries would end it with `exit_group`, and a
    // filter may hand that to the thread that is asleep until the child has ended.
    unsafe { libc::syscall(libc::SYS_exit, 127) as c_int }
}

impl Plan<'_> {
    fn set_up(&self) -> Result<(), Errno> {
        process::setpgid(None, None)?;
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        // The signal never comes if the parent died before it was asked for.
        if process::getppid() != Some(self.parent) {
            return Err(Errno::SRCH);
        }
        posix::limit_self(self.stack);
        self.prelude.map_or(Ok(()), |enter| enter())?;
        // Rust keeps descriptors 0 to 2 open, so no stream is overwritten before it is copied.
        stdio::dup2_stdin(self.streams.input)?;
        stdio::dup2_stdout(self.streams.output)?;
        stdio::dup2_stderr(self.streams.errors)?;
        // SAFETY: this installs no handler, and the child's dispositions are its own. Rust
        // ignores SIGPIPE, and a program would inherit that.
        unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
        self.folder.as_deref().map_or(Ok(()), process::chdir)
    }

    /// Returns only if no path leads to a program.
    fn execute(&self) -> Errno {
        let (arguments, environment) = (&self.arguments.pointers, &self.environment.pointers);
        let mut why = Errno::NOENT;
        for path in &self.paths {
            // SAFETY: every string ends in a zero, and both arrays end in a null pointer.
            unsafe { libc::execve(path.as_ptr(), arguments.as_ptr(), environment.as_ptr()) };
            match Errno::from_io_error(&io::Error::last_os_error()) {
                None | Some(Errno::NOENT | Errno::NOTDIR) => {}
                Some(Errno::ACCESS) => why = Errno::ACCESS,
                Some(error) => return error,
            }
        }
        why
    }
}
