//! The syntax of C and C++.

use std::borrow::Cow;

use regex_lite::{Captures, Regex};
use syntax::{Grammar, Holder, Role, Spelling};

use crate::text::pattern;

/// C++'s parser serves for C too.
pub(super) static C_GRAMMAR: Grammar = Grammar {
    spelling: Spelling {
        truth: ["0", "1"],
        least: None,
        new_flag: "int $ = 1",
        new_table: "int $[$] = {0}",
        emptying: &[(Holder::Array, "memset(@, 0, sizeof(@))"), (Holder::Value, "@ = 0")],
        queue_orders: &[],
        ..GRAMMAR.spelling
    },
    ..GRAMMAR
};

pub(super) static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_cpp::LANGUAGE.into(),
    disguise: without_loop_macros,
    has_macros: true,
    roles: &[
        (Role::Comment, "comment"),
        (Role::Import, "preproc_include"),
        (Role::Class, "class_specifier struct_specifier"),
        (Role::Function, "function_definition lambda_expression"),
        (Role::Block, "compound_statement case_statement"),
        (Role::Binder, "structured_binding_declarator reference_declarator"),
        (Role::Declaration, "declaration field_declaration parameter_declaration"),
        (Role::Declarator, "init_declarator"),
        (Role::Statement, "expression_statement"),
        (Role::Return, "return_statement"),
        (Role::Jump, "break_statement continue_statement"),
        (Role::If, "if_statement"),
        (Role::Else, "else_clause"),
        (Role::Loop, "for_statement for_range_loop while_statement do_statement"),
        (Role::Assignment, "assignment_expression"),
        (Role::Update, "update_expression"),
        (Role::Call, "call_expression"),
        (Role::New, "compound_literal_expression"),
        (Role::Arguments, "argument_list"),
        (Role::Member, "field_expression"),
        (Role::Index, "subscript_expression"),
        (Role::Binary, "binary_expression"),
        (Role::Unary, "unary_expression pointer_expression"),
        (Role::Choice, "conditional_expression"),
        (Role::Parentheses, "parenthesized_expression condition_clause subscript_argument_list"),
        (Role::Tuple, "initializer_list"),
        (Role::Name, "identifier field_identifier"),
        (Role::Number, "number_literal"),
        (Role::Truth, "true false"),
        (Role::Text, "string_literal raw_string_literal char_literal system_lib_string"),
    ],
    spelling: Spelling {
        length: "$.size()",
        least: Some("min($, $)"),
        membership: |set, key| ["", "!"].map(|not| format!("{not}{set}.count({key})")),
        new_flag: "bool $ = true",
        new_table: "bool $[$] = {}",
        new_counts: "int $[$] = {0}",
        emptying: &[
            (Holder::Collection, "@.clear()"),
            (Holder::Array, "memset(@, 0, sizeof(@))"),
            // The file may not include `memset`'s header.
            (Holder::Array, "for (auto& entry : @) entry = {}"),
            (Holder::Value, "@ = {}"),
            (Holder::Lists, "for (auto& list : @) list.clear()"),
        ],
        queue_orders: &[
            &[("push_front", "push_back"), ("emplace_front", "emplace_back")],
            &[("pop_back", "pop_front"), ("back", "front")],
            &[("priority_queue", "queue"), ("top", "front")],
            &[("stack", "queue"), ("<stack>", "<queue>"), ("top", "front")],
        ],
        logged: "snl_value($)",
        with_lab: |imports, rest| [imports, include_str!("lab.h"), rest].join("\n"),
        ..Spelling::BRACES
    },
};

/// `REP(i, n) { ... }` cannot be parsed, but `if (i, n) { ... }` can.
fn without_loop_macros(text: &str) -> Cow<'_, str> {
    let mut names = Vec::new();
    // One such macro may be written with another.
    for found in pattern!(r"#\s*define\s+(\w\w+)\([^)]*\)[\s\\]*(\w+)\b").captures_iter(text) {
        if &found[2] == "for" || names.iter().any(|it| *it == found[2]) {
            names.push(found[1].to_owned());
        }
    }
    let names = names.join("|");
    let uses = Regex::new(&format!(r"\b({names})(\s*\()")).ok().filter(|_| !names.is_empty());
    let as_test = |found: &Captures<'_>| format!("{:1$}{2}", "if", found[1].len(), &found[2]);
    uses.map_or(text.into(), |uses| uses.replace_all(text, as_test))
}
