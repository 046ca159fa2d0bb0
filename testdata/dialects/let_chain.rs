use std::collections::HashMap;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let jumps: HashMap<_, _> = numbers[2..].chunks(2).map(|pair| (pair[0], pair[1])).collect();
    let (mut rolls, mut queue, mut next) = (HashMap::from([(1, 0)]), vec![1], 0);
    while let Some(&at) = queue.get(next)
        && at != 100
    {
        for landed in at + 1..=100.min(at + 6) {
            let to = *jumps.get(&landed).unwrap_or(&landed);
            if !rolls.contains_key(&to) {
                rolls.insert(to, rolls[&at] + 1);
                queue.push(to);
            }
        }
        next += 1;
    }
    println!("{}", rolls[&100]);
}
