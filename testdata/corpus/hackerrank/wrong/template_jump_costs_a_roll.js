// bug: It treats a snake or ladder as an ordinary edge, so each jump costs an extra roll.
// true: too-high jump-costs-a-roll wrong-count:9
'use strict';
const fs = require('fs');

function quickestWayUp(ladders, snakes) {
    const adj = Array.from({ length: 101 }, (_, i) =>
        [1, 2, 3, 4, 5, 6].map(d => i + d).filter(x => x <= 100));
    for (const [a, b] of ladders.concat(snakes)) adj[a] = [b];
    const dist = Array(101).fill(-1), queue = [1];
    dist[1] = 0;
    for (const u of queue) {
        for (const v of adj[u]) {
            if (dist[v] !== -1) continue;
            dist[v] = dist[u] + 1;
            queue.push(v);
        }
    }
    return dist[100];
}

const lines = fs.readFileSync(0, 'utf8').split('\n');
const pairs = () => lines.splice(0, +lines.shift()).map(s => s.trim().split(' ').map(Number));
const ws = fs.createWriteStream(process.env.OUTPUT_PATH);
for (let t = +lines.shift(); t > 0; t--) ws.write(quickestWayUp(pairs(), pairs()) + '\n');
ws.end();
