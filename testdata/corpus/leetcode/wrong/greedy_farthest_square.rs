// bug: It always takes the roll that ends farthest along, and gives up with -1 after n*n rolls.
// true: misses-snake-ride misses-second-snake too-high no-route farthest-first
impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let n = board.len();
        let land = |s: usize| {
            let (r, c) = ((s - 1) / n, (s - 1) % n);
            let v = board[n - 1 - r][if r % 2 == 0 { c } else { n - 1 - c }];
            if v > 0 { v as usize } else { s }
        };
        let mut pos = 1;
        for rolls in 1..=n * n {
            pos = (pos + 1..=(pos + 6).min(n * n)).map(land).max().unwrap();
            if pos == n * n {
                return rolls as i32;
            }
        }
        -1
    }
}
