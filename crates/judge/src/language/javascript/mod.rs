//! JavaScript, under node.

mod grammar;

use std::path::Path;

use super::description::{Language, Linking};
use super::lack::Lack;
use crate::build::{Build, Built, Finder, Mode, OWN, Runtime, Source, Tool};
use crate::text::pattern;

pub(super) static JAVASCRIPT: Language = Language {
    leetcode: Some(leetcode),
    has_leetcode_function: |it| it.has_name("snakesAndLadders"),
    is_whole_program: Source::reads_input,
    reads_input: |it| it.uses("stdin readFileSync readFile readline createInterface"),
    grammar: Some(&grammar::GRAMMAR),
    builds_slowly: false,
    linking: Linking::Paths,
    lacks: &[Lack::Package(
        r"(?m)^Error.*: Cannot find (?:module|package) '(@?[\w-][\w./-]*)'",
        "package",
        "install it beside the file, and give `-- node FILE`",
    )],
    out_of_memory: || pattern!(r"(?m)^FATAL ERROR:.*out of memory"),
    stack_overflow: || pattern!(r"(?m)^RangeError: Maximum call stack"),
    crash: || pattern!(r"(?m)^(\w*Error\b.*)"),
    ..Language::plain("JavaScript", &["js", "cjs", "mjs"], program)
};

static NODE: Finder = Finder {
    question: &["--print", "process.execPath"],
    read: |_, answer| {
        // Node does not start if it is refused the system's settings for OpenSSL.
        let env = vec![("OPENSSL_CONF", "/dev/null".into())];
        Some(Tool { env, ..Tool::at(answer?.lines().next()?) })
    },
    ..Finder::plain(&["node"])
};

fn program(build: Build<'_>) -> Built {
    let is_module =
        build.source.path.extension().is_some_and(|end| end.eq_ignore_ascii_case("mjs"));
    let name = if is_module { "main.mjs" } else { "main.js" };
    let place = build.source.place.as_deref();
    interpreted(build, place.unwrap_or(name), &[])
}

fn leetcode(build: Build<'_>) -> Built {
    build.write("queues.cjs", include_str!("queues.cjs"))?;
    build.write("heaps.cjs", include_str!("heaps.cjs"))?;
    build.write("lists.cjs", include_str!("lists.cjs"))?;
    build.write("driver.cjs", include_str!("driver.cjs"))?;
    interpreted(build, "main.js", &["queues.cjs", "heaps.cjs", "lists.cjs", "driver.cjs"])
}

/// The last file of the `driver` is the one to run, if there is one.
fn interpreted(mut build: Build<'_>, name: &str, driver: &[&str]) -> Built {
    build.write_source(name, &build.source.text)?;
    build.write("stdin.cjs", include_str!("stdin.cjs"))?;
    // Without one, node would obey a package.json in any folder above.
    build.write("package.json", "{}")?;
    if build.style.mode != Mode::Draft {
        build.run(&NODE, &["--check", name])?;
    }
    // Node crashes without a word if it is told of more stack than it has.
    let stack_kib = (build.toolchain.supervisor.stack_bytes() / 1024 * 7 / 8).min(65536);
    let own = if name.starts_with(OWN) { OWN } else { name };
    let files = [&["stdin.cjs", "package.json", own], driver].concat();
    let (stack, first) = (format!("--stack-size={stack_kib}"), *driver.last().unwrap_or(&name));
    let host = host(&build, &stack).filter(|_| !name.ends_with(".mjs"));
    let node = build.toolchain.tool(&NODE)?;
    let mut launcher = build.run_by(node, &files).args([&stack, "--require", "./stdin.cjs", first]);
    launcher.host = host.map(|host| (host, first.to_owned()));
    launcher.is_host_for_experiments = true;
    Ok(launcher)
}

/// A node that runs one program after another.
fn host(build: &Build<'_>, stack: &str) -> Option<Runtime> {
    let script = include_str!("host.cjs");
    let fill = |folder: &Path| std::fs::write(folder.join("host.cjs"), script).is_ok();
    let folder = build.toolchain.shared("host.cjs", fill)?;
    let args = vec![stack.into(), folder.join("host.cjs").into()];
    Some(Runtime { tool: build.toolchain.tool(&NODE).ok()?, args, code: folder })
}
