//! Java, whose compiler cares what the file is called and whose runtime needs a class name.

use std::fs;

use cafebabe::{MethodAccessFlags, ParseOptions, parse_class_with_options};
use walkdir::WalkDir;

use super::build::{Build, BuildError};
use super::program::Program;

/// With reserved pages, a stack overflow would take several times the stack in memory. The short
/// trace keeps its name in sight. The definitions are BOJ's.
const FLAGS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -XX:MaxJavaStackTraceDepth=40 \
    -XX:StackReservedPages=0 -DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8";

pub(super) fn build(mut build: Build<'_>) -> Result<Program, BuildError> {
    let mut class = "Main".to_owned();
    if let Err(error) = compile(&mut build, &class) {
        let BuildError::Rejected(words) = &error else { return Err(error) };
        class = public_class(&String::from_utf8_lossy(words)).ok_or(error)?;
        compile(&mut build, &class)?;
    }

    let missing = || BuildError::Rejected(b"no class has a `main` method".into());
    let main = main_class(&build, &class)?.ok_or_else(missing)?;
    // With its heap capped, the JVM collects garbage before that can cause an MLE.
    let options = &build.toolchain.options;
    let (heap, stack) = (options.memory_mib.max(16), options.stack_bytes());
    // Each collection scans the whole stack. With half the usual stack and few collections, endless
    // recursion overflows before it runs out of time.
    let (young, stack) = (heap / 8, stack / 2);
    let flags =
        format!("-Xmx{heap}m -Xms{}m -Xmn{young}m -Xss{stack} {FLAGS} -cp classes", 2 * young);
    Ok(build.run_by("java", &["classes"]).args(flags.split_whitespace()).args([main]))
}

fn compile(build: &mut Build<'_>, class: &str) -> Result<(), BuildError> {
    let file = format!("{class}.java");
    // As text, since javac refuses a byte-order mark, and comments in a legacy encoding.
    build.write_source(&file, &build.source.text)?;
    let flags = "-J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-XX:-UsePerfData \
                 -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -cp classes -d classes";
    build.run(&["javac"], &Vec::from_iter(flags.split_whitespace().chain([&*file]))).map(drop)
}

/// The name that javac wants for the file, which saves parsing Java here.
fn public_class(errors: &str) -> Option<String> {
    let (_, class) = errors.split_once(" is public, should be declared")?.0.rsplit_once(' ')?;
    let is_name = class.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '$'));
    is_name.then(|| class.to_owned())
}

/// The full name of the compiled class that is likeliest to be the program: one whose `main` is
/// static and takes strings, and among those `preferred`.
fn main_class(build: &Build<'_>, preferred: &str) -> Result<Option<String>, BuildError> {
    let mut found = Vec::new();
    for entry in WalkDir::new(build.folder.path().join("classes")).into_iter().flatten() {
        let bytes = if entry.file_type().is_file() { fs::read(entry.path())? } else { continue };
        let Ok(class) =
            parse_class_with_options(&bytes, ParseOptions::default().parse_bytecode(false))
        else {
            continue;
        };
        let name = class.this_class.replace('/', ".");
        let is_named = |simple: &str| name.rsplit('.').next() == Some(simple);
        for main in class.methods.iter().filter(|method| method.name == "main") {
            let is_usual = main.access_flags.contains(MethodAccessFlags::STATIC)
                && main.descriptor.to_string() == "([Ljava/lang/String;)V";
            found.push((!is_usual, !is_named(preferred), !is_named("Main"), name.clone()));
        }
    }
    Ok(found.into_iter().min().map(|best| best.3))
}
