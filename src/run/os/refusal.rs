//! What the sandbox refused a program, of the things that a judge might allow.
//!
//! No runtime asks for any of these by itself, so an ordinary fault is never put down to the sandbox.
//! The network and the user's files are not among them, since no judge has those to give.

use std::path::Path;

use crate::text::Phrase;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux can confine"))]
pub enum Refusal {
    SharedMemory,
    TemporaryFile,
    LocalSocket,
    MoreProcesses,
    MoreThreads,
    MoreFiles,
}

impl Refusal {
    /// Of making a file at this path. A program's own folders are all deeper than these.
    pub fn of_creating(path: &Path) -> Option<Self> {
        // A file with no name is made by opening its folder.
        let is_in = |folder: &str| [Some(path), path.parent()].contains(&Some(Path::new(folder)));
        if is_in("/dev/shm") {
            Some(Self::SharedMemory)
        } else if is_in("/tmp") || is_in("/var/tmp") {
            Some(Self::TemporaryFile)
        } else {
            None
        }
    }

    /// What a crashed runtime says that it was denied. Where no calls can be watched, this is all
    /// the evidence that there is.
    pub fn told_in(errors: &str) -> Option<Self> {
        let denial = errors.lines().find(|it| it.to_lowercase().contains("permission denied"))?;
        if errors.contains("_multiprocessing.SemLock(") {
            return Some(Self::SharedMemory);
        }
        denial.split([' ', '\'', '"']).find_map(|word| Self::of_creating(Path::new(word)))
    }

    pub fn phrase(self) -> Phrase {
        let (english, korean) = match self {
            Self::SharedMemory => ("shared memory or a semaphore", "공유 메모리나 세마포어 사용"),
            Self::TemporaryFile => ("a file in /tmp", "/tmp에 파일 쓰기"),
            Self::LocalSocket => ("a local socket", "로컬 소켓 사용"),
            Self::MoreProcesses => ("more processes", "프로세스 추가 생성"),
            Self::MoreThreads => ("more threads", "스레드 추가 생성"),
            Self::MoreFiles => ("more files", "파일 추가 생성"),
        };
        Phrase::new(english, korean)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_denial_of_what_a_judge_has_is_a_refusal() {
        let temporary = Some(Refusal::TemporaryFile);
        for (errors, refusal) in [
            ("PermissionError: [Errno 13] Permission denied: '/tmp/a.txt'", temporary),
            ("java.io.FileNotFoundException: /tmp/a.txt (Permission denied)", temporary),
            ("Error: EACCES: permission denied, open '/var/tmp/a.txt'", temporary),
            ("PermissionError: [Errno 13] Permission denied: '/home/kim/a.txt'", None),
            ("PermissionError: [Errno 13] Permission denied: '/tmp/class/lee.py'", None),
            ("FileNotFoundError: [Errno 2] No such file or directory: '/tmp/a.txt'", None),
        ] {
            assert_eq!(Refusal::told_in(errors), refusal, "{errors}");
        }
    }
}
