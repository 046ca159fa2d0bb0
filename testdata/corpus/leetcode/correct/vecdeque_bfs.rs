use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let n = board.len();
        let mut dist = vec![-1; n * n + 1];
        dist[1] = 0;
        let mut q = VecDeque::from([1usize]);
        while let Some(u) = q.pop_front() {
            for v in u + 1..=(u + 6).min(n * n) {
                let (r, c) = ((v - 1) / n, (v - 1) % n);
                let to = match board[n - 1 - r][if r % 2 == 0 { c } else { n - 1 - c }] {
                    -1 => v,
                    x => x as usize,
                };
                if dist[to] < 0 {
                    dist[to] = dist[u] + 1;
                    q.push_back(to);
                }
            }
        }
        dist[n * n]
    }
}
