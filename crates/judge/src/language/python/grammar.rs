//! The syntax of Python.

use crate::syntax::{Grammar, Role};

pub(super) static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_python::LANGUAGE.into(),
    roles: &[
        (Role::Comment, "comment"),
        (Role::Function, "function_definition lambda"),
        (Role::Binder, "parameters lambda_parameters pattern_list tuple_pattern typed_parameter"),
        (Role::Assignment, "assignment augmented_assignment"),
        (Role::Loop, "for_statement while_statement"),
        (Role::Name, "identifier"),
        (Role::Number, "integer"),
        (Role::Text, "string"),
    ],
};
