//! What a language must say of its syntax for snl to read it, and to write in it.

use std::borrow::Cow;

/// What a node is, whatever its grammar calls it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Comment,
    Import,
    Class,
    Function,
    Block,
    /// Its names are new variables: a list of parameters, or a pattern.
    Binder,
    Declaration,
    /// One variable of a declaration, with its first value if it has one.
    Declarator,
    /// An expression that stands as a statement.
    Statement,
    Return,
    /// `break` or `continue`.
    Jump,
    If,
    Else,
    Loop,
    Assignment,
    /// `++` or `--`.
    Update,
    Call,
    /// A call of a constructor.
    New,
    Arguments,
    Member,
    Index,
    Binary,
    Unary,
    /// The conditional operator.
    Choice,
    Parentheses,
    /// Several values in brackets.
    Tuple,
    Name,
    Number,
    Truth,
    Text,
    /// A keyword or a sign.
    Symbol,
    /// The parser could not make sense of it.
    Error,
    Other,
}

pub struct Grammar {
    pub parser: fn() -> tree_sitter::Language,
    /// The parser's names for each role, apart by spaces.
    pub roles: &'static [(Role, &'static str)],
    /// Text of the same length that the parser can read, as where macros bend the syntax.
    pub disguise: fn(&str) -> Cow<'_, str>,
    /// Macros can make sound code look broken to the parser.
    pub has_macros: bool,
    pub spelling: Spelling,
}

/// What a variable holds, which decides how it is emptied.
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    /// Anything that can be assigned to.
    Value,
    /// A list, a set, a map or a queue.
    Collection,
    /// An array of numbers, of a size that is declared.
    Array,
    /// A list for each square.
    Lists,
}

/// How to write code. In a template, `$` stands for each argument in turn.
#[derive(Clone, Copy)]
pub struct Spelling {
    /// Blocks are set off by indentation, and not by braces.
    pub is_indented: bool,
    /// A compiler checks it first, so that a build is slow, and may be refused.
    pub is_compiled: bool,
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    /// False and true.
    pub truth: [&'static str; 2],
    /// A condition, and the values if it holds and if not.
    pub choice: fn(&str, &str, &str) -> String,
    pub length: &'static str,
    pub least: Option<&'static str>,
    /// Whether a set holds a key, and whether it lacks it.
    pub membership: fn(&str, &str) -> [String; 2],
    /// Makes a number of a string, where the two can be mixed up.
    pub to_number: Option<&'static str>,
    /// Copies a list, where an assignment would only give it a second name.
    pub copy: Option<&'static str>,
    /// Declares a flag that is true.
    pub new_flag: &'static str,
    /// Declares a table of flags that are false, from its name and size.
    pub new_table: &'static str,
    /// The same for counts that are 0.
    pub new_counts: &'static str,
    /// The header of a `for` that runs once for each entry now in a queue. `@` is its counter.
    pub each_waiting: &'static str,
    /// Ways to empty a variable, in which `@` is its name.
    pub emptying: &'static [(Holder, &'static str)],
    /// Ways to make a queue first-in, first-out. Each lists names with what replaces them.
    pub queue_orders: &'static [&'static [(&'static str, &'static str)]],
    /// Joins a copy's opening imports and the rest of it with the code that experiments need.
    pub with_lab: fn(&str, &str) -> String,
    /// About how many steps of a copy take as long as starting it.
    pub steps_in_a_start: u64,
    /// A value as that code takes it to be logged.
    pub logged: &'static str,
    /// What the names in that code start with.
    pub lab_prefix: &'static str,
}

impl Spelling {
    /// What the languages with braces have in common.
    pub const BRACES: Spelling = Spelling {
        is_indented: false,
        is_compiled: true,
        and: "&&",
        or: "||",
        not: "!",
        truth: ["false", "true"],
        choice: |condition, yes, no| format!("{condition} ? {yes} : {no}"),
        length: "$.length",
        least: Some("Math.min($, $)"),
        membership: |set, key| ["", "!"].map(|not| format!("{not}{set}.has({key})")),
        to_number: None,
        copy: None,
        new_flag: "",
        new_table: "",
        new_counts: "",
        each_waiting: "int @ = $.size(); @ > 0; @--",
        emptying: &[],
        queue_orders: &[],
        with_lab: |imports, rest| [imports, rest].concat(),
        steps_in_a_start: 300_000,
        logged: "$",
        lab_prefix: "snl_",
    };

    pub fn fill(template: &str, arguments: &[&str]) -> String {
        let arguments = arguments.iter().copied().chain([""]);
        template.split('$').zip(arguments).flat_map(<[&str; 2]>::from).collect()
    }

    /// A call of one of the lab's functions.
    pub fn lab_call(&self, function: &str, arguments: &[&str]) -> String {
        format!("{}{function}({})", self.lab_prefix, arguments.join(", "))
    }
}
