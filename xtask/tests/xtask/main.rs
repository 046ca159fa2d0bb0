//! The `xtask` binary, end to end.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use snapbox::cmd::{Command, cargo_bin};
use snl_core::stress::Family;
use snl_core::{Board, Options, Problem, printed, read, reference_rolls};
use tempfile::TempDir;

fn xtask(args: &str) -> Command {
    Command::new(cargo_bin!("xtask")).args(args.split(' '))
}

fn generate(dir: &Path, args: &str) -> Command {
    xtask(&format!("gen {args} --out")).arg(dir)
}

fn files(dir: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(dir).unwrap().map(Result::unwrap);
    entries
        .map(|e| (e.file_name().into_string().unwrap(), fs::read_to_string(e.path()).unwrap()))
        .collect()
}

fn board(text: &str) -> Board {
    read(text, Options::default()).unwrap().next().unwrap().unwrap().board
}

#[test]
fn gen_writes_a_hundred_legal_boards_with_answers_and_prints_the_seed() {
    let dir = TempDir::new().unwrap();
    let said = xtask("gen --out").arg(dir.path()).assert().success().get_output().stdout.clone();
    let seed = String::from_utf8(said).unwrap().split_whitespace().last().unwrap().to_owned();
    let written = files(dir.path());
    assert_eq!(written.len(), 200);
    for (name, text) in written.iter().filter(|(name, _)| name.ends_with(".in")) {
        let board = board(text);
        assert!(Problem::Boj.allows(&board), "{name}");
        assert_eq!(
            written[&name.replace(".in", ".out")],
            format!("{}\n", printed(reference_rolls(&board)))
        );
    }

    let again = TempDir::new().unwrap();
    generate(again.path(), &format!("--seed {seed}")).assert().success();
    assert_eq!(files(again.path()), written);
}

#[test]
fn a_board_depends_on_neither_the_count_nor_the_threads() {
    let (few, many) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    generate(few.path(), "--seed 7 --count 20").env("RAYON_NUM_THREADS", "1").assert().success();
    generate(many.path(), "--seed 7 --count 40").env("RAYON_NUM_THREADS", "5").assert().success();
    let few = files(few.path());
    assert_eq!(few, files(many.path()).into_iter().take(40).collect());
    let first = few.values().next().unwrap();
    xtask("gen --seed 7 --out -").assert().success().stdout_eq(first).stderr_eq("seed 7\n");
}

#[test]
fn a_second_run_replaces_only_what_gen_wrote() {
    let dir = TempDir::new().unwrap();
    generate(dir.path(), "--seed 1 --count 5").assert().success();
    let edited = files(dir.path()).into_keys().next().unwrap();
    for name in [&edited, "mine.in", "0001.out"] {
        fs::write(dir.path().join(name), "mine").unwrap();
    }

    let before = files(dir.path());
    generate(dir.path(), "--seed 1 --count 5")
        .assert()
        .code(2)
        .stderr_eq("[..]has been changed[..]\n");
    assert_eq!(files(dir.path()), before);

    generate(dir.path(), "--seed 2 --count 2").assert().success();
    let (new, kept): (Vec<_>, Vec<_>) =
        files(dir.path()).into_iter().partition(|f| f.0.contains("seed2"));
    assert_eq!(new.len(), 4);
    let kept_names: Vec<&str> = kept.iter().map(|file| &*file.0).collect();
    assert_eq!(kept_names, [&edited, &edited.replace(".in", ".out"), "0001.out", "mine.in"]);
    assert!(kept.iter().all(|(name, text)| before[name] == *text));
}

#[test]
fn the_default_mix_has_every_family() {
    let dir = TempDir::new().unwrap();
    generate(dir.path(), "--seed 7").assert().success();
    let names = String::from_iter(files(dir.path()).into_keys());
    for family in Problem::Boj.families() {
        assert!(names.contains(&format!("-{}-seed7", family.name())), "{}", family.name());
    }
}

/// The released `snl gen --seed 33 --count 2` wrote these, from a mix of fewer families.
const RELEASED: [(&str, &str); 4] = [
    ("0001-tiny-seed33.in", "1 1\n50 55\n73 34\n"),
    ("0001-tiny-seed33.out", "17\n"),
    (
        "0002-full-seed33.in",
        "15 15\n28 80\n50 82\n3 58\n12 42\n20 23\n35 83\n8 61\n57 78\n32 97\n73 86\n\
         10 55\n43 72\n38 77\n37 94\n53 69\n45 33\n88 67\n17 14\n48 9\n34 7\n95 63\n91 47\n\
         96 11\n59 51\n92 49\n54 40\n24 19\n81 5\n74 71\n75 31\n",
    ),
    ("0002-full-seed33.out", "5\n"),
];

#[test]
fn a_folder_from_the_released_gen_loses_only_its_unedited_cases() {
    let dir = TempDir::new().unwrap();
    for (name, text) in RELEASED {
        fs::write(dir.path().join(name), text).unwrap();
    }
    fs::write(dir.path().join(RELEASED[3].0), "mine").unwrap();
    generate(dir.path(), "--seed 33 --count 2").assert().success();
    let after = files(dir.path());
    let kept = RELEASED.map(|(name, _)| after.get(name).map(String::as_str));
    assert_eq!((kept, after.len()), ([None, None, Some(RELEASED[2].1), Some("mine")], 6));
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_earlier_boards() {
    let dir = TempDir::new().unwrap();
    generate(dir.path(), "--seed 1 --count 5").assert().success();
    let before = files(dir.path());
    let script = r#"trap '' XFSZ; ulimit -f 0; "$0" gen --seed 2 --out "$1""#;
    Command::new("sh")
        .args(["-c", script])
        .arg(cargo_bin!("xtask"))
        .arg(dir.path())
        .assert()
        .code(2);
    assert_eq!(files(dir.path()), before);
}

#[test]
fn bad_requests_are_exit_2() {
    for args in ["gen --count 0", "gen --seed x", "gen --out - --count 2", "gen --family no"] {
        xtask(args).assert().code(2).stdout_eq("");
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    generate(file.path(), "--count 1").assert().code(2);
}

#[test]
fn gen_takes_a_family_and_its_help_describes_each() {
    let dir = TempDir::new().unwrap();
    generate(dir.path(), "--family tiny --count 3").assert().success();
    assert_eq!(files(dir.path()).values().filter(|text| text.starts_with("1 1\n")).count(), 3);
    let help = String::from_utf8(xtask("gen --help").output().unwrap().stdout).unwrap();
    let mut families = Problem::Boj.families().into_iter().chain([Family::loose()]);
    assert!(families.all(|family| help.contains(family.about())), "{help}");
}

#[test]
fn the_committed_suite_has_not_drifted() {
    xtask("suite --check").assert().success();
}

#[test]
#[ignore = "slow: chooses every suite three times"]
fn suite_check_finds_every_kind_of_drift_and_suite_mends_it() {
    let root = TempDir::new().unwrap();
    let suite = |args| xtask(args).env("CARGO_MANIFEST_DIR", root.path().join("xtask")).assert();
    let folder = root.path().join("testdata/suite");
    suite("suite").success();
    let written = files(&folder);

    fs::write(folder.join("long-01.out"), "17\n").unwrap();
    fs::write(folder.join("long-99.in"), "0 0\n").unwrap();
    fs::remove_file(folder.join("tiny-01.in")).unwrap();
    fs::write(root.path().join("crates/core/src/stress/suite.txt"), "").unwrap();
    let report = "[..]suite.txt\n[..]long-01.out\n[..]tiny-01.in\n[..]long-99.in\nrun [..]\n";
    suite("suite --check").code(1).stdout_eq(report);

    suite("suite").success();
    assert_eq!(files(&folder), written);
}

#[test]
fn the_table_has_a_row_for_each_mistake() {
    let table = xtask("table --count 1").assert().success().get_output().stdout.clone();
    assert_eq!(str::from_utf8(&table).unwrap().lines().count(), 2 + Problem::Boj.mistakes().len());
}
