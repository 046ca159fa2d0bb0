//! Java and Kotlin. Java's compiler cares what the file is called, and its runtime needs a class name.

use std::fs;

use cafebabe::{MethodAccessFlags, ParseOptions, parse_class_with_options};
use walkdir::WalkDir;

use super::build::{Build, BuildError};
use super::program::Program;
use crate::text::pattern;

/// With reserved pages, a stack overflow would take several times the stack in memory. The short
/// trace keeps its name in sight. The definitions are BOJ's.
const FLAGS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -XX:MaxJavaStackTraceDepth=40 \
    -XX:StackReservedPages=0 -DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8";

const LEETCODE_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.io.*; \
    import java.math.*; import javafx.util.*; ";

pub(super) fn build(mut build: Build<'_>) -> Result<Program, BuildError> {
    let mut class = if build.style.is_function { "Solution" } else { "Main" }.to_owned();
    if let Err(error) = compile(&mut build, &class) {
        let BuildError::Rejected(words) = &error else { return Err(error) };
        class = public_class(&String::from_utf8_lossy(words)).ok_or(error)?;
        compile(&mut build, &class)?;
    }

    let missing = || BuildError::Rejected(b"no class has a `main` method".into());
    let main = match build.style.is_function {
        true => "SnlDriver".to_owned(),
        false => main_class(&build, &class)?.ok_or_else(missing)?,
    };
    Ok(on_jvm(build, &["classes"]).args(["-cp", "classes", &main]))
}

pub(super) fn kotlin(mut build: Build<'_>) -> Result<Program, BuildError> {
    build.write_source("Main.kt", &build.source.text)?;
    let compiler = if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" };
    build.run(&[compiler], &["Main.kt", "-nowarn", "-include-runtime", "-d", "main.jar"])?;
    Ok(on_jvm(build, &["main.jar"]).args(["-jar", "main.jar"]))
}

fn on_jvm(build: Build<'_>, files: &[&'static str]) -> Program {
    // With its heap capped, the JVM collects garbage before that can cause an MLE.
    let options = &build.toolchain.options;
    let (heap, stack) = (options.memory_mib.max(16), options.stack_bytes());
    // Each collection scans the whole stack. With half the usual stack and few collections, endless
    // recursion overflows before it runs out of time.
    let (young, stack) = (heap / 8, stack / 2);
    let flags = format!("-Xmx{heap}m -Xms{}m -Xmn{young}m -Xss{stack} {FLAGS}", 2 * young);
    build.run_by("java", files).args(flags.split_whitespace())
}

fn compile(build: &mut Build<'_>, class: &str) -> Result<(), BuildError> {
    let file = format!("{class}.java");
    // As text, since javac refuses a byte-order mark, and comments in a legacy encoding.
    let (mut text, mut files) = (build.source.text.clone(), vec![&*file]);
    if build.style.is_function {
        // The imports go on the first line, so that every line keeps its number.
        text = LEETCODE_IMPORTS.to_owned()
            + &pattern!(r"(?m)^[ \t]*package[ \t][^;\n]*;").replace(&text, "");
        build.write("SnlDriver.java", include_str!("../../support/SnlDriver.java"))?;
        build.write("Pair.java", include_str!("../../support/Pair.java"))?;
        files.extend(["SnlDriver.java", "Pair.java"]);
    }
    build.write_source(&file, text)?;
    let flags = "-J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-XX:-UsePerfData \
                 -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -cp classes -d classes";
    build.run(&["javac"], &Vec::from_iter(flags.split_whitespace().chain(files))).map(drop)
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
