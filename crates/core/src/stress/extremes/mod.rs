//! Boards on which a queue, a level or a count grows as large as is known, and decides the answer.
//! `cargo xtask extremes` searches for them and writes the text files here, one input a line.

mod bounded;
mod climb;

use std::sync::LazyLock;

use bounded::{Method, Table};
use climb::{broken_limits, climb};
use rand::SeedableRng;
use rayon::prelude::*;

use super::draft::Rng;
use crate::{Board, Options, Problem, read};

/// Each round starts a method from the best board that any has found for it.
const ROUNDS: u64 = 3;

impl Problem {
    /// Legal boards that break a short queue, a narrow beam, or a cap on rewinds or requeues, at
    /// limits that the suite does not.
    pub fn extremes(self) -> &'static [Board] {
        type Boards = LazyLock<Vec<Board>>;
        static BOJ: Boards = Boards::new(|| Problem::Boj.read_lines(include_str!("boj.txt")));
        static LEETCODE: Boards =
            Boards::new(|| Problem::LeetCode.read_lines(include_str!("leetcode.txt")));
        static HACKERRANK: Boards =
            Boards::new(|| Problem::HackerRank.read_lines(include_str!("hackerrank.txt")));
        match self {
            Problem::Boj => &BOJ,
            Problem::LeetCode => &LEETCODE,
            Problem::HackerRank => &HACKERRANK,
        }
    }

    fn read_lines(self, text: &str) -> Vec<Board> {
        let options = Options { format: Some(self.format()), ..Options::default() };
        let board = |line| Some(read(line, options).ok()?.next()?.ok()?.board);
        text.lines().map(|line| board(line).expect("the extremes are written by xtask")).collect()
    }

    /// Searches for [`extremes`](Self::extremes), starting from the suite and the legal boards of
    /// `known`. Each climb tries `steps` changes. The result depends on nothing else.
    pub fn search_extremes(self, known: &[Board], seed: u64, steps: u32) -> Vec<Board> {
        let (methods, suite) = (Method::all(), self.suite_boards());
        let mut pool = suite.clone();
        pool.extend(known.iter().filter(|board| self.allows(board)).cloned());
        let squares = self.constraints().sides.end().pow(2);
        for round in 0..ROUNDS {
            // A climb keeps the size of its board, so it starts from the largest.
            let mut starts = pool.clone();
            starts.retain(|board| board.rules().squares() == squares);
            pool.par_extend(methods.par_iter().enumerate().filter_map(|(index, &method)| {
                let mut rng = Rng::seed_from_u64(seed ^ (round << 56 | (index as u64) << 48));
                climb(self, method, &starts, steps, &mut rng)
            }));
        }
        cover(&methods, &pool, suite.len())
    }

    /// The name of each bounded method, and the limit up to which the suite and `extremes` break
    /// it at every one.
    pub fn limits_broken(self, extremes: &[Board]) -> Vec<(String, usize)> {
        let tables = Vec::from_iter(extremes.iter().chain(&self.suite_boards()).map(Table::new));
        let reach = |method: Method| {
            let answers = Vec::from_iter(tables.iter().map(|table| method.unbounded(table).answer));
            let is_broken = |&limit: &usize| {
                tables
                    .iter()
                    .zip(&answers)
                    .any(|(table, &right)| method.run(table, limit).answer != right)
            };
            (method.name(), (1..=method.ceiling()).take_while(is_broken).count())
        };
        Method::all().into_par_iter().map(reach).collect()
    }

    fn suite_boards(self) -> Vec<Board> {
        self.suite().into_iter().map(|case| case.board).collect()
    }
}

/// A few boards that, with the first `given` of the pool, break all that the pool does. One that
/// breaks a ring of 70 may spare a ring of 64, so each limit of each method counts.
fn cover(methods: &[Method], pool: &[Board], given: usize) -> Vec<Board> {
    let broken_by = |board| {
        let limits = |(index, &method)| {
            let limits = broken_limits(method, board).into_iter().enumerate();
            limits.filter(|limit| limit.1).map(move |limit| limit.0 * methods.len() + index)
        };
        Vec::from_iter(methods.iter().enumerate().flat_map(limits))
    };
    let broken: Vec<Vec<usize>> = pool.par_iter().map(broken_by).collect();
    let mut is_open = vec![true; broken.iter().flatten().max().map_or(0, |last| last + 1)];
    broken[..given].iter().flatten().for_each(|&pair| is_open[pair] = false);
    let mut chosen = Vec::new();
    loop {
        let gains = broken.iter().map(|pairs| pairs.iter().filter(|&&pair| is_open[pair]).count());
        let Some((1.., best)) = gains.zip(0..).max() else { return chosen };
        broken[best].iter().for_each(|&pair| is_open[pair] = false);
        chosen.push(pool[best].clone());
    }
}
