//! Every `console` example in the README and the docs, run as written.

use snapbox::Assert;
use snapbox::cmd::{Command, cargo_bin};

use crate::support::*;

#[test]
fn the_examples_print_what_the_docs_show() {
    let docs = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let mut examples = 0;
    for page in pages.chain([root().join("README.md")]) {
        let text = std::fs::read_to_string(page).unwrap();
        for block in text.split("```console\n$ snl ").skip(1) {
            let (args, shown) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
            examples += 1;
            if !args.contains(".py") || have("python3") {
                // A line of `...` stands for any lines, and `[..]` for any text.
                let command = Command::new(cargo_bin!("snl")).current_dir(root());
                let keep_backslashes = Assert::new().normalize_paths(false);
                command
                    .with_assert(keep_backslashes)
                    .args(args.split(' '))
                    .assert()
                    .stdout_eq(shown);
            }
        }
    }
    assert!(examples >= 4);
}

#[test]
fn the_picture_in_the_readme_is_what_snl_draws() {
    let example = std::fs::read(root().join("testdata/example.in")).unwrap();
    let picture = std::fs::read_to_string(root().join("docs/example.svg")).unwrap();
    assert!(piped("show --svg -", example).out == picture, "redraw docs/example.svg");
}
