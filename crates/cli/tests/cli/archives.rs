//! Archives that must be refused, at the cost of one student.

use std::io::Cursor;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::*;
use crate::zips::*;

/// Sets a field of the first entry in the archive's directory.
fn with_field(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let at = zip.windows(4).position(|found| found == b"PK\x01\x02").unwrap() + offset;
    zip[at..at + value.len()].copy_from_slice(value);
    zip
}

#[test]
fn bad_archives_are_refused_under_a_cap_with_nothing_written_outside() {
    if !have("python3") {
        return;
    }
    let (plain, dir) = (zipped(&[("a.py", RIGHT)]), Sandbox::with_case(&[("tmp/.keep", "")]));
    let mut link = ZipWriter::new(Cursor::new(Vec::new()));
    link.add_symlink("a.py", "../good/a.py", SimpleFileOptions::default()).unwrap();
    let mut many = plain.clone();
    let end = many.len();
    many[end - 14..end - 10].copy_from_slice(&[0x60, 0xea, 0x60, 0xea]);
    let huge = zipped(&[("a.py", &vec![b'#'; 5 << 20])]);
    let absolute = dir.path("escaped.py").display().to_string();
    let bad = [
        ("absolute", zipped(&[(&absolute, RIGHT)]), "leads out of the archive"),
        ("damaged", plain[..40].to_vec(), "it is damaged"),
        ("deep", (0..3).fold(plain.clone(), |zip, _| zipped(&[("in.zip", &zip)])), "limit of 3"),
        ("escape", zipped(&[("a.py", RIGHT), ("../../../escaped.py", RIGHT)]), "leads out"),
        ("large", with_field(plain.clone(), 24, &[0, 0, 0, 0x7f]), "limit of 256 MiB"),
        ("link", link.finish().unwrap().into_inner(), "hw.zip/a.py: it is a link"),
        ("locked", with_field(plain.clone(), 8, &[1]), "it needs a password"),
        ("long", huge.clone(), "limit of 4 MiB"),
        ("lying", with_field(huge, 24, &[9, 0, 0, 0]), "hw.zip/a.py: "),
        ("many", many, "limit of 50000 files"),
    ];
    let names = Vec::from_iter(bad.iter().map(|(name, ..)| format!("{name}/hw.zip")));
    let mut files = Vec::from_iter(names.iter().zip(&bad).map(|(name, it)| (&**name, &it.1[..])));
    files.extend([("outer/../../../escaped.py", RIGHT), ("sound/hw.zip", &plain)]);
    dir.write("download.zip", zipped(&files));

    let ran = dir.shell(
        "ulimit -t 60; ulimit -f 20000; ulimit -d 400000
         TMPDIR=$PWD/tmp snl test download.zip --cases cases --csv -j1",
    );
    let rows = columns(&ran.out, "student verdict note");
    for (row, (name, _, why)) in rows.iter().zip(&bad) {
        assert!(row.starts_with(&format!("{name}|not run|")) && row.contains(why), "{row}");
    }
    assert!(rows[10].starts_with("outer|not run|") && rows[10].contains("leads out"), "{ran:?}");
    assert_eq!((ran.code, &rows[11..]), (1, &["sound|AC|".to_owned()][..]));
    assert_eq!(dir.shell("ls . tmp").out, ".:\ncases\ndownload.zip\ntmp\n\ntmp:\n");
}

#[test]
fn a_download_that_is_no_zip_is_an_error_unless_it_is_one_of_several() {
    let dir = Sandbox::with(&[("a.zip", "<html>"), ("Bob/a.pdf", "")]);
    dir.snl("test a.zip").refuses(&["cannot read a.zip", "not a zip"]);
    dir.snl("test a.zip Bob").says(1, &["not a zip", "\nBob "]);
}
