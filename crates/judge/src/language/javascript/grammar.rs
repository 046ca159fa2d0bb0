//! The syntax of JavaScript.

use crate::syntax::{Grammar, Role};

pub(super) static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_javascript::LANGUAGE.into(),
    roles: &[
        (Role::Comment, "comment"),
        (Role::Function, "function_declaration function_expression arrow_function"),
        (Role::Binder, "formal_parameters array_pattern"),
        (Role::Declarator, "variable_declarator"),
        (Role::Assignment, "assignment_expression augmented_assignment_expression"),
        (Role::Loop, "for_statement for_in_statement while_statement do_statement"),
        (Role::Name, "identifier property_identifier"),
        (Role::Number, "number"),
        (Role::Text, "string template_string regex"),
    ],
};
