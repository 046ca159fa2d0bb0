// bug: The range 1..6 leaves out the six, so the die has five faces.
// true: too-high no-route die-of-five
use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let n = board.len();
        let mut seen = vec![false; n * n];
        let mut q = VecDeque::new();
        q.push_back((0, 0));
        while let Some((pos, moves)) = q.pop_front() {
            if pos == n * n - 1 {
                return moves;
            }
            for p in (1..6).map(|d| pos + d).filter(|&p| p < n * n) {
                let col = if p / n % 2 == 0 { p % n } else { n - 1 - p % n };
                let v = board[n - 1 - p / n][col];
                let to = if v == -1 { p } else { v as usize - 1 };
                if !seen[to] {
                    seen[to] = true;
                    q.push_back((to, moves + 1));
                }
            }
        }
        -1
    }
}
