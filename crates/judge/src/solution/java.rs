//! Java, whose compiler cares what the file is called and whose runtime needs a class name.

use std::fs;

use snl_core::decode;
use walkdir::WalkDir;

use super::Program;
use super::build::{Build, BuildError};
use crate::files::read_file;

pub(super) fn build(build: &Build<'_>) -> Result<Program, BuildError> {
    // javac refuses a byte-order mark, and comments in a legacy encoding.
    let source = decode(&read_file(build.source)?).into_owned();
    let compile = |class: &str| {
        let file = format!("{class}.java");
        fs::write(build.folder.join(&file), &source)?;
        let flags = "-J-Duser.language=en -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 \
                     -encoding UTF-8 -nowarn -cp classes -d classes";
        build.run(&["javac"], &Vec::from_iter(flags.split_whitespace().chain([&*file])))
    };

    let mut class = "Main".to_owned();
    if let Err(error) = compile(&class) {
        let BuildError::Rejected(words) = &error else { return Err(error) };
        class = public_class(&String::from_utf8_lossy(words)).ok_or(error)?;
        compile(&class)?;
    }

    let missing = || BuildError::Rejected(b"no class has a `main` method".into());
    let main = main_class(build, &class)?.ok_or_else(missing)?;
    // With its heap capped, the JVM collects garbage before that can cause an MLE.
    let heap = format!("-Xmx{}m", build.options.memory_mib.max(16));
    let flags = "-Xms8m -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 -cp classes";
    Ok(Program::new("java").args([heap]).args(flags.split(' ')).args([main]))
}

/// The name that javac wants for the file, which saves parsing Java here.
fn public_class(errors: &str) -> Option<String> {
    let (class, _) =
        errors.split_once("should be declared in a file named ")?.1.split_once(".java")?;
    let is_name = class.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '$'));
    is_name.then(|| class.to_owned())
}

/// The full name of a compiled class with a `main` method, `preferred` if that has one.
fn main_class(build: &Build<'_>, preferred: &str) -> Result<Option<String>, BuildError> {
    // How a class file stores the name `main`.
    const MAIN: &[u8] = b"\x01\x00\x04main";
    let mut found = Vec::new();
    for entry in WalkDir::new(build.folder.join("classes")).into_iter().flatten() {
        if entry.file_type().is_file()
            && fs::read(entry.path())?.windows(MAIN.len()).any(|w| w == MAIN)
        {
            let path = entry.relative_path().with_extension("");
            let name = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, ".");
            found.push((!path.ends_with(preferred), !path.ends_with("Main"), name));
        }
    }
    Ok(found.into_iter().min().map(|best| best.2))
}
