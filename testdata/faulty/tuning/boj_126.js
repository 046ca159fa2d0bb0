const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });

const lines = [];
rl.on("line", (line) => lines.push(line.trim())).on("close", () => {
    const [n, m] = lines[0].split(" ").map((v) => +v);
    const jumps = new Map();
    for (let i = 1; i < n + m; i++) {
        const [a, b] = lines[i].split(" ").map((v) => +v);
        jumps.set(a, b);
    }
    console.log(solution(jumps));
});

const solution = (jumps) => {
    const seen = new Set([1]);
    const queue = [{ pos: 1, cnt: 0 }];

    while (queue.length) {
        const { pos, cnt } = queue.pop();
        if (pos === 100) return cnt;

        [1, 2, 3, 4, 5, 6].forEach((eye) => {
            const next = jumps.get(pos + eye) ?? pos + eye;
            if (next > 100 || seen.has(next)) return;
            seen.add(next);
            queue.push({ pos: next, cnt: cnt + 1 });
        });
    }
};
