use std::collections::HashSet;

struct Solution;

impl Solution {
    pub fn snakes_and_ladders(mut board: Vec<Vec<i32>>) -> i32 {
        board.reverse();
        board.iter_mut().skip(1).step_by(2).for_each(|r| r.reverse());
        let flat = board.concat();
        let mut seen = HashSet::new();
        let mut level = vec![0];
        let mut rolls = 0;
        while !level.is_empty() {
            if level.contains(&(flat.len() - 1)) {
                return rolls;
            }
            level = level
                .iter()
                .flat_map(|&p| p + 1..flat.len().min(p + 7))
                .map(|p| if flat[p] > 0 { flat[p] as usize - 1 } else { p })
                .filter(|&p| seen.insert(p))
                .collect();
            rolls += 1;
        }
        -1
    }
}

fn main() {
    println!("{}", Solution::snakes_and_ladders(vec![vec![-1, -1], vec![-1, 3]]));
}
