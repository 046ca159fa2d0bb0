//! Runs a LeetCode solution on each matrix of stdin. `OUTPUT_PATH` gets each answer and its time.

use std::io::{self, Write};
use std::time::Instant;
use std::{env, fs};

pub fn run(solve: fn(Vec<Vec<i32>>) -> i32) -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let mut answers = fs::File::create(env::var_os("OUTPUT_PATH").unwrap_or_default())?;
    for line in input.lines() {
        let cells = |row: &str| row.split(',').filter_map(|cell| cell.parse().ok()).collect();
        let board = line.trim_matches(['[', ']']).split("],[").map(cells).collect();
        let started = Instant::now();
        let answer = solve(board);
        let micros = started.elapsed().as_micros();
        answers.write_all(format!("{answer}\t{micros}\n").as_bytes())?;
    }
    Ok(())
}
