//! Runs the compiler, with the flags and the headers of each kind of build.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use sandbox::interrupt::was_interrupted;

use super::slim;
use crate::build::{
    Build, BuildError, Built, EXECUTABLE, Finder, Helper, Mode, Runtime, Source, Tool,
};
use crate::text::pattern;

pub(super) const EVERY_HEADER: &str = "#include <bits/stdc++.h>\n";
/// Old compilers know only C++17, and a little old code breaks under later standards, so it is first.
pub(super) const STANDARDS: [&str; 3] = ["-std=gnu++17", "-std=gnu++20", "-std=gnu++2b"];
/// BOJ still offers it, and there `visit` or `data` can name a global.
pub(super) const OLD_STANDARD: &str = "-std=gnu++14";
/// The errors that C++17 brought to older code: new names in `std`, and what it took away.
const NEW_ERRORS: &str = r"ambiguous|C\+\+17|invocable as const|random_shuffle|auto_ptr|bind1st|bind2nd|ptr_fun|mem_fun|nary_function";
const SANITIZE: &str = "-g1 -fsanitize=address,undefined -fno-sanitize-recover=all \
    -D_GLIBCXX_DEBUG -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";
/// An edit must not pass by reading outside an array.
const DRAFT: &str = "-O0 -pipe -w -fsanitize=bounds -fsanitize-undefined-trap-on-error";
/// These checks need no library, and so cost little to build or to start.
const CHECKED_DRAFT: &str = "-O0 -pipe -w -fsanitize=undefined -fsanitize-undefined-trap-on-error \
    -D_GLIBCXX_ASSERTIONS";
/// A leak is no wrong answer, and freed memory held for checking must not cause an MLE. A failed
/// container check aborts, and only a trace of that gives the line.
const ASAN_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=8:handle_abort=1:handle_sigill=1";
/// Those that may mean undefined behaviour.
const WARNINGS: &str = "-Wreturn-type -Wuninitialized -Wno-unused-result";

/// The folder of the headers that stand in for any that the compiler lacks.
const SPARE: &str = "snl-include";
/// The folder of the header that stands in for `<bits/stdc++.h>` in a draft.
const SLIM: &str = "snl-slim";
const HOST: &str = "snl_host.c";

/// What a compiler is asked to build.
#[derive(Clone, Copy)]
pub(super) struct Unit<'a> {
    pub compiler: &'a Finder,
    pub file: &'a str,
    /// The flags of a plain build.
    pub flags: &'a str,
    /// Those that make it take what the sites' compilers took.
    pub leave: &'a str,
    /// The headers that may be precompiled.
    pub includes: &'a str,
}

/// The first standard that takes the source, and the warnings under it. If all refuse, the fewest
/// errors are the likeliest to be the real ones.
pub(super) fn compile_under(
    build: &Build<'_>,
    unit: Unit<'_>,
    standards: &[&'static str],
) -> Result<(&'static str, Vec<u8>), BuildError> {
    let mut refusals = Vec::new();
    let is_new = |words: &Vec<u8>| pattern!(NEW_ERRORS).is_match(&String::from_utf8_lossy(words));
    for standard in build.style.standard.map_or(standards.to_vec(), |known| vec![known]) {
        // Other errors are not worth the time of one more build.
        if standard == OLD_STANDARD && !refusals.iter().all(is_new) {
            continue;
        }
        match compile(build, unit, standard) {
            Ok(warnings) => return Ok((standard, warnings)),
            Err(BuildError::Rejected(words)) => refusals.push(words),
            // This compiler does not know the standard.
            Err(BuildError::Unable(error))
                if STANDARDS[1..].contains(&standard)
                    && error.to_string().contains(standard)
                    && !was_interrupted() => {}
            Err(other) => return Err(other),
        }
    }
    let errors = |words: &Vec<u8>| String::from_utf8_lossy(words).matches("error:").count();
    Err(BuildError::Rejected(refusals.into_iter().rev().min_by_key(errors).unwrap_or_default()))
}

fn compile(build: &Build<'_>, unit: Unit<'_>, standard: &str) -> Result<Vec<u8>, BuildError> {
    let mode = match build.style.mode {
        Mode::Plain => unit.flags,
        Mode::Sanitized => &format!("-O1 {SANITIZE}"),
        Mode::SanitizedDraft => SANITIZE,
        Mode::Draft => DRAFT,
        Mode::OptimizedDraft => &format!("{DRAFT} -O1"),
        Mode::CheckedDraft => CHECKED_DRAFT,
        Mode::UnsetIsZero => "-O2 -ftrivial-auto-var-init=zero",
        Mode::UnsetIsPattern => "-O2 -ftrivial-auto-var-init=pattern",
    };
    let stack = stack_flags(build)?;
    write_spare_headers(build.folder.path())?;
    let common = format!(
        "{standard} {mode} {WARNINGS} {} -DONLINE_JUDGE -DBOJ -idirafter {SPARE}",
        unit.leave
    );
    let host = if is_own_host(build) {
        build.write(HOST, include_str!("host.c"))?;
        HOST
    } else {
        ""
    };
    let flags = format!("{common} {} {stack} {host} -o {EXECUTABLE} -lm", unit.file);
    let mut args = helper_arguments(build.source);
    args.extend(flags.split_whitespace().map(OsString::from));
    if let Some(header) = precompiled_header(build, unit, &common) {
        args.extend(["-include".into(), header.into()]);
    }
    args.push("-iquote".into());
    // The user's own headers are beside the original.
    args.push(build.source.path.with_file_name("").into());
    let run = |args: &[OsString]| {
        Ok(build.renaming.apply(&build.run(unit.compiler, args)?.stderr_head, &[]))
    };
    if build.style.mode.is_draft() && !build.style.is_one_of_many && unit.includes == EVERY_HEADER {
        build.write(&format!("{SLIM}/bits/stdc++.h"), slim::header(build.source))?;
        match run(&[&args[..], &["-I".into(), SLIM.into()]].concat()) {
            Err(BuildError::Rejected(words))
                if pattern!(slim::LACKS_A_HEADER).is_match(&String::from_utf8_lossy(&words)) => {}
            built => return built,
        }
    }
    run(&args)
}

/// A draft is run thousands of times. Windows cannot fork.
fn is_own_host(build: &Build<'_>) -> bool {
    cfg!(unix)
        && matches!(build.style.mode, Mode::Draft | Mode::CheckedDraft | Mode::OptimizedDraft)
}

fn write_spare_headers(folder: &Path) -> io::Result<()> {
    let bits = folder.join(SPARE).join("bits");
    fs::create_dir_all(&bits)
        .and_then(|()| fs::write(bits.join("stdc++.h"), include_str!("every_header.h")))
}

/// The helpers that no file includes are compiled too, and all are found by their bare names.
fn helper_arguments(source: &Source) -> Vec<OsString> {
    let folder = |place: &str| Path::new(place).with_file_name("").into();
    let mut args =
        Vec::from_iter(source.place.iter().flat_map(|it| ["-iquote".into(), folder(it)]));
    let texts = source.helpers.iter().map(|helper| String::from_utf8_lossy(&helper.bytes));
    let all = source.text.clone() + &String::from_iter(texts);
    let included = pattern!(r#"(?m)^\s*#\s*include\s*["<](?:[^">\n]*/)?([^">\n]+)"#);
    for Helper { place, .. } in source.helpers.iter() {
        let is_included = included.captures_iter(&all).any(|it| Path::new(place).ends_with(&it[1]));
        args.extend(if is_included {
            vec!["-idirafter".into(), folder(place)]
        } else {
            vec![place.into()]
        });
    }
    args
}

/// One takes a few seconds, and then saves most of each build's time.
fn precompiled_header(build: &Build<'_>, unit: Unit<'_>, flags: &str) -> Option<PathBuf> {
    if !build.style.is_one_of_many || unit.includes.is_empty() {
        return None;
    }
    let folder = build.toolchain.shared(&format!("{flags}{}", unit.includes), |folder| {
        let [header, compiled] = ["common.h", "common.h.gch"].map(|name| folder.join(name));
        let mut args = Vec::from_iter(flags.split_whitespace().map(OsString::from));
        args.extend(["-xc++-header".into(), (&header).into(), "-o".into(), compiled.into()]);
        write_spare_headers(folder).and_then(|()| fs::write(header, unit.includes)).is_ok()
            && build.run_apart(unit.compiler, &args, folder)
    })?;
    build.allow(&folder);
    Some(folder.join("common.h"))
}

/// On Linux a program inherits its stack size from us. Where it cannot, the linker must see to it.
fn stack_flags(build: &Build<'_>) -> Result<String, BuildError> {
    let wanted = build.toolchain.options.stack_bytes();
    Ok(if cfg!(windows) {
        format!("-Wl,--stack,{wanted}")
    } else if build.toolchain.supervisor.stack_bytes() >= wanted {
        String::new()
    } else if cfg!(target_os = "macos") {
        format!("-Wl,-stack_size,{:#x}", wanted.min(512 << 20))
    } else {
        build.write("own_stack.c", include_str!("own_stack.c"))?;
        format!("-DSNL_STACK_BYTES={wanted} -Wl,--wrap=main -pthread own_stack.c")
    })
}

pub(super) fn finish(
    build: Build<'_>,
    unit: Unit<'_>,
    (standard, warnings): (&'static str, Vec<u8>),
) -> Built {
    let (code, compiler) = (build.folder.path().to_owned(), build.toolchain.tool(unit.compiler)?);
    let host = is_own_host(&build).then(|| {
        let tool = Arc::new(Tool { program: code.join(EXECUTABLE), ..Tool::clone(&compiler) });
        // The folder tells one draft's host from another's.
        Runtime { tool, args: vec![(&code).into()], code }
    });
    let mut launcher = build.native(unit.compiler)?;
    launcher.host = host.map(|host| (host, EXECUTABLE.to_owned()));
    launcher.env = vec![("ASAN_OPTIONS", ASAN_OPTIONS), ("UBSAN_OPTIONS", "print_stacktrace=1")];
    launcher.warnings = String::from_utf8_lossy(&warnings).into_owned();
    launcher.standard = Some(standard);
    launcher.note = (standard == OLD_STANDARD).then_some(
        "does not build as C++17, so it was built as C++14; choose C++14 when you submit it",
    );
    Ok(launcher)
}
