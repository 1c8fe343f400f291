//! Each guard of the sandbox, tried by a small program on things that the test makes. The same
//! program without the sandbox shows that the try would have worked.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixListener;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::{TempDir, tempdir};

use crate::class::rows;
use crate::libraries::Home;
use crate::{Done, Run, fewest, names_in, program, python_right, write};

/// A run on one case, with all that the program printed.
fn once(source: &Path, flag: &str) -> Command {
    let mut command = fewest(&format!("check 16953 --json --hint {flag}"));
    command.arg(source).args(["--case", "2 162"]).env("CLASS_PASSWORD", "swordfish");
    command
}

fn printed(done: &Done) -> String {
    done.json()["output"].as_str().unwrap_or_else(|| panic!("{done:?}")).to_owned()
}

/// A program that runs each line of Python, and prints `ok` or `no` for it.
fn attempts(lines: &[String]) -> String {
    let lines = serde_json::to_string(lines).unwrap();
    format!(
        "import ctypes, fcntl, os, resource, signal, socket, subprocess, threading\n\
         for line in {lines}:\n    try: exec(line); print('ok')\n    except Exception: print('no')"
    )
}

/// The command, under a program of `tests/programs/misbehaving` that is built in `folder`.
fn under(wrapper: &str, folder: &Path, command: &Command) -> Command {
    let built = folder.join(format!(".{wrapper}"));
    if !built.exists() {
        let source = program(&format!("misbehaving/{wrapper}.c"));
        Command::new("gcc").arg(source).arg("-o").arg(&built).run().ok();
    }
    let mut wrapped = Command::new(built);
    wrapped.arg(command.get_program()).args(command.get_args()).current_dir(folder);
    wrapped.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    wrapped
}

#[test]
fn nothing_outside_its_folder_can_be_reached() {
    let folder = tempdir().unwrap();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let (tcp, udp) = (tcp.local_addr().unwrap().port(), udp.local_addr().unwrap().port());
    let _service = UnixListener::bind(folder.path().join("service")).unwrap();
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let (there, other) = (folder.path().display(), bystander.id());
    let secret = write(folder.path(), "lee.py", "secret");
    let lines = [
        "os.environ['CLASS_PASSWORD']".into(),
        format!("open({secret:?}).read()"),
        format!("os.listdir('{there}')"),
        format!("subprocess.run(['cat', {secret:?}], check=True, stdout=subprocess.DEVNULL)"),
        format!("open('{there}/new', 'w')"),
        format!("open({secret:?}, 'a')"),
        format!("os.symlink({secret:?}, 'link')"),
        format!("os.link({secret:?}, 'hard')"),
        format!("os.chmod({secret:?}, 0o600)"),
        format!("os.utime({secret:?})"),
        format!("os.truncate({secret:?}, 0)"),
        format!("os.open({secret:?}, os.O_RDONLY | os.O_TRUNC)"),
        format!("os.remove({secret:?})"),
        "os.mkfifo('pipe')".into(),
        "open('../Main.py', 'a')".into(),
        format!("socket.create_connection(('127.0.0.1', {tcp}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'a', ('127.0.0.1', {udp}))"),
        format!("socket.socket(socket.AF_UNIX).connect('{there}/service')"),
        format!("socket.socket(socket.AF_UNIX).bind('{there}/another')"),
        "socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)".into(),
        "socket.socketpair(type=socket.SOCK_DGRAM)".into(),
        format!("os.kill({other}, signal.SIGCONT)"),
        format!("signal.pidfd_send_signal(os.pidfd_open({other}), signal.SIGCONT)"),
        format!("fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {other})"),
        format!("resource.prlimit({other}, resource.RLIMIT_CORE, (0, 0))"),
        format!("os.setpriority(os.PRIO_PROCESS, {other}, 19)"),
        format!("open('/proc/{other}/environ').read()"),
        "subprocess.run('true', start_new_session=True)".into(),
    ];
    let source = write(folder.path(), "kim.py", attempts(&lines));
    let [confined, with_no_listener, kept, free] = [
        printed(&once(&source, "").run()),
        printed(&under("holds_listener", folder.path(), &once(&source, "")).run()),
        fs::read_to_string(&secret).unwrap(),
        printed(&once(&source, "--no-sandbox").run()),
    ];
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
    assert_eq!([confined.lines().count(), free.lines().count()], [lines.len(); 2]);
    for ((line, confined), free) in lines.iter().zip(confined.lines()).zip(free.lines()) {
        assert_eq!((confined, free), ("no", "ok"), "{line}");
    }
    assert_eq!((with_no_listener, &*kept), (confined, "secret"));
}

#[test]
fn only_a_traced_run_may_trace_and_only_its_own_children() {
    let folder = tempdir().unwrap();
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let text = fs::read_to_string(program("misbehaving/traces_others.c")).unwrap();
    // A trace is shown only if it prints what the plain run does, so it tells by a variable.
    let [telling, silent] = [1, 0].map(|prints| {
        let settings = format!("#define BYSTANDER {}\n#define PRINTS {prints}\n", bystander.id());
        write(folder.path(), format!("{prints}.c"), settings + &text)
    });
    let traced =
        fewest("check 16953 --json --sandbox --trace").arg(silent).arg("--case=2 162").run();
    let [plain, free] = ["--sandbox", "--no-sandbox"].map(|flag| once(&telling, flag).run());
    bystander.kill().and_then(|()| bystander.wait()).unwrap();

    let steps = traced.json()["trace"].as_array().unwrap_or_else(|| panic!("{traced:?}")).clone();
    let report = steps.iter().rev().find_map(|step| step["values"]["report"].as_str());
    let others = "attach no, seize no, sibling no, memory no, group kept";
    assert_eq!(report, Some(&*format!("\"child ok ok, {others}\"")));
    assert_eq!(printed(&plain), format!("child no no, {others}\n"));
    let free = printed(&free);
    assert!(free.starts_with("child ok") && free.ends_with("group left\n"), "{free}");
    assert!(!free.contains(" no") || has_yama(), "{free}");
}

/// Whether the system itself keeps an ordinary user's process from tracing any but its descendants.
fn has_yama() -> bool {
    let scope = fs::read_to_string("/proc/sys/kernel/yama/ptrace_scope");
    scope.is_ok_and(|scope| scope.trim() != "0")
}

#[test]
fn what_ordinary_programs_do_still_works() {
    let lines = [
        "assert open('/dev/stdin').read() == '2 162\\n'",
        "for _ in range(500): open('/dev/stderr', 'a').close()",
        "open('/dev/null', 'w').write('a'), os.urandom(1)",
        "os.mkdir('a'), open('a/b', 'w').close(), os.rename('a/b', 'c'), os.remove('c')",
        "import tempfile; tempfile.TemporaryFile().write(b'a')",
        "for _ in range(600): t = threading.Thread(); t.start(); t.join()",
        "for _ in range(50): subprocess.run('true', check=True)",
        "child = subprocess.Popen(['sleep', '9']); child.kill(); assert child.wait() == -9",
        "resource.setrlimit(resource.RLIMIT_STACK, (1 << 27, -1))",
        "import asyncio; asyncio.run(asyncio.sleep(0))",
    ]
    .map(String::from);
    let folder = tempdir().unwrap();
    let done = once(&write(folder.path(), "a.py", attempts(&lines)), "--sandbox").run();
    assert_eq!(printed(&done), "ok\n".repeat(lines.len()));
}

#[test]
fn processes_threads_files_and_bytes_are_bounded() {
    let temporary = tempdir().unwrap();
    for (kind, least, most) in [
        ("processes", 16, 32),
        ("threads", 256, 512),
        ("files", 64, 128),
        ("one-file", 32, 64),
        ("many-files", 64, 1024),
        ("deleted-files", 64, 1024),
    ] {
        let folder = tempdir().unwrap();
        let greedy = fs::read_to_string(program("misbehaving/greedy.c")).unwrap();
        let source = write(folder.path(), "a.c", format!("#define KIND \"{kind}\"\n{greedy}"));
        let done = once(&source, "--sandbox --time-limit 20").env("TMPDIR", temporary.path()).run();
        let got: usize = printed(&done).trim().parse().unwrap_or_else(|_| panic!("{done:?}"));
        assert!((least..=most).contains(&got), "{kind}: {got}");
        assert_eq!(names_in(temporary.path()), [""; 0]);
    }
}

#[test]
fn a_compiler_cannot_read_a_classmate_s_file() {
    let class = tempdir().unwrap();
    let right =
        write(class.path(), "lee.c", fs::read(program("boj-16953/backward_loop.c")).unwrap());
    write(class.path(), "kim.c", format!("#include {right:?}\n"));
    let verdicts = |flag: &str| {
        let rows =
            rows(&fewest(&format!("check 16953 --cases 0 --json {flag}")).arg(class.path()).run());
        ["kim", "lee"].map(|student| rows[student]["verdict"].clone())
    };
    assert_eq!([verdicts(""), verdicts("--no-sandbox")], [["CE", "AC"], ["AC", "AC"]]);
}

/// Each of these tries to leave a file outside, wherever it runs, and is wrong in a way that one
/// edit mends.
#[test]
#[ignore = "slow, so `.ci/run` runs it"]
fn warm_runs_edits_and_the_problem_s_own_programs_are_confined() {
    let (class, outside) = (tempdir().unwrap(), tempdir().unwrap());
    let mark = |name: &str| outside.path().join(name);
    let python = |name| format!("try: open({:?}, 'w')\nexcept OSError: pass\n", mark(name));
    let wrong = python("python") + &python_right().replace("b > a", "b >= a");
    write(class.path(), "python.py", wrong);
    let node = fs::read_to_string(program("boj-16953/readline_bigint.js")).unwrap();
    let write_in_node =
        format!("try {{ require('fs').writeFileSync({:?}, ''); }} catch {{}}", mark("node"));
    write(class.path(), "node.js", format!("{write_in_node}\n{node}"));
    let java = format!(
        "class Main {{ public static void main(String[] x) {{\n\
         try {{ new java.io.File({:?}).createNewFile(); }} catch (Exception e) {{}}\n\
         var in = new java.util.Scanner(System.in); long a = in.nextLong(), b = in.nextLong();\n\
         {} System.out.println(n); }} }}",
        mark("java"),
        crate::C_WALK
    );
    write(class.path(), "java.java", java);
    let reference = write(class.path(), "reference.py", python("reference") + &python_right());
    let check = |flags: &str| {
        let mut stress = fewest(&format!("stress --cases 40 --json {flags}"));
        stress.args(["--input", "A B", "--where", "1 <= A < B <= 99", "--against"]);
        rows(&stress.arg(&reference).arg(class.path()).run())
    };
    let rows = check("--fix");
    let verdicts = Vec::from_iter(rows.values().map(|row| row["verdict"].clone()));
    assert_eq!(verdicts, ["AC", "AC", "WA"], "{rows:?}");
    assert_eq!(rows["python"]["evidence"], "edit");
    assert_eq!(names_in(outside.path()), [""; 0]);
    check("--no-sandbox");
    assert_eq!(names_in(outside.path()), ["java", "node", "python", "reference"]);
}

/// A home folder, and a PATH that starts at a folder in it.
fn at_home(home: &TempDir, tools: &str, source: &Path) -> Command {
    let path = env::var_os("PATH").unwrap();
    let path =
        env::join_paths([home.path().join(tools)].into_iter().chain(env::split_paths(&path)));
    let mut check = once(source, "--sandbox");
    check.env("HOME", home.path()).env("PATH", path.unwrap());
    check
}

fn script(home: &TempDir, name: &str, text: &str) {
    let path = write(home.path(), name, format!("#!/bin/sh\n{text}\n"));
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

fn real(tool: &str) -> PathBuf {
    let mut found = env::split_paths(env!("PATH")).map(|folder| folder.join(tool));
    found.find(|path| path.is_file()).unwrap().canonicalize().unwrap()
}

#[test]
fn a_toolchain_in_the_home_folder_works_and_the_rest_of_that_stays_closed() {
    let home = tempdir().unwrap();
    let within = |path: &str| home.path().join(path);
    let passes = |tools, name| at_home(&home, tools, &program(name)).run().ok();

    // A launcher that reads its settings, as pyenv's does, in front of a virtual environment that
    // was made in the class's own folder.
    let class = within("class");
    Command::new("python3")
        .args(["-m", "venv", "--without-pip", "--copies"])
        .arg(&class)
        .run()
        .ok();
    write(home.path(), ".version", class.to_str().unwrap());
    script(&home, "shims/python3", r#"exec "$(cat "$HOME/.version")/bin/python3" "$@""#);
    let lines = [
        format!("import sys; assert sys.prefix == {class:?}"),
        format!("open({:?})", within(".version")),
        format!("open({:?})", write(&class, "lee.py", "")),
    ];
    let source = write(&class, "kim.py", attempts(&lines));
    assert_eq!(printed(&at_home(&home, "shims", &source).run()), "ok\nno\nno\n");

    let node = within(".nvm/versions/node/v20/bin");
    fs::create_dir_all(&node).unwrap();
    fs::copy(real("node"), node.join("node")).unwrap();
    passes(".nvm/versions/node/v20/bin", "boj-16953/readline_bigint.js");

    fs::create_dir_all(within(".sdkman/java")).unwrap();
    symlink(real("javac").ancestors().nth(2).unwrap(), within(".sdkman/java/current")).unwrap();
    passes(".sdkman/java/current/bin", "boj-16953/package_and_class.java");

    // This one is rustup's wherever the tests are built with that.
    once(&program("boj-16953/match_last_digit.rs"), "--sandbox").run().ok();
}

#[test]
fn a_toolchain_that_the_sandbox_breaks_is_nobody_s_compile_error() {
    let home = tempdir().unwrap();
    let settings = write(home.path(), ".compiler", real("gcc").to_str().unwrap());
    script(&home, "bin/gcc", &format!(r#"exec "$(cat {settings:?})" "$@""#));
    at_home(&home, "bin", &program("boj-16953/backward_loop.c")).run().fails(3, "--no-sandbox");
}

/// A folder with `kim.py`, `lee.py`, and `p.toml`, whose reference is `right.py`.
fn class_and_problem(before_each: &str) -> TempDir {
    let folder = tempdir().unwrap();
    for name in ["class/kim.py", "class/lee.py", "right.py"] {
        write(folder.path(), name, format!("{before_each}\n{}", python_right()));
    }
    let problem = "format = 2\nid = 'p'\ntitle.en = ''\nrules.en = ''\nreference = 'right.py'\n\
        input = 'A B'\nconstraints = ['1 <= A < B <= 3']";
    write(folder.path(), "p.toml", problem);
    folder
}

const BY_FLAGS: &str = "stress class/kim.py --against right.py --input A\tB --where 1<=A<B<=3";

/// A tab stands for a space within an argument.
fn as_typed(arguments: &str) -> Command {
    let mut command = fewest("");
    command.args(arguments.split(' ').map(|word| word.replace('\t', " ")));
    command
}

#[test]
fn every_command_confines_unless_it_is_told_not_to() {
    let outside = tempdir().unwrap();
    let mark = outside.path().join("mark");
    let folder = class_and_problem(&format!("try: open({mark:?}, 'w')\nexcept OSError: pass"));
    write(folder.path(), "quiet.py", python_right());
    for arguments in [
        "check 16953 class/kim.py --cases 0",
        BY_FLAGS,
        "check p.toml -- python3 quiet.py",
        "solve p.toml 1 2",
        "tests p.toml --out out --cases 2",
    ] {
        let run = |arguments: &str| as_typed(arguments).current_dir(&folder).run().ok();
        run(arguments);
        assert!(!mark.exists(), "{arguments}");
        run(&arguments.replacen(' ', " --no-sandbox ", 1));
        fs::remove_file(&mark).expect(arguments);
    }
    as_typed("check p.toml -- python3 class/kim.py").current_dir(&folder).run().ok();
    assert!(mark.exists());
}

#[test]
fn where_nothing_confines_only_what_the_user_chose_runs() {
    let folder = class_and_problem("");
    let without = |arguments: &str| under("no_landlock", folder.path(), &as_typed(arguments)).run();
    for arguments in ["check 16953 class/kim.py --cases 0", BY_FLAGS, "solve 16953 1 2"] {
        let done = without(arguments);
        assert_eq!((done.code, &*done.err), (0, ""), "{arguments}");
    }
    for arguments in [
        "check 16953 class --cases 0",
        "check 16953 class/kim.py class/lee.py --cases 0",
        "check p.toml class/kim.py",
        "solve p.toml 1 2",
        "tests p.toml --out out --cases 2",
    ] {
        let done = without(arguments);
        done.fails(3, "give --no-sandbox");
        assert_eq!(done.out, "");
        without(&format!("{arguments} --no-sandbox")).ok();
    }
    without("check p.toml -- true").fails(3, "give --no-sandbox");
    without("check 16953 --sandbox class/kim.py").fails(3, "nothing was run");
    fewest("check 16953 --sandbox -- true").run().fails(2, "--sandbox");
}

#[test]
fn a_library_is_trusted_once_and_only_where_nothing_confines() {
    let (home, outside) = (Home::new(), tempdir().unwrap());
    let mark = outside.path().join("mark");
    let marks = format!("try: open({mark:?}, 'w')\nexcept OSError: pass\nprint(1931)");
    write(home.0.path(), "lib/testcase/boj/1931/correct.py", marks);
    write(home.0.path(), "my.py", "print(1931)");
    let with = |arguments: &str| home.own(as_typed(arguments)).run();
    let without =
        |arguments: &str| under("no_landlock", home.0.path(), &home.own(as_typed(arguments))).run();

    without("library add lib").fails(3, "add it with --no-sandbox");
    without("check lib/testcase/boj/1931 my.py").fails(3, "give --no-sandbox");
    with("library add lib").ok();
    without("check 1931 my.py").fails(3, "give --no-sandbox");
    without("library add lib --no-sandbox").ok();
    with("check 1931 my.py").ok();
    assert!(!mark.exists());
    without("check 1931 my.py").ok();
    assert!(mark.exists());
    without("check 1931 my.py my.py").fails(3, "give --no-sandbox");
}

#[test]
#[ignore = "slow, so `.ci/run` runs it"]
fn the_doctor_says_how_much_can_be_confined() {
    let folder = tempdir().unwrap();
    let says = |wrapper| under(wrapper, folder.path(), &fewest("doctor")).run().ok();
    let (whole, partial) = (fewest("doctor").run().ok(), says("holds_listener"));
    assert!(whole.contains("Sandbox: available") && !whole.contains("listener"));
    assert!(partial.contains("Sandbox: available") && partial.contains("listener"));
    assert!(says("no_landlock").contains("Sandbox: not available"));
}

#[test]
fn with_no_listener_a_class_runs_and_a_greedy_program_is_ended() {
    let folder = class_and_problem("import signal; signal.raise_signal(signal.SIGCONT)");
    let beside_listener = |command: Command| under("holds_listener", folder.path(), &command).run();
    beside_listener(fewest("check 16953 class --sandbox --cases 0")).ok();

    let crashes = "#include <stdlib.h>\nint main() { abort(); }";
    let done = beside_listener(once(&write(folder.path(), "a.c", crashes), ""));
    assert_eq!(done.json()["verdict"], "RE");

    let greedy = "#include <stdio.h>\n#include <unistd.h>\n\
        int main() { for (int i = 0; i < 40; i++) if (!fork()) pause(); sleep(9); puts(\"5\"); }";
    let done = beside_listener(once(&write(folder.path(), "b.c", greedy), "--time-limit 20"));
    assert_eq!(done.json()["doubt"], "sandbox");
}

#[test]
fn a_failure_for_lack_of_what_a_judge_has_is_no_verdict() {
    let folder = class_and_problem("import multiprocessing; multiprocessing.Queue()");
    write(folder.path(), "class/lee.py", "import multiprocessing; print(1 // 0)");
    let mut check = fewest("check 16953 class --cases 0 --json");
    let with_no_listener = under("holds_listener", folder.path(), &check).run();
    for done in [check.current_dir(&folder).run(), with_no_listener] {
        let rows = rows(&done);
        let [kim, lee] = [&rows["kim"], &rows["lee"]];
        assert_eq!([&kim["verdict"], &kim["doubt"], &lee["verdict"]], ["UNSURE", "sandbox", "RE"]);
    }
    let by_reference = fewest("solve p.toml 1 2").current_dir(&folder).run();
    by_reference.fails(3, "The sandbox refused it shared memory");
}
