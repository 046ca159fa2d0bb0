//! Writes one copy of a source file that holds many changes, and picks among them at run time.
//!
//! The copy also counts its steps, so that an endless loop ends soon and at the same place on any
//! machine, and can log what it does.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use syntax::{Node, Role, Spelling};

use super::switches::{Gap, Switched, change_pick, slot_pick};
use crate::changes::{Anatomy, Changes, Code, Edit, Layout, Step, apply, callee, recurses};
use crate::trace::{Act, Watch};

/// The picks that turn the watches on: those of the stores, which tell whether a sweep changes
/// anything, and all the others.
pub(super) const WATCHING: [usize; 2] = [0, 1];
/// The steps that one round counts for, where it may work out a whole level of a search unseen.
const LEVEL: &str = "40";

/// Each piece of a copy opens with a label, so that one that the compiler refuses can be left out.
pub(super) fn label_at(copy: &str, line: usize) -> Option<&str> {
    let above = Vec::from_iter(copy.lines().take(line));
    above.iter().rev().find_map(|line| Some(line.strip_prefix("/*snl ")?.split_once("*/")?.0))
}

pub(super) fn change_label(change: usize) -> String {
    format!("change {change}")
}

pub(super) fn slot_label(slot: Node<'_>) -> String {
    format!("slot {}", slot.id())
}

pub(super) fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

/// Python's `from __future__` may follow one, and nothing else.
fn is_docstring(statement: Node<'_>) -> bool {
    statement.is(Role::Statement) && statement.parts().iter().all(|it| it.is(Role::Text))
}

/// Whether a `while` does all its work in comprehensions or arrows, which have no place to count steps.
fn hides_loops(each: Node<'_>) -> bool {
    let callees = each.find(Role::Call).filter_map(|it| callee(&it.call()?));
    let code = Vec::from_iter(each.body().into_iter().chain(callees).flat_map(Node::all));
    each.operator().is_some_and(|it| it.text() == "while")
        && code.iter().all(|it| !it.is(Role::Loop))
        && code.iter().any(|it| matches!(it.text(), "for" | "=>"))
}

struct Piece {
    span: Range<usize>,
    /// The code that it opens, closes or stands for.
    owner: Range<usize>,
    /// Among pieces in one place, those that close come first, from the inside out.
    order: isize,
    text: String,
}

struct Writer<'w, 'a> {
    layout: &'w Layout<'a>,
    spelling: Spelling,
    refused: &'w HashSet<String>,
    pieces: Vec<Piece>,
}

/// `forced` changes are always in effect, and push out whatever they overlap.
pub(super) fn write(
    changes: &Changes<'_>,
    anatomy: &Anatomy<'_>,
    switched: &[(usize, &Switched<'_>)],
    forced: &[usize],
    refused: &HashSet<String>,
) -> Option<String> {
    let (layout, steps) = (&changes.layout, forced.iter().flat_map(|&it| &changes.list[it].steps));
    let forced = &changes.edits(forced)?;
    let mut writer = Writer { layout, spelling: layout.spelling, refused, pieces: Vec::new() };
    writer.blocks_and_steps(anatomy.root);
    writer.watches(&changes.watches, forced);
    writer.switches(switched);

    let mut pieces = writer.pieces;
    // What opens some code and what closes it must go together.
    pieces.retain(|Piece { span, owner, .. }| {
        let places = [span.clone(), owner.start..owner.start, owner.end..owner.end];
        !forced.iter().any(|(edited, _)| places.iter().any(|place| overlap(edited, place)))
    });
    // Nothing may stand between a test and the one that has become its `else`.
    for step in steps {
        let Step::Else(test) = step else { continue };
        let above = test.earlier().first().map(|it| it.span());
        pieces.retain(|Piece { span, owner, .. }| {
            let is_after_above = Some(owner) == above.as_ref() && span.start == owner.end;
            !is_after_above && (*owner != test.span() || span.start != owner.start)
        });
    }
    pieces.extend(forced.iter().map(|(span, text)| Piece {
        span: span.clone(),
        owner: span.clone(),
        order: 0,
        text: text.clone(),
    }));
    pieces.sort_by_key(|piece| (piece.span.start, piece.span.end, piece.order));

    let imports = anatomy.root.children().take_while(|it| {
        (it.is(Role::Import) || is_docstring(*it)) && layout.closed_line(*it).is_some()
    });
    let top = imports.last().map_or(0, |last| last.span().start + last.text().trim_end().len());
    let (mut text, mut at) = (String::new(), top);
    for piece in pieces.iter().filter(|piece| piece.span.start >= top) {
        text.extend([layout.text.get(at..piece.span.start)?, &piece.text]);
        at = piece.span.end;
    }
    // A change of type may need another import.
    let of_imports = Vec::from_iter(forced.iter().filter(|it| it.0.start < top).cloned());
    let imports = apply(layout.text, 0..top, &of_imports)?;
    Some((layout.spelling.with_lab)(&imports, &(text + &layout.text[at..])))
}

impl Writer<'_, '_> {
    fn pick(&self, index: usize) -> String {
        format!("{}pick[{index}]", self.spelling.lab_prefix)
    }

    fn label(&self, label: &str) -> String {
        if self.spelling.is_indented { String::new() } else { format!("\n/*snl {label}*/ ") }
    }

    /// The copy gives every statement a line of its own.
    fn new_line(&self, statement: Node<'_>) -> String {
        let Some(first) = statement.parent().and_then(|block| block.parts().first().copied())
        else {
            return String::new();
        };
        format!(
            "\n{}{}",
            self.layout.indent(first),
            if self.layout.opens_line(first) { "" } else { " " }
        )
    }

    fn open(&mut self, node: Node<'_>, layer: usize, text: String) {
        let (at, order) = (node.span().start, (node.id() * 8 + layer + 1) as isize);
        self.pieces.push(Piece { span: at..at, owner: node.span(), order, text });
    }

    fn close(&mut self, node: Node<'_>, layer: usize, text: String) {
        let (at, order) = (node.span().end, -((node.id() * 8 + layer + 1) as isize));
        self.pieces.push(Piece { span: at..at, owner: node.span(), order, text });
    }

    /// Some lines under a condition, at the depth that `new_line` starts a line at.
    fn branch(&self, keyword: &str, condition: &str, body: &str, new_line: &str) -> String {
        match self.spelling.is_indented {
            true => format!("{} {condition}:{new_line} {body}", keyword.replace("else if", "elif")),
            false => format!("{keyword} ({condition}) {{ {body} }}"),
        }
    }

    fn code(&self, code: &Code, new_line: &str) -> String {
        let statement =
            [&*code.statement, if self.spelling.is_indented { "" } else { ";" }].concat();
        code.condition
            .as_ref()
            .map_or(statement.clone(), |it| self.branch("if", it, &statement, new_line))
    }

    /// Puts code before or after a statement, to be run if a pick is set.
    fn insert(
        &mut self,
        statement: Node<'_>,
        is_after: bool,
        label: &str,
        pick: Option<usize>,
        code: &Code,
    ) {
        let new_line =
            if self.spelling.is_indented { self.new_line(statement) } else { " ".to_owned() };
        let text = match pick.map(|pick| self.pick(pick) + " != 0") {
            Some(is_on) => {
                self.branch("if", &is_on, &self.code(code, &format!("{new_line} ")), &new_line)
            }
            None => self.code(code, &new_line),
        };
        let text = self.label(label) + &text;
        // JavaScript may do without its semicolons.
        let end = if self.spelling.is_indented || self.spelling.is_compiled { "" } else { ";" };
        match is_after {
            _ if self.refused.contains(label) => {}
            true => self.close(statement, 2, [end, &new_line, &text].concat()),
            false => self.open(statement, 2, text + &new_line),
        }
    }

    fn blocks_and_steps(&mut self, root: Node<'_>) {
        for node in root.all() {
            if self.spelling.is_indented {
                if node.is_statement() && node.is_in_block() && !self.layout.opens_line(node) {
                    self.open(node, 0, self.new_line(node));
                }
            } else if node.is_body()
                && !node.is(Role::Block)
                && !node.is_else_if()
                && !node.has(Role::Error)
            {
                self.open(node, 0, "{ ".to_owned());
                self.close(node, 0, " }".to_owned());
            }
            // A script often loops by handing a function to `forEach`.
            let may_repeat = || !self.spelling.is_compiled || recurses(node);
            if node.is(Role::Loop) || (node.is(Role::Function) && may_repeat()) {
                let first = node.body().and_then(|body| body.statements().first().copied());
                if let Some(first) = first
                    .filter(|it| it.is_statement() && (it.is_in_block() || !it.has(Role::Error)))
                {
                    let steps = (!self.spelling.is_compiled && hides_loops(node)).then_some(LEVEL);
                    let tick = Code::line(self.spelling.lab_call("tick", steps.as_slice()));
                    self.insert(first, false, &format!("step {}", first.id()), None, &tick);
                }
            }
        }
    }

    fn watches(&mut self, watches: &[Watch<'_>], forced: &[Edit]) {
        // One edit may take a variable's declaration away, and another put it further in.
        let is_undeclared = |watch: &Watch<'_>| {
            let is_edited = |it: Node<'_>| forced.iter().any(|edit| overlap(&edit.0, &it.span()));
            let mut declared = watch.values.iter().filter(|it| !watch.anchor.holds(**it));
            watch.anchor.is(Role::Loop)
                && is_edited(watch.anchor)
                && declared.any(|it| is_edited(*it))
        };
        for (index, watch) in watches.iter().enumerate().filter(|it| !is_undeclared(it.1)) {
            // A value that is merely at hand is likelier to be refused than the statement's own.
            let (label, values) = match format!("watch {index}") {
                label if self.refused.contains(&label) => {
                    (format!("bare {label}"), &watch.values[..watch.operands])
                }
                label => (label, &watch.values[..]),
            };
            let values = values.iter().map(|it| Spelling::fill(self.spelling.logged, &[it.text()]));
            let arguments = Vec::from_iter(
                [index + 1, watch.act.room()].map(|it| it.to_string()).into_iter().chain(values),
            );
            let function = if watch.act == Act::Gather { "see_each" } else { "see" };
            let mut see = Code::line(
                self.spelling
                    .lab_call(function, &Vec::from_iter(arguments.iter().map(String::as_str))),
            );
            // Most stores of a sweep change nothing, and would fill the log.
            if let (Act::Store, [first, second @ .., value]) =
                (watch.act, &watch.values[..watch.operands])
                && second.len() <= 1
            {
                let table =
                    watches.iter().position(|it| it.target == watch.target).unwrap_or(index) + 1;
                let number = |it: &Node<'_>| self.spelling.lab_call("number", &[it.text()]);
                let [a, b] = [first, second.first().unwrap_or(first)].map(number);
                // In a script, a place that a change has left unset must not end the run.
                let value = if self.spelling.is_compiled {
                    number(value)
                } else {
                    arguments[1 + watch.operands].clone()
                };
                see.condition =
                    Some(self.spelling.lab_call("changes", &[&table.to_string(), &a, &b, &value]));
            }
            self.insert(
                watch.anchor,
                watch.is_after,
                &label,
                Some(WATCHING[usize::from(watch.act != Act::Store)]),
                &see,
            );
        }
    }

    fn switches(&mut self, switched: &[(usize, &Switched<'_>)]) {
        let (mut slots, nothing) =
            (BTreeMap::new(), Code::line(if self.spelling.is_indented { "pass" } else { "" }));
        for &(change, ways) in switched {
            let (label, pick) = (change_label(change), change_pick(change));
            for (slot, code) in &ways.slots {
                let is_picked = format!("{} == {}", self.pick(slot_pick(*slot)), change + 1);
                let [_, swaps] = &mut slots.entry(slot.id()).or_insert((*slot, [vec![], vec![]])).1;
                swaps.push((self.label(&label), is_picked, code.clone()));
            }
            for (slot, condition) in &ways.guards {
                let Spelling { and, not, .. } = self.spelling;
                let is_skipped = format!("{} != 0 {and} {not}({condition})", self.pick(pick));
                let [guards, _] =
                    &mut slots.entry(slot.id()).or_insert((*slot, [vec![], vec![]])).1;
                guards.push((self.label(&label), is_skipped, nothing.clone()));
            }
            for gap in &ways.gaps {
                match gap {
                    Gap::Before(statement, code) => {
                        self.insert(*statement, false, &label, Some(pick), code)
                    }
                    Gap::After(statement, code) => {
                        self.insert(*statement, true, &label, Some(pick), code)
                    }
                    Gap::Around(each) => {
                        let again = format!(
                            "{} != 0 && {}",
                            self.pick(pick),
                            self.spelling.lab_call("sweep", &[])
                        );
                        self.open(*each, 3, "do { ".to_owned());
                        self.close(*each, 3, format!("{} }} while ({again});", self.label(&label)));
                    }
                }
            }
        }
        for (slot, [guards, swaps]) in slots.into_values() {
            let is_unpicked = format!("{} == 0", self.pick(slot_pick(slot)));
            let own = (self.label(&slot_label(slot)), is_unpicked, Code::line(slot.text()));
            let ways = [guards, vec![own], swaps].concat();
            let text = if slot.is_statement() {
                self.statement_slot(slot, &ways)
            } else {
                self.value_slot(&ways)
            };
            self.pieces.push(Piece { span: slot.span(), owner: slot.span(), order: 0, text });
        }
    }

    /// Each way has its label, the test that picks it, and its code.
    fn statement_slot(&self, slot: Node<'_>, ways: &[(String, String, Code)]) -> String {
        let new_line = if self.spelling.is_indented { self.new_line(slot) } else { " ".to_owned() };
        let branches = ways.iter().enumerate().map(|(index, (label, is_picked, code))| {
            let (keyword, code) = (
                if index == 0 { "if" } else { "else if" },
                self.code(code, &format!("{new_line} ")),
            );
            // With a last `else`, the compiler knows that one of them runs.
            match index + 1 == ways.len() && !self.spelling.is_indented {
                true => format!("{label}else {{ {code} }}"),
                false => label.clone() + &self.branch(keyword, is_picked, &code, &new_line),
            }
        });
        Vec::from_iter(branches).join(&new_line)
    }

    fn value_slot(&self, ways: &[(String, String, Code)]) -> String {
        let choice =
            ways.iter().rev().fold(None, |rest: Option<String>, (label, is_picked, code)| {
                let value = format!("({})", code.statement);
                Some(
                    label.clone()
                        + &rest.map_or(value.clone(), |rest| {
                            (self.spelling.choice)(is_picked, &value, &rest)
                        }),
                )
            });
        format!("({})", choice.unwrap_or_default())
    }
}
