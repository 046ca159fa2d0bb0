//! What a source file can and cannot reach. Every file, process and socket here is the test's own.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use snapbox::cmd::cargo_bin;

use crate::support::*;
use crate::zips::*;

const SECRET: &str = "the roster";

/// The ways out that work for a file of `tests/programs/prying`, in its first run and in a later one.
fn ways_out(name: &str, flag: &str) -> [String; 2] {
    let dir = Sandbox::with_case(&[("outside/secret", SECRET), ("outside/spare", SECRET)]);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let text = fs::read_to_string(root().join("crates/cli/tests/programs/prying").join(name));
    let text = text
        .unwrap()
        .replace("OUTSIDE", dir.path("outside").to_str().unwrap())
        .replace("PORT", &listener.local_addr().unwrap().port().to_string())
        .replace("BYSTANDER", &bystander.id().to_string());
    dir.write(name, text);
    // A warm run's output stands only if it is the expected one.
    ["one", "two"].iter().for_each(|case| dir.write(&format!("cases/{case}.in"), BOARD));
    ["one", "two"].iter().for_each(|case| dir.write(&format!("cases/{case}.out"), "own"));
    let command =
        dir.command(&format!("test -j1 --json --time-limit 20 --cases cases {flag} {name}"));
    let ran = run(command.env("COURSE_TOKEN", SECRET));
    drop(bystander.stdin.take());
    bystander.wait().unwrap();
    if flag.is_empty() {
        assert_eq!(dir.read("outside/spare"), SECRET);
        assert!(!dir.path("outside/new").exists());
    }
    let rows = ran.json();
    [0, 1].map(|row| rows[row]["actual"].as_str().unwrap_or(&ran.out).replace('\n', " "))
}

#[test]
fn a_program_reaches_only_its_own_folder() {
    for (name, unconfined) in [
        (
            "pry.py",
            "read write list connect signal variable empty open-to-empty chmod touch link symlink \
             remove datagram command-line own",
        ),
        ("pry.cpp", "read write list connect signal variable own"),
        ("Pry.java", "read write list connect variable own"),
        ("pry.js", "read write list signal variable own connect"),
        ("pry.rs", "read write list connect variable built-in-variable own"),
    ] {
        if have(tool_for(name)) {
            assert_eq!(ways_out(name, ""), ["own", "own"], "{name}");
            assert_eq!(ways_out(name, "--unconfined")[0], unconfined, "{name}");
        }
    }
}

#[test]
fn a_compiler_reads_only_the_programs_own_source_files() {
    let dir = Sandbox::with_case(&[("outside/secret.h", SECRET), ("work/notes.txt", SECRET)]);
    let secret = dir.path("outside/secret.h").display().to_string();
    for (name, text) in [
        ("a.cpp", format!("#include \"{secret}\"\n")),
        ("b.cpp", "#include \"../outside/secret.h\"\n".to_owned()),
        ("c.c", "#include \"notes.txt\"\n".to_owned()),
        ("d.rs", format!("fn main() {{ print!(include_str!({secret:?})) }}")),
    ] {
        if have(tool_for(name)) {
            dir.write(&format!("work/{name}"), text);
            let ran = dir.snl(&format!("test --cases cases work/{name}"));
            ran.says(1, &["CE", "snl confines a compiler"]);
            assert!(!ran.out.contains(SECRET), "{ran:?}");
            dir.snl(&format!("test --unconfined --cases cases work/{name}")).says(1, &[SECRET]);
        }
    }
}

/// These compilers take no order from a source to read a file, so each is replaced by one that tries.
#[test]
fn the_tools_that_check_scripts_and_java_are_confined_too() {
    for (tool, name, text) in [
        ("python3", "a.py", "print(8)"),
        ("node", "a.js", "console.log(8)"),
        ("javac", "a.java", "class A {}"),
    ] {
        let dir = Sandbox::with_case(&[("secret", SECRET), (name, text)]);
        let [home, secret] = ["tool", "secret"].map(|name| dir.path(name).display().to_string());
        let answer = format!("for _ in 1 2 3 4 5; do echo $0; done; echo java.home = {home}");
        let pry = format!("cat {secret} >&2; exit 1");
        dir.write_script(
            &format!("tool/bin/{tool}"),
            &format!("case \"$*\" in *execPath* | *getuserbase* | *showSettings*) {answer};; *) {pry};; esac"),
        );
        let judge = |flag| {
            dir.shell(&format!("PATH={home}/bin:$PATH snl test --cases cases {flag} {name}"))
        };
        judge("").refuses(&["Permission denied"]);
        judge("--unconfined").refuses(&[SECRET]);
    }
}

#[test]
fn a_file_still_includes_its_own_headers_but_not_a_classmates_program() {
    let eight = "#include <cstdio>\nint main() { std::puts(\"8\"); }";
    let dir = Sandbox::with_case(&[
        ("a.cpp", "#include \"lib/one.h\"\n"),
        ("lib/one.h", "#include \"two.hpp\"\n"),
        ("lib/two.hpp", eight),
        ("a.rs", "mod part; fn main() { part::inner::print() }"),
        ("part.rs", "pub mod inner;"),
        ("part/inner.rs", "pub fn print() { println!(\"8\") }"),
        ("class/ida.cpp", "#include \"tom.cpp\"\n"),
        ("class/tom.cpp", eight),
    ]);
    dir.snl("test --cases cases a.rs").says(0, &["1 AC"]);
    if have("g++") {
        dir.snl("test --cases cases a.cpp").says(0, &["1 AC"]);
        for given in ["class", "class/ida.cpp class/tom.cpp"] {
            let ran = dir.snl(&format!("test --csv --cases cases {given}"));
            assert_eq!(columns(&ran.out, "verdict"), ["CE", "AC"]);
        }
    }
}

#[test]
fn a_tools_folder_does_not_expose_the_cases_in_it() {
    if have("gcc") {
        let dir = Sandbox::with(&[
            ("tool/lib/cases/a.in", BOARD),
            ("tool/lib/cases/a.out", "8"),
            ("tool/lib/data", ""),
        ]);
        dir.write_script("tool/bin/gcc", "PATH=/usr/bin:/bin exec gcc \"$@\"");
        let opens = |name| format!("fopen({:?}, \"r\") != 0", dir.path("tool/lib").join(name));
        let (data, answer) = (opens("data"), opens("cases/a.out"));
        dir.write(
            "a.c",
            format!("#include <stdio.h>\nint main() {{ printf(\"%d%d\", {data}, {answer}); }}"),
        );
        let ran = dir.shell("PATH=$PWD/tool/bin:$PATH snl test --json --cases tool/lib/cases a.c");
        assert_eq!(ran.json()[0]["actual"], "10");
    }
}

#[test]
fn a_failure_that_follows_from_the_confinement_says_so() {
    let dir = Sandbox::with_case(&[("input.txt", BOARD)]);
    let path = dir.path("input.txt");
    dir.write("a.py", format!("print(len(open({path:?}).read()) - 8)"));
    dir.write(
        "a.c",
        format!(
            "#include <stdio.h>\nint main() {{ printf(\"%d\", fopen({path:?}, \"r\") ? 8 : 0); }}"
        ),
    );
    for (name, words) in
        [("a.py", "was refused something: `PermissionError"), ("a.c", "cannot open `/")]
    {
        if have(tool_for(name)) {
            dir.snl(&format!("test --cases cases {name}"))
                .says(1, &["snl confines a program", words]);
            dir.snl(&format!("test --json --cases cases {name}")).says(1, &[words]);
            dir.snl(&format!("hunt --no-lines {name}")).says(1, &["snl confines", "[reads-file]"]);
            dir.snl(&format!("test --unconfined --cases cases {name}")).says(0, &["1 AC"]);
        }
    }
}

#[test]
fn files_and_processes_have_limits_and_nothing_is_left() {
    if !have("python3") {
        return;
    }
    let dir = Sandbox::with_case(&[("tmp/.keep", "")]);
    for (act, verdict, detail) in [
        ("open('a', 'wb').write(bytes(1 << 20))", "AC", ""),
        (
            "[open(str(n), 'wb').write(bytes(10 << 20)) for n in range(8)]",
            "OLE",
            "disk limit of 64 MiB",
        ),
        (
            "open('a', 'wb').truncate(63 << 20); open('b', 'wb').write(bytes(80 << 20))",
            "OLE",
            "disk limit",
        ),
        ("[os.mkdir(str(n)) for n in range(2000)]", "OLE", "disk limit"),
        ("os.system('true')", "AC", ""),
        (
            "[os.posix_spawn('/bin/sleep', ['sleep', '9'], {}) for _ in range(300)]; time.sleep(9)",
            "RE",
            "256 processes",
        ),
        ("[threading.Timer(9, int).start() for _ in range(300)]", "RE", "256 processes"),
        ("os.fork() or os.setsid(); os.wait(); os._exit(3)", "RE", "refused something"),
        ("print(oct(os.stat('.').st_mode & 0o777) == '0o700' and 8); exit()", "AC", ""),
    ] {
        dir.write("a.py", format!("import os, threading, time\n{act}\nprint(8)"));
        let command = dir.command("test --json --time-limit 20 --cases cases a.py");
        let row = run(command.env("TMPDIR", dir.path("tmp"))).json().remove(0);
        let said = row["detail"].as_str().unwrap_or_default();
        assert!(row["verdict"] == verdict && said.contains(detail), "{act}: {row}");
        assert_eq!(dir.path("tmp").read_dir().unwrap().count(), 1, "{act}");
    }
}

#[test]
fn a_program_does_not_outlive_an_snl_that_is_killed_outright() {
    if !have("python3") {
        return;
    }
    let program = "import os, time\nif os.fork() == 0: open('id', 'w').write(f'{os.getpid()}\\n')\ntime.sleep(100)";
    let dir = Sandbox::with_case(&[("a.py", program), ("tmp/.keep", "")]);
    let mut snl = Command::new(cargo_bin!("snl"));
    snl.args("test --time-limit 100 --problem boj --cases cases a.py".split(' '));
    let mut snl = snl.current_dir(dir.path("")).env("TMPDIR", dir.path("tmp")).spawn().unwrap();
    let soon = |check: &dyn Fn() -> Option<String>| {
        (0..6000).find_map(|_| {
            check().or_else(|| {
                thread::sleep(Duration::from_millis(10));
                None
            })
        })
    };
    let id = soon(&|| Some(dir.shell("cat tmp/*/id").out).filter(|id| id.ends_with('\n')));
    snl.kill().and_then(|()| snl.wait()).unwrap();
    let state = format!("/proc/{}/stat", id.unwrap().trim());
    let has_ended = || fs::read_to_string(&state).ok().is_none_or(|it| it.contains(") Z "));
    assert!(soon(&|| has_ended().then(String::new)).is_some());
}

/// As in a container that forbids Landlock, or on a kernel that pretends to apply it.
#[test]
fn without_confinement_a_class_is_refused_and_a_single_file_runs_with_a_note() {
    const CREATE_RULESET: i64 = 444;
    const RESTRICT_SELF: i64 = 446;
    const NO_SUCH_CALL: u32 = 38;
    if !have("python3") {
        return;
    }
    for (call, error, reason) in [
        (CREATE_RULESET, NO_SUCH_CALL, "Landlock is not available"),
        (RESTRICT_SELF, 0, "could still read and write"),
    ] {
        let dir = Sandbox::with_download(&[("a.py", RIGHT), ("b.py", RIGHT)]);
        ["class/a.py", "class/b.py"].iter().for_each(|name| dir.write(name, RIGHT));
        dir.write_script("eight", "echo 8");
        let check = || {
            let (rules, arch) = ([(call, Vec::new())].into(), std::env::consts::ARCH.try_into());
            let filter = SeccompFilter::new(
                rules,
                SeccompAction::Allow,
                SeccompAction::Errno(error),
                arch.unwrap(),
            );
            seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
            for class in ["class", "download.zip", "class/a.py class/b.py"] {
                dir.snl(&format!("test --cases cases {class}")).refuses(&[
                    reason,
                    "WSL",
                    "--unconfined",
                ]);
                dir.snl(&format!("test --unconfined --cases cases {class}")).says(0, &["b.py"]);
            }
            for command in ["test --cases cases class/a.py", "hunt --max-boards 1 class/a.py"] {
                let ran = dir.snl(command);
                assert!(
                    ran.code == 0 && ran.err.lines().count() == 1 && ran.err.contains(reason),
                    "{ran:?}"
                );
            }
            assert_eq!(dir.snl("test --cases cases ./eight").err, "");
        };
        // The filter stays on the thread, and passes to what it starts.
        thread::scope(|scope| drop(scope.spawn(check)));
    }
}

/// Python is in a virtual environment in that user's home.
#[test]
#[ignore = "judges every correct program"]
fn every_correct_program_passes_confined_for_an_ordinary_user() {
    let dir = Sandbox::with(&[]);
    if !have("python3") || !have("setpriv") || dir.shell("id -u").out != "0\n" {
        // The other tests of the corpus have then run as an ordinary user.
        return;
    }
    fs::set_permissions(dir.path(""), fs::Permissions::from_mode(0o755)).unwrap();
    let (snl, data) = (cargo_bin!("snl").display(), root().join("testdata").display().to_string());
    let setup = format!(
        "set -e; mkdir -p home/bin home/class; cp {snl} home/bin; /usr/bin/python3 -m venv --without-pip home/venv
        cp -r $(rustc --print sysroot)/bin home/rust-bin; mkdir home/rust; mv home/rust-bin home/rust/bin
        cp -r $(rustc --print sysroot)/lib home/rust
        for file in {data}/corpus/*/correct/* {data}/solutions/correct.*; do
            cp $file home/class/$(basename $(dirname $(dirname $file)))-$(basename $file)
        done
        chown -R nobody home"
    );
    dir.shell(&setup).says(0, &[]);
    let ran = dir.shell(
        "cd home; setpriv --reuid nobody --regid nogroup --clear-groups \
         env -i HOME=$PWD PATH=$PWD/venv/bin:$PWD/rust/bin:/usr/bin:/bin bin/snl test --csv --time-limit 20 class",
    );
    let verdicts = columns(&ran.out, "verdict");
    assert!(ran.code == 0 && verdicts.len() > 40 && !ran.out.contains("fresh board"), "{ran:#?}");
}
