//! Downloads and exports from random rosters. No program is run: each says what it would score.

use std::fs;

use judge::run::{Solution, Verdict};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use crate::site::CourseSite::{self, *};
use crate::{Class, Gradebook, Row};

/// Few enough that namesakes, and names that are each other's reverse, are common.
const NAMES: [&str; 7] = ["Lee", "Kim", "O'Varro", "René", "Ann Marie", "Park-Öst", "민수"];

#[derive(Clone, Debug)]
struct Person {
    first: &'static str,
    last: &'static str,
    /// None means that they handed in nothing.
    attempts: usize,
    has_program: bool,
    has_helper: bool,
    has_extras: bool,
    is_enrolled: bool,
}

fn person() -> impl Strategy<Value = Person> {
    let (name, mostly) = (|| prop::sample::select(&NAMES[..]), || prop::bool::weighted(0.85));
    (name(), name(), 0..4usize, mostly(), any::<[bool; 2]>(), mostly()).prop_map(
        |(first, last, attempts, has_program, [has_helper, has_extras], is_enrolled)| Person {
            first,
            last,
            attempts,
            has_program,
            has_helper,
            has_extras,
            is_enrolled,
        },
    )
}

/// What person number `n` has earned. An earlier attempt says 100, which would win if it counted.
fn score(n: usize) -> usize {
    n + 1
}

/// The path of one file of one attempt.
fn path(
    site: CourseSite,
    n: usize,
    it: &Person,
    attempt: usize,
    (index, file): (usize, &str),
    is_reversed: bool,
) -> String {
    let Person { first, last, .. } = it;
    let name = if is_reversed { format!("{last} {first}") } else { format!("{first} {last}") };
    match site {
        Canvas => {
            let name =
                format!("{last}{first}").to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
            let file = if attempt > 0 {
                file.replacen('.', &format!("-{attempt}."), 1)
            } else {
                file.into()
            };
            format!("{name}_{}_{}_{file}", 100 + n, 9000 + 10 * n + index)
        }
        Moodle => format!("{}_{}_assignsubmission_file/{file}", name.replace('\'', ""), 40 + n),
        Blackboard => format!("HW_3_u{n}_x_Versuch_2025-03-1{attempt}-09-00-47_{file}"),
        Brightspace => format!("{}-500 - {name} - {} déc. 2025 900/{file}", 10 + n, 9 + attempt),
        Autolab => format!("u{n}@example.edu_{}_{file}", 9 + attempt),
        Gradescope => format!("submission_{}/{file}", 10 * n + attempt),
    }
}

fn download(site: CourseSite, people: &[Person], is_reversed: bool) -> Vec<(String, String)> {
    let (mut files, mut metadata) = (Vec::new(), String::new());
    for (n, it) in people.iter().enumerate() {
        // These two keep only the latest attempt.
        let kept = if matches!(site, Canvas | Moodle) { it.attempts.saturating_sub(1) } else { 0 };
        for attempt in kept..it.attempts {
            let earned = if attempt + 1 == it.attempts { score(n) } else { 100 };
            let import = if it.has_helper { "import board\n" } else { "" };
            let own = [
                (it.has_program, "main.py", format!("{import}print(input())  # {earned}")),
                (it.has_program && it.has_helper, "board.py", "def f(): pass".into()),
                (it.has_extras || !it.has_program, "essay.pdf", String::new()),
                (it.has_extras, "pyvenv.cfg", String::new()),
            ];
            for (index, (_, file, text)) in own.into_iter().enumerate().filter(|(_, it)| it.0) {
                files.push((path(site, n, it, attempt, (index, file), is_reversed), text));
            }
            metadata += &format!(
                "submission_{}:\n  :submitters:\n  - :name: {} {}\n    :sid: '0090{n:02}'\n  \
                 :created_at: 2025-03-1{attempt} 09:00:47 Z\n...\n",
                10 * n + attempt,
                it.first,
                it.last
            );
        }
    }
    files.extend((site == Gradescope).then(|| ("submission_metadata.yml".into(), metadata)));
    files
}

/// The score's cell is the last of each row, and the one before it holds the person's number.
fn export(site: CourseSite, people: &[Person]) -> String {
    let header = match site {
        Moodle => "ID;Vollständiger Name;Nr;HW3\n",
        Blackboard => "Nom;Prénom;Nom d'utilisateur;Nr;HW3 [Total des points : 100 Score] |5\n",
        Brightspace => "Last Name;First Name;Nr;HW3 Points Grade <Numeric MaxPoints:100>\n",
        _ => "Student;ID;SIS User ID;Email;Nr;HW3 (7)\nPoints Possible;;;;;100.00\n",
    };
    let row = |(n, Person { first, last, .. }): (usize, &Person)| match site {
        Moodle => format!("Teilnehmer/in{};{first} {last};#{n};\n", 40 + n),
        Blackboard => format!("{last};{first};u{n}_x;#{n};\n"),
        Brightspace => format!("{last};{first};#{n};\n"),
        _ => format!("{last}, {first};{};90{n:02};u{n}@example.edu;#{n};\n", 100 + n),
    };
    let rows = people.iter().enumerate().rev().filter(|(_, it)| it.is_enrolled).map(row);
    [header.to_owned()].into_iter().chain(rows).collect()
}

fn check(site: CourseSite, people: &[Person], is_reversed: bool) {
    let folder = tempfile::tempdir().unwrap();
    let (class, csv) = (folder.path().join("class"), folder.path().join("export.csv"));
    for (path, text) in download(site, people, is_reversed) {
        fs::create_dir_all(class.join(&path).parent().unwrap()).unwrap();
        fs::write(class.join(path), text).unwrap();
    }
    fs::write(&csv, export(site, people)).unwrap();

    let mut class = Class::of(&[Solution::File(class)], None).unwrap();
    let gradebook = Gradebook::read(&csv, Some("HW3"), Some(100.0), &mut class.students).unwrap();
    let rows = Vec::from_iter(class.submissions().map(|(_, submission)| {
        let mut row = Row::default();
        if let Some(Solution::File(path)) = &submission.solution {
            let text = fs::read_to_string(path).unwrap();
            assert_eq!(text.contains("import"), submission.project.helpers.len() == 1);
            row.passed = text.rsplit(' ').next().unwrap().parse().unwrap();
            (row.verdict, row.cases) = (Some(Verdict::WrongAnswer), 100);
        }
        row.note = submission.note.clone().unwrap_or_default();
        row
    }));
    let filled = gradebook.fill(&class.students, &rows);

    let handed_in = people.iter().filter(|it| it.attempts > 0).count();
    assert_eq!((class.students.len(), filled.count + filled.left.len()), (handed_in, handed_in));
    assert!(filled.left.iter().all(|(_, why)| !why.is_empty()));
    let written = String::from_utf8(filled.bytes).unwrap();
    let mut count = 0;
    for (n, cell) in written.lines().filter_map(|line| line.split_once('#')?.1.split_once(';')) {
        let n: usize = n.parse().unwrap();
        let it = &people[n];
        let is_namesake = |other: &&Person| {
            [[other.first, other.last], [other.last, other.first]].contains(&[it.first, it.last])
        };
        // Brightspace alone has nothing but names to go by.
        let may_be_left = site == Brightspace && people.iter().filter(is_namesake).count() > 1;
        let right =
            if it.attempts > 0 && it.has_program { score(n).to_string() } else { String::new() };
        assert!(
            cell == right || may_be_left && cell.is_empty(),
            "{n}: {written}\n{:?}",
            filled.left
        );
        count += usize::from(!cell.is_empty());
    }
    assert_eq!(count, filled.count);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(16928),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_student_has_their_own_score_or_a_reason(
        site in prop::sample::select(CourseSite::VARIANTS),
        mut people in prop::collection::vec(person(), 2..12),
        is_reversed: bool,
    ) {
        // A name alone cannot tell someone who has left from a namesake who handed in nothing.
        people.iter_mut().for_each(|it| it.is_enrolled |= site == Brightspace);
        for it in &mut people[..2] {
            (it.attempts, it.is_enrolled) = (it.attempts.max(1), true);
        }
        check(site, &people, is_reversed);
    }
}
