//! The syntax of C and C++.

use crate::syntax::{Grammar, Role};

/// C++'s grammar serves for C too.
pub(super) static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_cpp::LANGUAGE.into(),
    roles: &[
        (Role::Comment, "comment"),
        (Role::Import, "preproc_include"),
        (Role::Name, "identifier field_identifier"),
        (Role::Number, "number_literal"),
        (Role::Text, "string_literal raw_string_literal char_literal system_lib_string"),
    ],
};
