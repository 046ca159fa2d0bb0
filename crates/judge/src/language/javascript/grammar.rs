//! The syntax of JavaScript.

use crate::syntax::{Grammar, Role, Spelling};

pub(super) static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_javascript::LANGUAGE.into(),
    disguise: |text| text.into(),
    roles: &[
        (Role::Comment, "comment"),
        (Role::Import, "import_statement hash_bang_line"),
        (Role::Class, "class_declaration"),
        (Role::Function, "function_declaration function_expression arrow_function"),
        (Role::Function, "method_definition"),
        (Role::Block, "statement_block program"),
        (Role::Binder, "formal_parameters array_pattern object_pattern"),
        (Role::Declaration, "lexical_declaration variable_declaration"),
        (Role::Declarator, "variable_declarator"),
        (Role::Statement, "expression_statement"),
        (Role::Return, "return_statement"),
        (Role::Jump, "break_statement continue_statement"),
        (Role::If, "if_statement"),
        (Role::Else, "else_clause"),
        (Role::Loop, "for_statement for_in_statement while_statement do_statement"),
        (Role::Assignment, "assignment_expression augmented_assignment_expression"),
        (Role::Update, "update_expression"),
        (Role::Call, "call_expression"),
        (Role::New, "new_expression"),
        (Role::Arguments, "arguments"),
        (Role::Member, "member_expression"),
        (Role::Index, "subscript_expression"),
        (Role::Binary, "binary_expression"),
        (Role::Unary, "unary_expression"),
        (Role::Choice, "ternary_expression"),
        (Role::Parentheses, "parenthesized_expression"),
        (Role::Tuple, "array object"),
        (Role::Name, "identifier property_identifier shorthand_property_identifier"),
        (Role::Number, "number"),
        (Role::Truth, "true false"),
        (Role::Text, "string template_string regex"),
    ],
    spelling: Spelling {
        is_compiled: false,
        to_number: Some("Number($)"),
        new_flag: "let $ = true",
        new_table: "const $ = new Array($).fill(false)",
        new_counts: "const $ = new Array($).fill(0)",
        each_waiting: "let @ = $.length; @ > 0; @--",
        emptying: &["@.clear()", "@.fill(false)", "@.fill(0)", "@.length = 0"],
        queue_orders: &[&[("pop", "shift")], &[("unshift", "push")], &[("popBack", "popFront")]],
        with_lab: |imports, rest| {
            [imports, include_str!("../../../support/lab.cjs"), rest].join("\n")
        },
        ..Spelling::BRACES
    },
};
