//! No import runs upward.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

#[test]
fn each_floor_uses_only_those_below_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(root.join("lib.rs")).unwrap();
    let declared = lib.lines().map(|line| line.trim_start_matches("pub "));
    let floors =
        Vec::from_iter(declared.filter_map(|it| it.strip_prefix("mod ")?.strip_suffix(';')));
    assert!(floors.len() >= 8);
    for (height, floor) in floors.iter().enumerate() {
        let entries = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
        for path in
            entries.filter(|it| it.is_file() && it.with_extension("").starts_with(root.join(floor)))
        {
            let text = fs::read_to_string(&path).unwrap();
            for line in text.lines().filter(|line| !line.trim().starts_with("//")) {
                for used in line.split("crate::").skip(1) {
                    let name = used.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                    assert!(floors[height..].contains(&name), "{}: {line}", path.display());
                }
            }
        }
    }
}
