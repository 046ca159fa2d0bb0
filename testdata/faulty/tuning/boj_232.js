const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });

const input = [];
rl.on("line", (line) => {
    if (line.trim()) input.push(line.trim().split(" ").map((v) => +v));
}).on("close", () => {
    console.log(solution(input.slice(1)));
});

function solution(pairs) {
    const teleport = new Map(pairs);
    const seen = Array(101).fill(false);
    const todo = [{ pos: 1, count: 0 }];
    seen[1] = true;

    while (todo.length > 0) {
        const { pos, count } = todo.pop();
        if (pos === 100) return count;

        for (let i = pos + 1; i <= Math.min(pos + 6, 100); i++) {
            const to = teleport.has(i) ? teleport.get(i) : i;
            if (seen[to]) continue;
            seen[to] = true;
            todo.push({ pos: to, count: count + 1 });
        }
    }
}
