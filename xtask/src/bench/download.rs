//! A course site's download, from its zip to its gradebook, at two sizes of class.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::tools::{Tools, measure};
use super::{Target, compare_cold, print_row, verdict};
use crate::workspace_root;

pub(super) fn download(tools: &Tools) -> Result<()> {
    let judge = |count: usize, folder: &Path| {
        let flags = "test download.zip --report feedback --gradebook export.csv".split(' ');
        let (_, peak) = measure(Command::new(&tools.snl).current_dir(folder).args(flags))?;
        let filled = fs::read_to_string(folder.join("feedback/gradebook.csv"))?;
        ensure!(filled.matches(",10\n").count() == count, "some scores are missing:\n{filled}");
        Ok(peak)
    };
    let (large, small, mut peaks) = (write(tools, 300)?, write(tools, 30)?, (0, 0));
    let timing = compare_cold(
        1,
        || judge(300, &large).map(|peak| peaks.0 = peak),
        || judge(30, &small).map(|peak| peaks.1 = peak),
    )?;
    let (work, baseline) = ("`snl test --gradebook`, a zip of 300 students", "One of 30");
    timing.print(work, baseline, Target::Linear)?;
    let target = verdict("within 1.5×", 2 * peaks.0 <= 3 * peaks.1);
    let [ours, theirs] = [peaks.0, peaks.1].map(|mib| format!("{mib} MiB"));
    print_row([&format!("{work}: peak memory"), baseline, &ours, &theirs, "", &target])
}

/// A folder with Canvas's download and export. Python keeps a compiler's memory out of the figure.
fn write(tools: &Tools, count: usize) -> Result<PathBuf> {
    let folder = tools.scratch.path().join(format!("class-{count}"));
    fs::create_dir(&folder)?;
    let program = fs::read_to_string(workspace_root().join("testdata/solutions/correct.py"))?;
    let mut zip = ZipWriter::new(File::create(folder.join("download.zip"))?);
    let mut export = "Student,ID,HW (1)\nPoints Possible,,10.00\n".to_owned();
    for id in 1000..1000 + count {
        zip.start_file(format!("student{id}_{id}_9{id}_main.py"), SimpleFileOptions::default())?;
        writeln!(zip, "{program}# {id}")?;
        export += &format!("Student {id},{id},\n");
    }
    zip.finish()?;
    fs::write(folder.join("export.csv"), export)?;
    Ok(folder)
}
