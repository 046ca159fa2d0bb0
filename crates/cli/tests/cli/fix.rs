//! `snl hunt --fix`.

use serde_json::Value;

use crate::support::*;

/// The fix, after checking that its edits make its source, and that the file is untouched.
fn fix(name: &str, source: &str) -> Option<Value> {
    let dir = Sandbox::with(&[(name, source)]);
    let hunt = format!("hunt --json --seed 1 --fix --fix-time 600 {name}");
    let ran = have(tool_for(name)).then(|| dir.snl(&hunt))?;
    let (fix, mut lines) = (ran.json()[0]["fix"].clone(), Vec::from_iter(source.lines()));
    for edit in fix["edits"].as_array().expect(name).iter().rev() {
        let [before, after] = ["before", "after"].map(|key| edit[key].as_str().unwrap());
        let start = edit["line"].as_u64().unwrap() as usize - 1;
        let old =
            Vec::from_iter(lines.splice(start..start + before.lines().count(), after.lines()));
        assert_eq!(old.join("\n"), before);
    }
    assert_eq!(Vec::from_iter(fix["source"].as_str().unwrap().lines()), lines);
    assert_eq!((ran.code, &*dir.read(name)), (1, source));
    Some(fix)
}

#[test]
#[ignore = "builds and hunts a fix in four languages"]
fn a_slip_is_mended_in_a_copy_in_each_kind_of_language() {
    for (file, slip, mended) in [
        ("boj/wrong/dice_range_five.py", "range(1, 6)", "range(1, 7)"),
        ("boj/wrong/strict_upper_bound.cpp", "< 100", "<= 100"),
        ("leetcode/wrong/pop_instead_of_shift.js", ".pop()", ".shift()"),
        ("leetcode/wrong/five_sided_die.rs", "1..6", "1..=6"),
    ] {
        let source = corpus(file);
        let Some(fix) = fix(file, &source) else { continue };
        let edit = &fix["edits"][0];
        let line = source.lines().nth(edit["line"].as_u64().expect(file) as usize - 1).unwrap();
        assert!(edit["before"] == line && line.contains(slip), "{fix}");
        let after = edit["after"].as_str().unwrap();
        assert!(
            after.contains(mended) || after.contains("1..7") || after.contains("< 101"),
            "{fix}"
        );
        assert_eq!(fix["source"], source.replacen(line, after, 1));
    }
}

#[test]
#[ignore = "builds and hunts five fixes"]
fn each_known_fault_gets_the_fix_that_a_person_would_make() {
    for (name, parts) in [
        ("marks_on_pop.py", &["            done[to[landed]] = True\n            todo.append("][..]),
        ("requeues_jump_end.cpp", &["if (!seen[to[landed]]) {", "seen[to[landed]] = true;"]),
        ("overwrites.java", &["if (rolls[rest] != 0) continue;\n                rolls[rest] ="]),
        ("four_sweeps.py", &["while changed:\n    changed = False\n    for at in"]),
        ("two_slips.cpp", &["i < n + m;", "die <= 6;"]),
    ] {
        let Some(fix) = fix(name, &fault(name)) else { continue };
        assert!(parts.iter().all(|part| fix["source"].as_str().unwrap().contains(part)), "{fix}");
    }
}

#[test]
#[ignore = "hunts a program and its fix"]
fn a_bound_that_is_one_short_is_not_mended_by_counting_the_ladders_twice() {
    let Some(fix) = fix("a.js", &faulty("boj_277.js")) else { return };
    assert!(fix["source"].as_str().unwrap().contains("slice(1, n + m + 1)"), "{fix}");
}

#[test]
#[ignore = "hunts three programs and their fixes"]
fn a_fix_leaves_no_dead_code_behind() {
    // Storing the last one's snakes with its ladders would pass, and leave their own table empty.
    for (name, after) in [
        ("boj_51.py", "if kan > 100: continue"),
        ("boj_53.py", "visit[nx] = True"),
        ("boj_63.py", "np = baem[np]"),
    ] {
        let Some(fix) = fix(name, &faulty(name)) else { continue };
        let last = fix["edits"].as_array().unwrap().last().unwrap();
        assert_eq!(last["after"].as_str().unwrap().trim(), after, "{fix}");
    }
}

#[test]
#[ignore = "hunts a program and its fix"]
fn a_statement_that_must_go_is_deleted_and_not_passed_by_another() {
    // Moving the jump below this mark would pass too, and mark the same square twice.
    let (source, mark) = (faulty("leetcode_31.py"), "                    visit.add(nextSquare)\n");
    if let Some(fix) = fix("a.py", &source) {
        assert_eq!(fix["source"], source.replace(mark, ""));
    }
}

#[test]
#[ignore = "builds and hunts seven fixes"]
fn a_fix_may_reshape_a_loop_or_a_recursion() {
    for (name, part) in [
        ("boj_56.java", "if (visited[next] > 0 && visited[next] <= depth + 1) continue;"),
        ("boj_58.cpp", "\twhile (changed)\n\t{\n\t\tchanged = false;\n\t\tfor (int i = 99;"),
        ("boj_61.cpp", "if (fewest[p] > 0 && fewest[p] <= times) return;\n  fewest[p] = times;"),
        ("boj_67.java", "for(int left = list.size(); left > 0; left--)"),
        ("boj_74.cpp", "if(vis[nx] > 0 && vis[nx] <= c+1)continue;"),
        ("boj_81.java", "            //last=d[100];\n        }"),
        ("boj_84.py", "if where in self.memo and self.memo[where] <= times:"),
    ] {
        let Some(fix) = fix(name, &faulty(name)) else { continue };
        assert!(fix["source"].as_str().unwrap().contains(part), "{fix}");
    }
}

#[test]
#[ignore = "builds and hunts two fixes"]
fn a_fix_changes_only_what_is_at_fault() {
    for (name, lines) in [("boj_69.py", &[30, 36][..]), ("boj_76.java", &[52])] {
        let Some(fix) = fix(name, &faulty(name)) else { continue };
        let edited = fix["edits"].as_array().unwrap().iter().map(|it| it["line"].as_u64().unwrap());
        assert_eq!(Vec::from_iter(edited), lines, "{fix}");
    }
}

#[test]
#[ignore = "builds and hunts a fix in Java"]
fn java_is_mended_and_the_change_is_shown_as_a_diff() {
    if have("javac") {
        let source = corpus("boj/correct/scanner_linked_list.java").replace("<= 6", "<= 5");
        let ran = Sandbox::with(&[("a.java", &source)]).snl("hunt --fix --fix-time 600 a.java");
        let diff = "passes the suite and 200 fresh boards.\n--- a.java\n+++ a.java\n@@ -";
        ran.says(1, &[diff, "<= 5", "<= 6", " --fix\n"]);
    }
}

#[cfg(unix)]
#[test]
fn the_diff_applies_and_keeps_line_ends_tabs_and_the_encoding() {
    if have("gcc") && have("patch") {
        let program = |bound: &str| {
            let text = format!(
                "#include <stdio.h>\nint to[107], d[107], q[107], n, m, a, head, tail;\nint main(void) {{\n\
                 \tscanf(\"%d %d\", &n, &m);\n\tfor (n += m; n--; scanf(\"%d\", &to[a])) scanf(\"%d\", &a);\n\
                 \tfor (d[q[tail++] = 1] = 1; head < tail; head++) // @\n\
                 \t\tfor (int die = 1; die {bound} 6; die++) {{ // @\n\
                 \t\t\tint at = q[head] + die, rest = to[at] ? to[at] : at;\n\
                 \t\t\tif (rest <= 100 && !d[rest]) d[rest] = d[q[head]] + 1, q[tail++] = rest;\n\
                 \t\t}}\n\tprintf(\"%d\", d[100] - 1);\n}}"
            );
            // A Korean word in CP949.
            Vec::from_iter(text.replace('\n', "\r\n").split('@').map(Vec::from))
                .join(&b"\xb9\xec"[..])
        };
        let dir = Sandbox::with(&[]);
        dir.write("my a.c", program("<"));
        let ran = dir.shell("snl hunt --fix --fix-time 600 'my a.c' > out; patch --binary < out");
        assert!(std::fs::read(dir.path("my a.c")).unwrap() == program("<="), "{ran:?}");
    }
}

#[test]
#[ignore = "hunts a program twice"]
fn it_is_opt_in_and_says_when_nothing_helps() {
    if have("python3") {
        let dir = Sandbox::with(&[("a.py", "# 7\nprint(7, end='7'[1:])\n")]);
        assert!(dir.snl("hunt --json a.py").json()[0]["fix"].is_null());
        let ran = dir.snl("hunt --fix a.py");
        ran.says(1, &["No fix was found: ", " did not pass.\n"]);
    }
}

#[test]
#[ignore = "hunts a program that sleeps"]
fn the_time_for_a_fix_covers_its_own_hunt() {
    if have("python3") {
        // The fix is soon found, but its 300 boards would take a minute.
        let source = corpus("boj/wrong/dice_range_five.py") + "import time; time.sleep(0.4)\n";
        let ran =
            Sandbox::with(&[("a.py", &source)]).snl("hunt --no-lines --fix --fix-time 5 a.py");
        ran.says(1, &["No fix was found", "time ran out"]);
    }
}
