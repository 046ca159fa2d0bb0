//! The examples in the README and the docs, run as written.

use std::fs;

use snapbox::Assert;
use snapbox::cmd::{Command, cargo_bin};
use snl_core::Problem;

use crate::support::*;

fn page(name: &str) -> String {
    fs::read_to_string(root().join(name)).unwrap()
}

fn blocks<'a>(text: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = text.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[test]
fn console_examples_print_what_the_docs_show_and_exit_accordingly() {
    let docs = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let mut examples = 0;
    for path in pages.chain([root().join("README.md")]) {
        for block in blocks(&fs::read_to_string(path).unwrap(), "console") {
            let (args, shown) = block.strip_prefix("$ snl ").unwrap().split_once('\n').unwrap();
            examples += 1;
            if args.contains(".py") && !have("python3") {
                continue;
            }
            let shows_a_fault = ["WA ", "\"WA\"", "actual: ", "With this change"]
                .iter()
                .any(|word| shown.contains(word));
            // A line of `...` stands for any lines, and `[..]` for any text.
            Command::new(cargo_bin!("snl"))
                .current_dir(root())
                .with_assert(Assert::new().normalize_paths(false))
                .args(args.split(' '))
                .assert()
                .code(i32::from(shows_a_fault))
                .stdout_eq(shown);
        }
    }
    assert!(examples >= 4);
}

#[test]
fn each_shell_command_in_the_readme_is_run_here_or_by_ci() {
    let readme = page("README.md");
    let ci = page(".ci/run") + &page(".ci/install");
    let mut ran = 0;
    for line in blocks(&readme, "sh").concat().lines() {
        let (command, comment) = line.split_once(" # ").unwrap_or((line, ""));
        if let Some(args) = command.trim().strip_prefix("cargo run -- ") {
            let snl = Command::new(cargo_bin!("snl")).current_dir(root());
            let printed = comment.strip_prefix("prints ").unwrap();
            snl.args(args.split(' ')).assert().success().stdout_eq(format!("{printed}\n"));
            ran += 1;
        } else {
            assert!(ci.contains(command.trim()), "nothing runs `{command}`");
        }
    }
    assert!(ran >= 1);
}

#[test]
fn the_table_of_families_is_the_catalogue() {
    let docs = page("docs/boards.md");
    for family in Problem::ALL.iter().flat_map(|problem| problem.families()) {
        let row = format!("| `{}` | {} |", family.name(), family.about());
        assert!(docs.contains(&row), "docs/boards.md lacks {row}");
    }
}

#[test]
fn the_picture_in_the_readme_is_what_snl_draws() {
    let example = std::fs::read(root().join("testdata/example.in")).unwrap();
    let picture = std::fs::read_to_string(root().join("docs/example.svg")).unwrap();
    assert!(piped("show --svg -", example).out == picture, "redraw docs/example.svg");
}
