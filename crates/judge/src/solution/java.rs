//! Java and Kotlin. Java's compiler cares what the file is called, and its runtime needs a class name.

use std::fs;

use cafebabe::{MethodAccessFlags, ParseOptions, parse_class_with_options};
use walkdir::WalkDir;

use super::build::{Build, BuildError};
use super::hosts::Runtime;
use super::program::Program;
use super::source::Source;
use super::tokens::TokenKind;
use super::toolchain::Mode;
use crate::text::pattern;

/// With reserved pages, a stack overflow would take several times the stack in memory. The short
/// trace keeps its name in sight. The definitions are BOJ's.
const FLAGS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -XX:MaxJavaStackTraceDepth=40 \
    -XX:StackReservedPages=0 -DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8";

const LEETCODE_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.io.*; \
    import java.math.*; import javafx.util.*; ";

/// A class that holds one of these words could reach past its own run, and is never run warm.
const SHARED_WITH_HOST: &str = "exit|halt|FileDescriptor|/dev/|Process|lang/Runtime\\b|lang/reflect|\
    setPropert|clearProperty|getProperties|setDefault|ecurityManager|ThreadGroup|sun/|prefs|nheritedChannel";

pub(super) fn build(mut build: Build<'_>) -> Result<Program, BuildError> {
    let usual = if build.style.is_function { "Solution" } else { "Main" };
    let mut class = declared_public_class(build.source).unwrap_or(usual).to_owned();

    let toolchain = build.toolchain;
    std::thread::scope(|scope| {
        if !toolchain.options.fresh {
            scope.spawn(|| toolchain.hosts.java_classes(&toolchain.supervisor));
        }
        // For a public enum, record or interface, javac says which name it wants.
        if let Err(error) = compile(&mut build, &class) {
            let BuildError::Rejected(words) = &error else { return Err(error) };
            class = public_class(&String::from_utf8_lossy(words)).ok_or(error)?;
            compile(&mut build, &class)?;
        }
        Ok(())
    })?;

    let entries = WalkDir::new(build.folder.path().join("classes")).into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    let classes = files.map(|entry| fs::read(entry.path())).collect::<Result<Vec<_>, _>>()?;
    let missing = || BuildError::Rejected(b"no class has a `main` method".into());
    let main = match build.style.is_function {
        true => "SnlDriver".to_owned(),
        false => main_class(&classes, &class).ok_or_else(missing)?,
    };
    let is_shared =
        |bytes: &Vec<u8>| pattern!(SHARED_WITH_HOST).is_match(&String::from_utf8_lossy(bytes));
    let can_run_warm = !classes.iter().any(is_shared);
    let program = on_jvm(build, &["classes"]).args(["-cp", "classes", &main]);
    Ok(if can_run_warm { program.hosted_by(Runtime::Java, &main) } else { program })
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
        // In a folder, since the solution's own file may have this name.
        fs::create_dir_all(build.folder.path().join("javafx"))?;
        build.write("javafx/Pair.java", include_str!("../../support/Pair.java"))?;
        files.extend(["SnlDriver.java", "javafx/Pair.java"]);
    }
    build.write_source(&file, text)?;
    if build.toolchain.is_one_of_many(build.source, build.style) {
        let path = |name: &str| build.folder.path().join(name).display().to_string();
        let mut args =
            Vec::from_iter(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d"].map(String::from));
        args.extend(
            [path("classes"), "-cp".into(), path("classes")]
                .into_iter()
                .chain(files.iter().map(|file| path(file))),
        );
        match build.toolchain.hosts.javac(&build.toolchain.supervisor, &args)? {
            Some(true) => return Ok(()),
            Some(false) if build.style.mode == Mode::Draft => {
                return Err(BuildError::Rejected(Vec::new()));
            }
            // The command gives the words.
            _ => {}
        }
    }
    let flags = "-J-XX:+UseSerialGC -J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-XX:-UsePerfData \
                 -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -cp classes -d classes";
    build.run(&["javac"], &Vec::from_iter(flags.split_whitespace().chain(files))).map(drop)
}

/// Knowing it spares a run of javac that would only ask for the file to be renamed.
fn declared_public_class(source: &Source) -> Option<&str> {
    let mut depth = 0;
    source.tokens().windows(3).find_map(|words| {
        depth += i32::from(words[0].text == "{") - i32::from(words[0].text == "}");
        let is_declaration = depth == 0 && words[0].text == "public" && words[1].text == "class";
        (is_declaration && words[2].kind == TokenKind::Name).then_some(words[2].text)
    })
}

/// The name that javac wants for the file.
fn public_class(errors: &str) -> Option<String> {
    let (_, class) = errors.split_once(" is public, should be declared")?.0.rsplit_once(' ')?;
    let is_name = class.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '$'));
    is_name.then(|| class.to_owned())
}

/// The full name of the compiled class that is likeliest to be the program: one whose `main` is
/// static and takes strings, and among those `preferred`.
fn main_class(classes: &[Vec<u8>], preferred: &str) -> Option<String> {
    let mut found = Vec::new();
    for bytes in classes {
        let Ok(class) =
            parse_class_with_options(bytes, ParseOptions::default().parse_bytecode(false))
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
    found.into_iter().min().map(|best| best.3)
}
