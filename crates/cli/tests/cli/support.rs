//! Runs `snl` and looks at what it did.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use snapbox::cmd::{Command, cargo_bin};
use tempfile::TempDir;

/// Takes 8 rolls.
pub(crate) const BOARD: &str = "1 1\n19 76\n82 43\n";

pub(crate) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().to_owned()
}

#[derive(Debug)]
pub(crate) struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// Asserts the exit code, and that stdout has each of these.
    #[track_caller]
    pub(crate) fn says(&self, code: i32, parts: &[&str]) {
        assert!(self.code == code && parts.iter().all(|part| self.out.contains(part)), "{self:#?}");
    }

    /// Asserts exit 2, nothing on stdout, and each of these on stderr.
    #[track_caller]
    pub(crate) fn refuses(&self, parts: &[&str]) {
        let explained = parts.iter().all(|part| self.err.contains(part));
        assert!(self.code == 2 && self.out.is_empty() && explained, "{self:#?}");
    }

    pub(crate) fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A folder to run in.
pub(crate) struct Sandbox(TempDir);

impl Sandbox {
    pub(crate) fn with(files: &[(&str, &str)]) -> Sandbox {
        let sandbox = Sandbox(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| sandbox.write(name, text));
        sandbox
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The arguments are split at spaces.
    pub(crate) fn command(&self, args: &str) -> Command {
        Command::new(cargo_bin!("snl")).current_dir(self.0.path()).args(args.split_whitespace())
    }

    pub(crate) fn snl(&self, args: &str) -> Ran {
        run(self.command(args))
    }
}

pub(crate) fn run(command: Command) -> Ran {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

pub(crate) fn piped(args: &str, stdin: impl AsRef<[u8]>) -> Ran {
    run(Sandbox::with(&[]).command(args).stdin(stdin.as_ref()))
}

/// Whether a tool is installed. If not, says aloud that the test is skipped, or fails under CI.
pub(crate) fn have(tool: &str) -> bool {
    let flag = match tool {
        "go" => "version",
        "kotlinc" => "-version",
        _ => "--version",
    };
    let found = Command::new(tool).arg(flag).output().is_ok_and(|ran| ran.status.success());
    assert!(found || std::env::var_os("CI").is_none(), "CI must have `{tool}`");
    if !found {
        // Not `eprintln!`, which the test harness would hide.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        let _ = writeln!(std::io::stderr(), "SKIPPED {test}: `{tool}` is not installed");
    }
    found
}

impl Sandbox {
    /// A folder with `cases`, which holds [`BOARD`] and its answer.
    pub(crate) fn with_case(files: &[(&str, &str)]) -> Sandbox {
        Sandbox::with(&[&[("cases/one.in", BOARD), ("cases/one.out", "8\n")], files].concat())
    }

    /// Compiles a file of `tests/programs` to `./program`. `None` skips the test.
    pub(crate) fn with_program(self, source: &str) -> Option<Sandbox> {
        let compiler = if source.ends_with(".c") { "gcc" } else { "g++" };
        let source = root().join("crates/cli/tests/programs").join(source);
        have(compiler).then(|| {
            Command::new(compiler)
                .arg(source)
                .args(["-pthread", "-o"])
                .arg(self.path("program"))
                .assert()
                .success();
            self
        })
    }
}

/// A file of `tests/programs/faults`.
pub(crate) fn fault(name: &str) -> String {
    fs::read_to_string(root().join("crates/cli/tests/programs/faults").join(name)).unwrap()
}

#[cfg(unix)]
impl Sandbox {
    /// Runs a shell script in which `snl` is the program under test.
    pub(crate) fn shell(&self, script: &str) -> Ran {
        let bin = cargo_bin!("snl").parent().unwrap().display();
        let path = format!("{bin}:{}", std::env::var("PATH").unwrap());
        run(Command::new("sh").current_dir(self.0.path()).env("PATH", path).args(["-c", script]))
    }

    pub(crate) fn write_script(&self, name: &str, script: &str) {
        use std::os::unix::fs::PermissionsExt;
        self.write(name, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
}

/// The tool that builds a source file.
pub(crate) fn tool_for(path: impl AsRef<Path>) -> &'static str {
    match path.as_ref().extension().unwrap().to_str().unwrap() {
        "c" => "gcc",
        "cpp" => "g++",
        "java" => "javac",
        "js" => "node",
        "rs" => "rustc",
        "kt" => "kotlinc",
        "go" => "go",
        _ => "python3",
    }
}

/// A file of `testdata/corpus`.
pub(crate) fn corpus(name: &str) -> String {
    fs::read_to_string(root().join("testdata/corpus").join(name)).unwrap()
}

/// A file of `testdata/faulty/tuning`.
pub(crate) fn faulty(name: &str) -> String {
    fs::read_to_string(root().join("testdata/faulty/tuning").join(name)).unwrap()
}

/// Asserts that the report of a hunt has each part and no untruth, wherever its lines wrap.
#[track_caller]
pub(crate) fn is_told_but_not(name: &str, source: &str, parts: &[&str], untruths: &[&str]) {
    if have(tool_for(name)) {
        let ran = Sandbox::with(&[(name, source)]).snl(&format!("hunt --seed 1 {name}"));
        let words = Vec::from_iter(ran.out.split_whitespace()).join(" ");
        for part in parts {
            assert!(words.contains(part), "{name} is not told {part:?}:\n{}", ran.out);
        }
        assert!(!untruths.iter().any(|it| words.contains(it)), "{name}:\n{}", ran.out);
    }
}

/// The same for programs of `tuning`, each with one part and one untruth.
#[track_caller]
pub(crate) fn are_told(programs: &[(&str, &str, &str)]) {
    for (name, part, untruth) in programs {
        is_told_but_not(name, &faulty(name), &[part], &[untruth]);
    }
}
