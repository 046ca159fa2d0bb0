const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

let data = [];
rl.on('line', function (line) {
    if (line.trim() !== '') data.push(line.trim().split(' ').map(el => parseInt(el)));
}).on('close', function () {
    const [n, m] = data.shift();
    const ladders = data.slice(0, n);
    const snakes = data.slice(n, m);

    const board = Array.from({ length: 101 }, (_, i) => i);
    ladders.forEach(([x, y]) => { board[x] = y; });
    snakes.forEach(([u, v]) => { board[u] = v; });

    const visited = Array(101).fill(false);
    const queue = [[1, 0]];
    visited[1] = true;
    while (queue.length) {
        const [cur, cnt] = queue.shift();
        if (cur === 100) {
            console.log(cnt);
            break;
        }
        for (let i = 1; i <= 6; i++) {
            if (cur + i > 100) break;
            const next = board[cur + i];
            if (!visited[next]) {
                visited[next] = true;
                queue.push([next, cnt + 1]);
            }
        }
    }
    process.exit();
});
