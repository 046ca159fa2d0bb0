// bug: Squares are counted from 0 but jump destinations are not converted, so jumps end one square too far and a ladder to the last square panics.
// true: crash unreachable too-low too-high no-route
// line: 19
impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let mut flat = Vec::new();
        for (i, mut row) in board.into_iter().rev().enumerate() {
            if i % 2 == 1 {
                row.reverse();
            }
            flat.extend(row);
        }
        let mut dist = vec![-1; flat.len()];
        dist[0] = 0;
        let mut q = std::collections::VecDeque::from(vec![0]);
        while let Some(u) = q.pop_front() {
            for i in u + 1..flat.len().min(u + 7) {
                let v = if flat[i] == -1 { i } else { flat[i] as usize };
                if dist[v] == -1 {
                    dist[v] = dist[u] + 1;
                    q.push_back(v);
                }
            }
        }
        dist[flat.len() - 1]
    }
}
