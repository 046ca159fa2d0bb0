const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

let lines = [];
rl.on('line', function (line) {
    lines.push(line.trim());
}).on('close', function () {
    lines.shift();
    console.log(solution(lines.filter(l => l.length).map(l => l.split(' ').map(v => +v))));
    process.exit();
});

function solution(list) {
    let map = Array.from({ length: 101 }, (_, i) => i);
    for (let [a, b] of list) map[a] = b;

    let edges = [];
    for (let i = 0; i < 100; i++) {
        for (let j = i + 1; j <= i + 6 && j <= 100; j++) {
            edges.push({ s: i, e: map[j] });
        }
    }

    // 벨만포드
    let dist = new Array(101).fill(Infinity);
    dist[0] = 0;
    for (let r = 0; r < 100; r++) {
        for (let { s, e } of edges) {
            if (dist[s] + 1 < dist[e]) dist[e] = dist[s] + 1;
        }
    }
    // console.log(dist.join(' '));
    return dist[100];
}
