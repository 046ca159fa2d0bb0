//! Rust.

use std::path::Path;

use super::description::{Language, Linking};
use super::lack::Lack;
use crate::build::{Build, BuildError, Built, EXECUTABLE, Finder, Mode, Tool};
use crate::text::pattern;

pub(super) static RUST: Language = Language {
    leetcode: Some(leetcode),
    has_leetcode_function: |it| it.has_name("snakes_and_ladders") && it.has_name("Solution"),
    reads_input: |it| it.has_name("main") && it.has_name("stdin"),
    includes: |text| {
        let names = pattern!(r"\bmod\s+(\w+)\s*;").captures_iter(text);
        names.flat_map(|it| [".rs", "/mod.rs"].map(|end| format!("{}{end}", &it[1]))).collect()
    },
    linking: Linking::Modules,
    lacks: &[
        Lack::Package(
            r"error\[E0432\]: unresolved import `(\w+)`|can't find crate for `(\w+)`",
            "crate",
            "build it with cargo, and give the executable",
        ),
        Lack::Since("1.88", "(let)` expressions in this position are unstable"),
    ],
    out_of_memory: || pattern!(r"(?m)^memory allocation of \d+ bytes failed"),
    stack_overflow: || pattern!(r"(?m)^fatal runtime error: stack overflow"),
    crash: || pattern!(r"(?m)panicked at .*\n(.*)|^(fatal runtime error\b.*)"),
    ..Language::plain("Rust", &["rs"], program)
};

const USUAL_EDITION: &str = "--edition=2021";
const NEWER_EDITION: &str = "--edition=2024";

static COMPILER: Finder = Finder {
    names: &["rustc"],
    question: &["--print", "sysroot"],
    read: |_, answer| Some(Tool::at(Path::new(answer?.lines().next()?).join("bin/rustc"))),
    needs: Some(&Finder::plain(&["cc"])),
};

/// A whole program is built where it is, so that `mod` finds the user's other files.
fn program(mut build: Build<'_>) -> Built {
    if build.source.is_edited {
        build
            .write_source(build.source.place.as_deref().unwrap_or("main.rs"), &build.source.text)?;
    }
    compile(build)
}

fn leetcode(mut build: Build<'_>) -> Built {
    let text = pattern!(r"\bfn\s+main\b").replace_all(&build.source.text, "fn own_main");
    let tokens = build.source.tokens();
    let is_declared =
        tokens.windows(2).any(|it| [it[0].text, it[1].text] == ["struct", "Solution"]);
    let declaration = if is_declared { "" } else { "pub struct Solution;" };
    let main = "mod driver; fn main() -> std::io::Result<()> { driver::run(Solution::snakes_and_ladders) }";
    build.write_source("main.rs", format!("{text}\n{declaration}\n{main}\n"))?;
    build.write("driver.rs", include_str!("driver.rs"))?;
    compile(build)
}

fn compile(build: Build<'_>) -> Built {
    let level = if build.style.mode == Mode::Draft { "-Cdebug-assertions=off" } else { "-O" };
    let is_copied = build.source.is_edited || build.renaming.ours == "main.rs";
    let file = if is_copied { build.renaming.ours.as_ref() } else { build.source.path.as_os_str() };
    let under = |edition: &'static str| {
        let flags = [level, edition, "--crate-name=main", "-Awarnings", "-o", EXECUTABLE];
        build.run(&COMPILER, &[&flags.map(AsRef::as_ref)[..], &[file]].concat()).map(|_| edition)
    };
    let edition = match under(build.style.standard.unwrap_or(USUAL_EDITION)) {
        Err(BuildError::Rejected(words)) if build.style.standard.is_none() => {
            match under(NEWER_EDITION) {
                // Its first errors are the real ones, unless they ask for the newer edition.
                Err(_) if !String::from_utf8_lossy(&words).contains("Rust 2024") => {
                    Err(BuildError::Rejected(words))
                }
                newer => newer,
            }
        }
        usual => usual,
    }?;
    let mut launcher = build.native(&COMPILER)?;
    launcher.standard = Some(edition);
    launcher.note = (edition == NEWER_EDITION)
        .then_some("builds only under Rust's edition 2024; check that your site has it");
    Ok(launcher)
}
