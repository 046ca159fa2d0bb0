const fs = require("fs");
let input = fs.readFileSync(0).toString().trim().split("\n").map(v => v.split(" ").map(Number));
// let input = fs.readFileSync("./test.txt").toString().trim().split("\n");

function solution(input) {
    const [n, m] = input[0];
    const ladder = new Map(input.slice(1, n + 1));
    const snake = new Map(input.slice(n + 1, m + 1));
    const seen = Array(101).fill(false);
    const queue = [{ at: 0, rolls: 0 }];

    while (queue.length) {
        const { at, rolls } = queue.shift();
        if (at === 100) return rolls;

        for (let i = 1; i < 7; i++) {
            let next = at + i;
            if (next > 100) continue;
            next = ladder.get(next) ?? snake.get(next) ?? next;
            if (!seen[next]) {
                seen[next] = true;
                queue.push({ at: next, rolls: rolls + 1 });
            }
        }
    }
}

console.log(solution(input));
