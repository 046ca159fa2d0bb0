//! Java and Kotlin. Java's compiler cares what the file is called, and its runtime needs a class name.

mod grammar;
mod host;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use cafebabe::{MethodAccessFlags, ParseOptions, parse_class_with_options};
use snl_core::{Problem, decode};
use syntax::{Node, Role};
use walkdir::WalkDir;

use super::description::{Language, Linking, has_solution_class};
use super::lack::Lack;
use crate::build::{Build, BuildError, Built, Finder, Launcher, Mode, Source, Tool, version_of};
use crate::text::pattern;

pub(super) static JAVA: Language = Language {
    leetcode: Some(leetcode),
    has_leetcode_function: has_solution_class,
    reads_input: |it| it.has_name("main") && it.uses("in Scanner BufferedReader"),
    grammar: Some(&grammar::GRAMMAR),
    builds_slowly: false,
    linking: Linking::Classes,
    lacks: LACKS,
    objection,
    out_of_memory: || {
        pattern!(r#"(?m)^Exception(?::| in thread ".*") java\.lang\.OutOfMemoryError"#)
    },
    stack_overflow: || pattern!(r#"(?m)^Exception in thread ".*" java\.lang\.StackOverflowError"#),
    out_of_input: || {
        pattern!(r"(?m)^Exception in .* java\.util\.NoSuchElementException.*\s+at .*Scanner")
    },
    crash: || pattern!(r#"(?m)^Exception in thread "[^"]*" (.*)"#),
    ..Language::plain("Java", &["java"], program)
};

const LACKS: &[Lack] = &[
    Lack::Package(
        r"error: package ((?:org|com|edu|net|io)\.[\w.]+|lombok) does not exist\s+import",
        "package",
        "build it yourself, and give its command after `--`",
    ),
    Lack::Since(
        "9",
        r"\b((?:List|Set|Map)\.(?:of|entry)|readAllBytes|takeWhile|dropWhile)\(|(Arrays\.compare)\(",
    ),
    Lack::Since("10", r"\b(var) +\w+ *[=:]|\b((?:List|Set|Map)\.copyOf|orElseThrow)\("),
    Lack::Since(
        "11",
        r"\.(strip|isBlank|repeat|readString)\(|method (lines)\(\)\s+location: .*String",
    ),
    Lack::Since("14", r"\b(case [^:\n]*->)|(?:=|return) *(switch)\b"),
    Lack::Since("15", r#"(""")|\.(formatted)\("#),
    Lack::Since(
        "16",
        r"\b(record) +\w+ *[(<]|method (toList)\(\)\s+location: \w+ Stream|\b(instanceof \w+ \w+)",
    ),
    Lack::Since(
        "21",
        r"method ((?:get|add|remove)(?:First|Last)|reversed)\(.*\s+location: .* (?:Array)?List<",
    ),
    Lack::Since("25", r"(?m)^(void main)\(|\b(IO\.(?:print|read)\w*)|\b(import module)\b"),
];

/// The sites run a class of one name, in no package.
fn objection(built: &Launcher, problem: Problem) -> Option<String> {
    let (site, wanted) = match problem {
        Problem::Boj => ("BOJ", "Main"),
        Problem::HackerRank => ("HackerRank", "Solution"),
        Problem::LeetCode => return None,
    };
    let own = built.main_class.as_ref().filter(|own| *own != wanted)?;
    Some(format!(
        "has its `main` in `{own}`, which {site} would reject: the class must be `{wanted}`, with no `package` line"
    ))
}

pub(super) static KOTLIN: Language = Language::plain("Kotlin", &["kt"], kotlin);

static RUNTIME: Finder = Finder {
    question: &["-XshowSettings:properties", "-XX:-UsePerfData", "-version"],
    read: installed,
    ..Finder::plain(&["java"])
};
static COMPILER: Finder = Finder {
    question: &["-J-XshowSettings:properties", "-J-XX:-UsePerfData", "-J-version"],
    read: installed,
    ..Finder::plain(&["javac"])
};
static KOTLIN_COMPILER: Finder = Finder { needs: Some(&RUNTIME), ..Finder::plain(&["kotlinc"]) };

fn installed(found: &Path, settings: Option<&str>) -> Option<Tool> {
    let setting = |name| settings?.lines().find_map(|it| it.trim().strip_prefix(name));
    let home = Path::new(setting("java.home = ")?);
    let version = version_of(
        setting("java.specification.version = ").unwrap_or_default().trim_start_matches("1."),
    );
    // In Java 8 that is the runtime's folder, inside the kit's.
    let mut programs = home
        .ancestors()
        .take(2)
        .map(|it| it.join("bin").join(found.file_name().unwrap_or_default()));
    let program = programs.find(|program| program.exists()).unwrap_or_else(|| found.into());
    Some(Tool { version, ..Tool::at(program) })
}

/// The `java` of the compiler's own kit, since the one on the PATH may be too old for its classes.
fn compilers_runtime(build: &Build<'_>) -> anyhow::Result<Arc<Tool>> {
    let compiler = build.toolchain.tool(&COMPILER)?;
    let program = compiler.program.with_file_name(format!("java{}", std::env::consts::EXE_SUFFIX));
    if program.exists() {
        Ok(Arc::new(Tool { program, ..Tool::clone(&compiler) }))
    } else {
        build.toolchain.tool(&RUNTIME)
    }
}

const JAVAC_FLAGS: &str = "-J-XX:+UseSerialGC -J-Duser.language=en -J-Dfile.encoding=UTF-8 \
    -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -proc:none";
/// With reserved pages, a stack overflow would take several times the stack in memory. The short
/// trace keeps its name in sight. The definitions are BOJ's.
const FLAGS: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:-UsePerfData -XX:MaxJavaStackTraceDepth=40 \
    -XX:StackReservedPages=0 -DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8 -Djava.io.tmpdir=.";

const LEETCODE_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.io.*; \
    import java.math.*; import javafx.util.*; ";

/// A class that holds one of these words could reach past its own run, and is never run warm.
const SHARED_WITH_HOST: &str = "exit|halt|FileDescriptor|/dev/|Process|lang/Runtime\\b|lang/reflect|\
    setPropert|clearProperty|getProperties|setDefault|ecurityManager|ThreadGroup|sun/|prefs|nheritedChannel|\
    SystemClassLoader|SystemResource|ContextClassLoader|ServiceLoader|ResourceBundle";

fn program(mut build: Build<'_>) -> Built {
    let class = public_class(build.source).unwrap_or("Main");
    // As text, since javac refuses a byte-order mark, and comments in a legacy encoding.
    build.write_source(&format!("{class}.java"), &build.source.text)?;
    // A helper may have a `main` of its own.
    let stem = build.source.path.file_stem().and_then(|stem| stem.to_str());
    let stem =
        stem.filter(|_| build.source.place.is_some() && public_class(build.source).is_none());
    compiled(build, &[], |classes| main_class(classes, stem.unwrap_or(class)))
}

fn leetcode(mut build: Build<'_>) -> Built {
    let (source, mut text) = (build.source, build.source.text.clone());
    if let Some(package) = source.nodes(Role::Import).find(|it| it.text().starts_with("package")) {
        text.replace_range(package.span(), "");
    }
    // The imports go on the first line, so that every line keeps its number.
    let file = format!("{}.java", public_class(source).unwrap_or("Solution"));
    build.write_source(&file, LEETCODE_IMPORTS.to_owned() + &text)?;
    build.write("SnlDriver.java", include_str!("SnlDriver.java"))?;
    // In a folder, since the solution's own file may have this name.
    build.write("javafx/Pair.java", include_str!("Pair.java"))?;
    build.blaming_words = &["Solution"];
    compiled(build, &["SnlDriver.java", "javafx/Pair.java"], |_| Some("SnlDriver".to_owned()))
}

/// Builds the source with the files of its driver. `main` picks the class to run.
fn compiled(
    build: Build<'_>,
    driver: &[&str],
    main: impl Fn(&[Vec<u8>]) -> Option<String>,
) -> Built {
    let mut files = [&[&*build.renaming.ours], driver].concat();
    for helper in build.source.helpers.iter() {
        build.write(&helper.place, &*decode(&helper.bytes))?;
        files.push(&helper.place);
    }
    fs::create_dir(build.folder.path().join("classes"))?;
    compile(&build, &files)?;
    let entries = WalkDir::new(build.folder.path().join("classes")).into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    // The lab's own class knows when it is in a host.
    let files =
        files.filter(|it| build.style.mode != Mode::Draft || it.file_name() != "SnlLab.class");
    let classes = files.map(|entry| fs::read(entry.path())).collect::<Result<Vec<_>, _>>()?;
    let main =
        main(&classes).ok_or(BuildError::Rejected(b"no class has a `main` method".into()))?;
    // A draft's `System.exit` is the lab's, so there that word is only a name.
    let is_draft = build.style.mode == Mode::Draft;
    let is_shared = |bytes: &Vec<u8>| {
        let text = String::from_utf8_lossy(bytes);
        let mut words = pattern!(SHARED_WITH_HOST).find_iter(&text);
        words.any(|it| !is_draft || it.as_str() != "exit")
    };
    let host = host::runner(&build, build.toolchain.options.memory_mib / 4);
    let mut launcher =
        on_jvm(compilers_runtime(&build)?, build, &["classes"]).args(["-cp", "classes", &main]);
    launcher.main_class = Some(main.clone());
    launcher.host = host.filter(|_| !classes.iter().any(is_shared)).map(|host| (host, main));
    Ok(launcher)
}

fn kotlin(mut build: Build<'_>) -> Built {
    build.write_source("Main.kt", &build.source.text)?;
    let args =
        "-J-Djava.io.tmpdir=. -J-XX:-UsePerfData Main.kt -nowarn -include-runtime -d main.jar";
    // Windows would split a batch file's argument at its `=`.
    let args = args.split(' ').filter(|arg| cfg!(unix) || !arg.starts_with("-J"));
    build.run(&KOTLIN_COMPILER, &Vec::from_iter(args))?;
    Ok(on_jvm(build.toolchain.tool(&RUNTIME)?, build, &["main.jar"]).args(["-jar", "main.jar"]))
}

fn on_jvm(runtime: Arc<Tool>, build: Build<'_>, files: &[&'static str]) -> Launcher {
    // With its heap capped, the JVM collects garbage before that can cause an MLE.
    let options = &build.toolchain.options;
    let (heap, stack) = (options.memory_mib.max(16), options.stack_bytes());
    // Each collection scans the whole stack. With half the usual stack and few collections, endless
    // recursion overflows before it runs out of time.
    let (young, stack) = (heap / 8, stack / 2);
    let flags = format!("-Xmx{heap}m -Xms{}m -Xmn{young}m -Xss{stack} {FLAGS}", 2 * young);
    build.run_by(runtime, files).args(flags.split_whitespace())
}

fn compile(build: &Build<'_>, files: &[&str]) -> Result<(), BuildError> {
    match host::compile(build, files)? {
        Some(true) => return Ok(()),
        Some(false) if build.style.mode == Mode::Draft => {
            let errors = fs::read(build.folder.path().join("snl-errors"))?;
            return Err(BuildError::Rejected(build.renaming.apply(&errors, &[])));
        }
        // The command gives the words.
        _ => {}
    }
    let flags = JAVAC_FLAGS.split_whitespace().chain(["-cp", "classes", "-d", "classes"]);
    build.run(&COMPILER, &Vec::from_iter(flags.chain(files.iter().copied()))).map(drop)
}

/// The class that javac wants the file to be named after.
fn public_class(source: &Source) -> Option<&str> {
    let is_public = |class: &Node<'_>| {
        class.children().take(1).flat_map(Node::all).any(|it| it.text() == "public")
    };
    let mut classes = source.root()?.children().filter(|node| node.role() == Role::Class);
    Some(classes.find(is_public)?.field("name")?.text())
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
