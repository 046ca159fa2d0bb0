//! The syntax of Java.

use syntax::{Grammar, Holder, Role, Spelling};

pub(super) static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_java::LANGUAGE.into(),
    disguise: |text| text.into(),
    has_macros: false,
    roles: &[
        (Role::Comment, "line_comment block_comment"),
        (Role::Import, "import_declaration package_declaration"),
        (Role::Class, "class_declaration enum_declaration record_declaration"),
        (Role::Class, "interface_declaration"),
        (Role::Function, "method_declaration lambda_expression"),
        (Role::Block, "block switch_block_statement_group"),
        (Role::Symbol, "switch_label"),
        (Role::Declaration, "local_variable_declaration field_declaration"),
        (Role::Declarator, "variable_declarator formal_parameter"),
        (Role::Statement, "expression_statement"),
        (Role::Return, "return_statement"),
        (Role::Jump, "break_statement continue_statement"),
        (Role::If, "if_statement"),
        (Role::Loop, "for_statement enhanced_for_statement while_statement do_statement"),
        (Role::Assignment, "assignment_expression"),
        (Role::Update, "update_expression"),
        (Role::Call, "method_invocation"),
        (Role::New, "object_creation_expression array_creation_expression"),
        (Role::Arguments, "argument_list"),
        (Role::Member, "field_access"),
        (Role::Index, "array_access"),
        (Role::Binary, "binary_expression"),
        (Role::Unary, "unary_expression"),
        (Role::Choice, "ternary_expression"),
        (Role::Parentheses, "parenthesized_expression"),
        (Role::Tuple, "array_initializer"),
        (Role::Name, "identifier"),
        (Role::Number, "decimal_integer_literal"),
        (Role::Truth, "true false"),
        (Role::Text, "string_literal character_literal"),
    ],
    spelling: Spelling {
        membership: |set, key| ["", "!"].map(|not| format!("{not}{set}.contains({key})")),
        copy: Some("$.clone()"),
        steps_in_a_start: 100_000,
        new_flag: "boolean $ = true",
        new_table: "boolean[] $ = new boolean[$]",
        new_counts: "int[] $ = new int[$]",
        emptying: &[
            (Holder::Collection, "@.clear()"),
            (Holder::Lists, "for (List<?> list : @) list.clear()"),
        ],
        queue_orders: &[
            &[("push", "add")],
            &[("addFirst", "addLast"), ("offerFirst", "offerLast")],
            &[("pollLast", "pollFirst"), ("removeLast", "removeFirst"), ("peekLast", "peekFirst")],
            &[("PriorityQueue", "LinkedList")],
            &[("Stack", "ArrayDeque"), ("push", "add"), ("pop", "poll"), ("empty", "isEmpty")],
        ],
        with_lab: |imports, rest| {
            let rest = rest.replace("System.exit(", "SnlLab.leave(");
            [imports, &rest, "\n/*snl lab*/", include_str!("SnlLab.java")].concat()
        },
        logged: "(Object) ($)",
        lab_prefix: "SnlLab.",
        ..Spelling::BRACES
    },
};
