use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    fn land(board: &[Vec<i32>], s: usize) -> usize {
        let n = board.len();
        let (r, c) = ((s - 1) / n, (s - 1) % n);
        let v = board[n - r - 1][if r & 1 == 1 { n - c - 1 } else { c }];
        if v == -1 { s } else { v as usize }
    }

    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let goal = board.len().pow(2);
        let mut done = vec![false; goal + 1];
        let mut heap = BinaryHeap::new();
        heap.push((Reverse(0), 1));
        while let Some((Reverse(d), s)) = heap.pop() {
            if s == goal {
                println!("reached {} in {}", s, d);
                return d;
            }
            if !std::mem::replace(&mut done[s], true) {
                for t in (s + 1..=s + 6).filter(|&t| t <= goal) {
                    heap.push((Reverse(d + 1), Self::land(&board, t)));
                }
            }
        }
        -1
    }
}
