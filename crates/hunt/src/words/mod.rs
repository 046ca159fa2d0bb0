//! The one place where findings become sentences. All that it gives is safe to print.

mod causes;
mod counts;
mod flaws;
mod runs;

use judge::run::{Outcome, Verdict};
use judge::text::{counted, one_line};
use snl_core::counts::Cause;
use snl_core::stress::{Rule, needed_jumps};
use snl_core::{Board, Problem, decode, distances, fewest_rolls, printed};

use crate::events::Event;
use crate::findings::{Fact, Finding, Kind, Remedy};

impl Finding {
    /// A few words for its cause, to tally a class by.
    pub fn title(&self) -> String {
        self.said_of("It")
    }

    /// The line where a run shows it first, if no change there made the program pass.
    fn sighted_at(&self) -> Option<usize> {
        self.line().filter(|_| !self.is_at_fault() && self.events().next().is_some())
    }

    /// It blames a line only if that is the cause, as in `Line 16 overwrites a smaller count`.
    pub fn heading(&self) -> String {
        match (self.line().filter(|_| self.is_at_fault()), self.sighted_at()) {
            (Some(line), _) => self.said_of(&format!("Line {line}")),
            (_, Some(line)) if !self.changed.is_empty() => {
                format!("It also goes wrong at line {line}")
            }
            (_, Some(line)) if self.board.is_some() => {
                format!("On another board, it first goes wrong at line {line}")
            }
            (_, Some(line)) => format!("It first goes wrong at line {line}"),
            _ => self.title(),
        }
    }

    /// The evidence and the advice. A finding with its own board is to be shown with that below it.
    pub fn text(&self) -> String {
        let place =
            self.place.as_ref().filter(|place| !place.is_at_fault && self.sighted_at().is_none());
        let mut words = Vec::from_iter(place.map(|it| format!("{}, line {}:", it.file, it.line)));
        let board = if self.board.is_some() { "the board below" } else { "this board" };
        let mut opening = Some(match self.other_changes() {
            Some(others) => format!("On {board}, with {others},"),
            None => format!("On {board},"),
        });
        for fact in &self.facts {
            let said = sentences(self, fact);
            words.push(match fact {
                Fact::Seen(_) => match opening.take() {
                    Some(opening) => format!("{opening} {said}"),
                    None => said[..1].to_uppercase() + &said[1..],
                },
                _ => said,
            });
        }
        let advice = self.events().filter_map(runs::advice).last();
        let of_order = "For its first counts to be the fewest, a search must take all the squares \
            that one roll reaches, then all that two reach, and so on.";
        let advice = advice.or((self.kind == Kind::WrongOrder).then_some(of_order));
        let of_store = "The line that stores a wrong count need not be its cause.";
        let advice = advice.or(self.is_only_a_store().then_some(of_store));
        words.extend(advice.map(String::from));
        words.join(" ")
    }

    /// Whether a move is seen to be missed, and nothing shows where.
    fn is_only_a_store(&self) -> bool {
        let [Fact::Seen(Event::Miscounts(it))] = &self.facts[..] else { return false };
        let is_missed = matches!(
            it.fault.cause,
            Cause::Missed(_) | Cause::NeverLowered(..) | Cause::JumpNotTaken(..)
        );
        is_missed
            && it.loss.is_none()
            && self.line().is_some_and(|line| [it.line, it.other_line].contains(&Some(line)))
    }

    /// The other lines that were changed in its runs, as in `line 11 mended`.
    fn other_changes(&self) -> Option<String> {
        let lines = Vec::from_iter(self.changed.iter().map(|line| format!("line {line}")));
        let how = if self.is_at_fault() { "mended" } else { "changed" };
        (!lines.is_empty()).then(|| format!("{} {how}", lines.join(" and ")))
    }
}

fn sentences(finding: &Finding, fact: &Fact) -> String {
    let kind = finding.kind;
    match fact {
        Fact::Crash(what) => {
            let stop = if what.ends_with(['.', '?']) { "" } else { "." };
            format!("{what}{stop}{}", crash_advice(what))
        }
        Fact::StackRunsOut => "One way to get this is a snake that leads a recursion back to a \
            square whose call has not ended."
            .into(),
        Fact::CrashesWith(values) => format!("It comes there with {}.", runs::listed(values)),
        Fact::SetAt(name, line) => format!("That `{name}` is from line {line}."),
        Fact::BadEnd(how) if how.starts_with("exit code") => {
            format!("It ends with {how}. A judge takes only exit code 0.")
        }
        Fact::BadEnd(how) => format!("It ends badly: {how}."),
        Fact::Warning { words, flag } => match &**flag {
            "return-type" => format!("{words}. Return a value, or declare the function `void`."),
            "aggressive-loop-optimizations" => {
                format!("{words}. The loop runs past the end of an array, or overflows.")
            }
            _ => format!("{words}. Give it a value where it is declared."),
        },
        Fact::PassesByLuck => "It passes here by luck, and may fail elsewhere.".into(),
        Fact::InputLooksLike(Problem::HackerRank) => {
            "HackerRank's input has the number of boards on its first line. Each board has the number of \
            ladders on a line, a line `start end` for each, and then the same for its snakes."
                .into()
        }
        Fact::InputLooksLike(_) => {
            "BOJ's input has both N and M on its first line, and then a line `start end` for each of \
            the N ladders and the M snakes. Nobody answers a prompt."
                .into()
        }
        Fact::Unset { table, passes } => format!(
            "`{table}` is read before it is set, and a table inside a function starts with whatever \
             was in memory. With its tables set to zeros, your program passes all {passes} boards tried."
        ),
        Fact::ReadsFile(name) => format!(
            "it takes its board from `{name}`. A judge gives it on standard input, and has no such \
             file. Remove this line, or read standard input here."
        ),
        Fact::ExtraOutput { output, number, passed } => format!(
            "It prints `{}` for {}. A judge compares everything that is printed, so remove \
             prompts, labels and debug prints. {}",
            one_line(output, 50),
            number.map_or("a number".into(), |number| number.to_string()),
            match passed {
                Some(boards) =>
                    format!("The number itself was right on all {boards} boards tried."),
                None => "The rest of this report is about the number alone.".into(),
            }
        ),
        Fact::SameOutput { boards, .. } if kind == Kind::NoOutput => format!(
            "It ends well and prints nothing on all {boards} boards tried. Check that the search \
             enters the last square, and that the print is reached, goes to stdout and is flushed."
        ),
        Fact::SameOutput { output, boards } => format!(
            "It prints `{}` on all {boards} boards tried, whose answers differ. Check that the \
             jumps are read and used, and that the search reaches the last square.",
            one_line(output, 50)
        ),
        Fact::Answer { board, outcome, number } => answer(board, outcome, *number),
        Fact::TwoResults(runs) => {
            let [a, b] = runs.each_ref().map(|run| decode(&run.stdout));
            // A long opening that both have would leave no room for the difference.
            let alike = a.split_inclusive(' ').zip(b.split_inclusive(' ')).take_while(|it| it.0 == it.1);
            let alike = Some(alike.map(|it| it.0.len()).sum()).filter(|it| *it > 20 && a != b);
            let [one, other] = [(&runs[0], &a), (&runs[1], &b)].map(|(run, text)| {
                let rest = one_line(text[alike.unwrap_or(0)..].as_bytes(), 30);
                format!("{}, printing `{}{rest}`", run.verdict, alike.map_or("", |_| "..."))
            });
            let results = format!("On this board one run gave {one}, and another {other}.");
            match finding.place {
                Some(_) => format!("this line draws random numbers. {results} {}", runs::OF_CHANCE),
                None => format!(
                    "{results} Look for a variable that is read before it is set, an index out of \
                     bounds, randomness, or a time close to the limit."
                ),
            }
        }
        Fact::RightOnPlainBoards(boards) => format!("Right on all {boards} plain boards."),
        Fact::BreaksRule { rule, wrong, tried } => {
            let (direction, place) = broken_rule(*rule);
            format!("{direction} on {wrong} of {tried} where {place}")
        }
        Fact::KeepsState { earlier } => format!(
            "The last board passes alone, but fails after {} in the same run.{}",
            counted(*earlier, "other board"),
            match finding.place {
                Some(_) => "",
                None => " Look for a table, a queue or unread input that one board leaves to the next.",
            }
        ),
        Fact::FailsOnlyTogether => {
            "Once the rest is mended, each board passes alone, but not several in one run.".into()
        }
        Fact::MissesBoards { boards, output } => format!(
            "Each board passes alone, but given {boards} it {}. It must read every board, and \
             print each answer on a line of its own.",
            match output {
                Some(output) => format!("prints `{}`", one_line(output, 50)),
                None => "answers only the first".into(),
            }
        ),
        Fact::SlowTogether { boards } => {
            format!("Each of these {boards} boards passes alone, but together they are too much.")
        }
        Fact::NeverEnds => "It runs out of time or memory even where three rolls win. Look for a \
            loop or a recursion that never ends, a search of every path, or a wait for more input."
            .into(),
        Fact::SlowOnLargeBoards { side } => format!(
            "It finishes a 3 × 3 board, but not a {side} × {side} one that a single roll wins. So \
             a short route does not keep its work small."
        ),
        Fact::SlowOnLongRoutes { usual, limit, slow, tried } => format!(
            "It takes {} ms where three rolls win, but over {} ms on {slow} of {tried} long routes \
             with no loop in them. Look for squares that are searched from more than once.",
            usual.as_millis(),
            limit.as_millis()
        ),
        Fact::SlowOnSnakeLoops { limit, slow, tried } => format!(
            "It is quick on long routes, but takes over {} ms on {slow} of {tried} boards where \
             short snakes feed each other. Look for a jump's end that is searched from again.",
            limit.as_millis()
        ),
        Fact::SlowHere { rolls } => format!(
            "It finishes where three rolls win, but not on this board, which has {}. Look for a \
             loop that makes no progress here, or for squares that are searched from more than once.",
            rolls.map_or("no route".into(), |rolls| format!("a route of {}", counted(rolls as usize, "roll")))
        ),
        Fact::Seen(event) => runs::sentences(event, finding),
        Fact::Flawed(flaw) => flaws::sentence(flaw),
        Fact::Mended { remedy, others, passes } => {
            let also = match (finding.other_changes(), others) {
                (_, 0) => String::new(),
                (Some(lines), _) if finding.changed.len() == *others => format!("and {lines}, "),
                (_, 1) => "and the other fault mended, ".into(),
                _ => "and the other faults mended, ".into(),
            };
            let result = match passes {
                Some(boards) => format!("{also}your program passes all {boards} boards tried"),
                None => "it does better, but still fails some boards".into(),
            };
            match remedy {
                Remedy::Changes(part) => format!("With a small change to `{part}`, {result}."),
                Remedy::OfKind if !finding.also_edited.is_empty() => {
                    format!("With a small change here and at {}, {result}.", lines(&finding.also_edited))
                }
                _ => format!("{}, {result}.", experiment(kind, remedy)),
            }
        }
    }
}

fn lines(numbers: &[usize]) -> String {
    match numbers {
        [line] => format!("line {line}"),
        [first, second] => format!("lines {first} and {second}"),
        _ => format!("{} other lines", numbers.len()),
    }
}

fn crash_advice(what: &str) -> &'static str {
    let is_about = |words: &str| words.split('|').any(|word| what.contains(word));
    if is_about("signed integer overflow") {
        " One way to get this is to add to a value that stands for \"not reached\"."
    } else if is_about("out of bounds|out-of-bounds|out of range|OutOfBounds|buffer-overflow") {
        " Check the array's size, how an index is worked out, and that it is tested before use."
    } else if is_about("For input string: \"\"") {
        " One way to get this is a `nextLine` after a `nextInt`, which reads the rest of that line."
    } else if is_about("'xrange'|'raw_input'") {
        " That name is Python 2's, and snl runs Python 3."
    } else if is_about("_ is not defined") {
        " That library is not to be had here. The site may well have it."
    } else {
        ""
    }
}

fn broken_rule(rule: Rule) -> (&'static str, &'static str) {
    match rule {
        Rule::SnakesAreCompulsory => {
            ("Too low", "a snake blocks the way. A roll onto a snake's head must end at its tail.")
        }
        Rule::LaddersAreCompulsory => {
            ("Too low", "a ladder costs rolls. A roll onto a ladder's foot must end at its top.")
        }
        Rule::OneSnakeMayHelp => {
            ("Too high", "every best route rides a snake. Going down one can save rolls.")
        }
        Rule::TwoSnakesMayHelp => (
            "Too high",
            "every best route rides two snakes. One ride is found, but there is no limit to how \
             many may help.",
        ),
        Rule::OneJumpPerRoll => (
            "Wrong",
            "a jump ends on another's start. A roll takes one jump only, and resting on a square \
             is not the same as landing on it.",
        ),
        Rule::GoalMayBeUnreachable => ("Wrong", "there is no route. The answer there is -1."),
    }
}

fn answer(board: &Board, outcome: &Outcome, number: Option<i64>) -> String {
    let (expected, needs) = (printed(fewest_rolls(board)), needs(board));
    match number {
        None if outcome.verdict == Verdict::OutputLimit => {
            format!("It goes {}, where a judge wants one number.", outcome.reason)
        }
        None if decode(&outcome.stdout).trim().is_empty() => {
            format!("It ends well on this board, but prints nothing.{needs}")
        }
        None => format!(
            "It prints `{}`, where a judge wants only `{expected}`.",
            one_line(&outcome.stdout, 50)
        ),
        Some(actual) if expected == -1 => format!(
            "It answers {actual}, but no route reaches the last square, so the answer is -1."
        ),
        Some(-1) if expected == 1 => format!("It answers -1, but one roll wins.{needs}"),
        Some(-1) => format!("It answers -1, but {expected} rolls win.{needs}"),
        Some(actual @ ..=0) => format!(
            "No board is won in {actual} rolls. Check that the last square is reached, and its distance set."
        ),
        Some(actual) if actual < expected => {
            let is_reached = |rolls: &Option<u32>| rolls.is_some_and(|it| i64::from(it) <= actual);
            let farthest = distances(board).iter().rposition(is_reached).unwrap_or(1);
            format!(
                "By the rules, no piece gets past {farthest} in {}.",
                counted(actual as usize, "roll")
            )
        }
        Some(actual) => format!("It answers {actual}, but {expected} will do.{needs}"),
    }
}

fn needs(board: &Board) -> String {
    let mut taken = Vec::from_iter(needed_jumps(board).iter().map(|jump| format!("the {jump}")));
    if taken.len() > 5 {
        taken.splice(4.., [format!("{} more", taken.len() - 4)]);
    }
    match taken[..] {
        [] => String::new(),
        _ => format!(" Every best route takes {}.", taken.join(", then ")),
    }
}

fn experiment(kind: Kind, remedy: &Remedy) -> &'static str {
    match (remedy, kind) {
        (Remedy::DropsCalls, _) => {
            "With a call skipped whenever its square was reached before in as few rolls"
        }
        (Remedy::KeepsAndDoesNotQueue, _) => {
            "With the smaller count kept and the square not queued again"
        }
        (Remedy::MarksLandingsApart, _) => {
            "With the squares that are landed on marked apart from those that are rested on"
        }
        (Remedy::TakesTheLeast, _) => "With the smallest entry taken first",
        (Remedy::PutsInFront, _) => "With that square put at the front",
        (Remedy::KeepsAll, _) => "With every entry kept",
        (Remedy::EmptiesCache, _) => "With those results forgotten for each board",
        (_, Kind::WrongTest) => {
            "With a square let in again when it is reached in fewer rolls than at first"
        }
        (_, Kind::QueuesAgain) => "With the repeats dropped",
        (_, Kind::Overwrites) => "With each such store skipped",
        (_, Kind::WrongOrder) => "With the oldest entry taken first",
        (_, Kind::StopsEarly) => "With the loop run until nothing changes",
        (_, Kind::RestsOnJump) => "With each jump taken that a roll lands on",
        (_, Kind::MisreadsRows) => {
            "With the rows read from the bottom up, in turns from left and right"
        }
        (_, Kind::KeepsState) => "With this variable set anew for each board",
        (_, Kind::ExtraOutput) => "Without the extra text that this line prints",
        (_, Kind::MissesBoards) => "With a line end after each answer",
        (_, Kind::MixesLevels) => "With one roll counted for all the squares that wait together",
        (_, Kind::MissesSnakeRide) => "With this jump taken, and not skipped",
        _ => "With a small change here",
    }
}
