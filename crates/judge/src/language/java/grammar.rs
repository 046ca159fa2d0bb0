//! The syntax of Java.

use crate::syntax::{Grammar, Role};

pub(super) static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_java::LANGUAGE.into(),
    roles: &[
        (Role::Comment, "line_comment block_comment"),
        (Role::Import, "import_declaration package_declaration"),
        (
            Role::Class,
            "class_declaration enum_declaration record_declaration interface_declaration",
        ),
        (Role::Declarator, "variable_declarator formal_parameter"),
        (Role::Member, "field_access"),
        (Role::Name, "identifier"),
        (Role::Number, "decimal_integer_literal"),
        (Role::Text, "string_literal character_literal"),
    ],
};
