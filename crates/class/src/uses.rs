//! Which of a student's files one of them uses, from the names in it.

use std::collections::{BTreeMap, HashSet};
use std::path::{Component, Path, PathBuf};

use judge::build::Source;
use judge::language::{Language, Linking};
use judge::system::read_file;
use judge::text::pattern;
use regex_lite::Regex;
use syntax::TokenKind;

use super::entry::ends_in;

const NEVER_PROGRAMS: [&str; 3] = ["__init__.py", "module-info.java", "package-info.java"];

/// What matters about a source file or a header.
pub(super) struct Outline<'a> {
    path: &'a Path,
    pub linking: Linking,
    pub is_never_program: bool,
    /// Running it would do something.
    pub can_start: bool,
    pub has_main: bool,
    pub has_function: bool,
    pub reads_input: bool,
    /// It is written for a tool, as a unit test is.
    pub is_test: bool,
    /// The files or modules that it asks for.
    imports: Vec<String>,
    /// Its classes in Java, or its functions in C and C++.
    defines: HashSet<String>,
    mentions: HashSet<String>,
}

impl<'a> Outline<'a> {
    pub(super) fn of_name(path: &'a Path) -> Outline<'a> {
        let language = Language::of(path);
        Outline {
            path,
            linking: language.map_or(Linking::Headers, |language| language.linking),
            is_never_program: language.is_none()
                || NEVER_PROGRAMS.iter().any(|name| path.ends_with(name)),
            can_start: true,
            has_main: false,
            has_function: false,
            reads_input: false,
            is_test: false,
            imports: Vec::new(),
            defines: HashSet::new(),
            mentions: HashSet::new(),
        }
    }

    /// Of a file past `most` bytes it reads both ends, where imports and a `main` are.
    pub(super) fn of_text(path: &'a Path, most: usize) -> Outline<'a> {
        let (mut it, language) = (Outline::of_name(path), Language::of(path));
        // The run reports a file that cannot be read.
        let Ok(mut bytes) = read_file(path) else { return it };
        if bytes.len() > most {
            bytes.splice(most / 4 * 2..bytes.len() - most / 4 * 2, *b"\n\n");
        }
        let Ok(source) = Source::of(path, bytes, language.and_then(|it| it.grammar)) else {
            return it;
        };
        let (text, tokens) = (&*source.text, source.tokens());
        let all = |pattern: &Regex| {
            Vec::from_iter(pattern.captures_iter(text).map(|found| found[1].to_owned()))
        };
        let names = tokens.iter().filter(|token| token.kind == TokenKind::Name);
        it.mentions = names.map(|token| token.text.to_owned()).collect();
        it.has_function = language.is_some_and(|it| (it.has_leetcode_function)(&source));
        it.reads_input = language.is_some_and(|it| (it.reads_input)(&source));
        it.has_main = tokens
            .windows(3)
            .any(|three| three[0].text != "." && [three[1].text, three[2].text] == ["main", "("]);
        it.can_start = it.has_main || it.has_function;
        match it.linking {
            Linking::Headers => {
                it.imports = all(pattern!(r#"(?m)^\s*#\s*include\s*["<]([^">\n]+)"#));
                let function = pattern!(r"(?m)^\w[^\n(;=]*?(\w+)\s*\([^;{}]*\)[\s\w]*\{");
                it.defines = all(function).into_iter().collect();
            }
            Linking::Classes => {
                let kinds = ["class", "interface", "enum", "record"];
                let classes = tokens.windows(2).filter(|two| kinds.contains(&two[0].text));
                it.defines = classes.map(|two| two[1].text.to_owned()).collect();
                it.is_test = it.mentions.contains("junit");
            }
            Linking::Packages => {
                let lists = all(pattern!(r"(?m)(?:^|[;:])\s*(?:from|import)\s([^\n;#]*)"));
                let modules = lists.iter().flat_map(|list| list.split(" import").next());
                let top = |module: &str| module.trim().split([' ', '.']).next().map(str::to_owned);
                it.imports = modules.flat_map(|list| list.split(',')).filter_map(top).collect();
                let is_tool =
                    |name: &String| matches!(&**name, "unittest" | "pytest" | "setuptools");
                it.is_test = !it.reads_input && it.imports.iter().any(is_tool);
                it.has_main = pattern!(r"(?m)^if\W+__name__").is_match(text);
                let statements = all(pattern!(r#"(?m)^([^\s#@)"']\w*)"#));
                let acts = |word: &String| !matches!(&**word, "def" | "class" | "import" | "from");
                it.can_start = it.has_function || statements.iter().any(acts);
            }
            Linking::Paths => {
                it.imports = all(pattern!(r#"\b(?:require|import|from)[\s(]*['"`](\.[^'"`\n]*)"#));
                (it.has_main, it.can_start) = (text.contains("require.main"), true);
            }
            Linking::Modules => it.imports = all(pattern!(r"\bmod\s+(\w+)\s*;")),
            _ => {}
        }
        it
    }

    /// The places in `all` of the files that it uses, as a part of `program`.
    pub(super) fn uses(&self, program: &Outline<'_>, all: &[Outline<'_>]) -> Vec<usize> {
        let home = program.path.parent().unwrap_or(Path::new(""));
        let others = all.iter().enumerate().filter(|(_, it)| it.linking == self.linking);
        let others = others.filter(|(_, other)| other.path != self.path);
        // Of two files of one name, as in `old` and `new`, the nearer is meant.
        let mut nearest = BTreeMap::new();
        for (index, other) in others.filter(|(_, other)| self.asks_for(other, program, home)) {
            let shared = other.path.iter().zip(self.path).take_while(|(a, b)| a == b).count();
            let is_exact = matches!(self.linking, Linking::Packages | Linking::Paths);
            let name = if is_exact { Some(other.path.as_os_str()) } else { other.path.file_name() };
            let rank = (usize::MAX - shared, other.path.iter().count(), index);
            nearest.entry(name).and_modify(|best| *best = rank.min(*best)).or_insert(rank);
        }
        nearest.into_values().map(|(.., index)| index).collect()
    }

    fn asks_for(&self, other: &Outline<'_>, program: &Outline<'_>, home: &Path) -> bool {
        let name = |path: &Path| path.file_name().map(ToOwned::to_owned);
        let is_imported = |wanted: &Path| self.imports.iter().any(|it| Path::new(it) == wanted);
        let needs_its_names = || {
            let is_own = |it| self.defines.contains(it) || program.defines.contains(it);
            other.defines.iter().any(|it| self.mentions.contains(it) && !is_own(it))
        };
        match self.linking {
            Linking::Headers => {
                let includes = |user: &Outline<'_>, file: &Path| {
                    user.imports.iter().any(|it| name(Path::new(it)) == name(file))
                };
                // A header's code is in the files that include it.
                let completes = || self.is_never_program && includes(other, self.path);
                let is_unit = !other.can_start && !other.is_never_program;
                includes(self, other.path) || (is_unit && (completes() || needs_its_names()))
            }
            // Two whole programs may each bring a class of the same name.
            Linking::Classes => {
                let is_named = |it: &str| self.mentions.contains(it) && !self.defines.contains(it);
                let stem = other.path.file_stem().and_then(|stem| stem.to_str());
                let is_its_class = |it: &str| other.defines.contains(it) && is_named(it);
                stem.is_some_and(is_its_class) || (!other.has_main && needs_its_names())
            }
            // A package is taken whole.
            Linking::Packages => other.path.strip_prefix(home).is_ok_and(|below| {
                below
                    .iter()
                    .next()
                    .is_some_and(|top| is_imported(&Path::new(top).with_extension("")))
            }),
            Linking::Paths => self.imports.iter().any(|import| {
                let wanted = resolved(self.path, import);
                let bare = other.path.with_extension("");
                wanted == other.path
                    || (ends_in(other.path, "js") && [wanted.join("index"), wanted].contains(&bare))
            }),
            Linking::Modules => {
                let module = other.path.with_extension("");
                let mut names = module.iter().rev().filter(|name| *name != "mod");
                names.next().is_some_and(|name| is_imported(name.as_ref()))
            }
            _ => false,
        }
    }
}

/// The path that `import` stands for in the file at `from`.
fn resolved(from: &Path, import: &str) -> PathBuf {
    let mut path = from.with_file_name("");
    for part in Path::new(import).components() {
        match part {
            Component::ParentDir => _ = path.pop(),
            Component::Normal(name) => path.push(name),
            _ => {}
        }
    }
    path
}
