const lines = require("fs").readFileSync(0, "utf8").trim().split("\n").map((l) => l.split(" ").map(Number));
const [n, m] = lines.shift();

function solution(ladders, snakes) {
    const dist = new Array(101).fill(Infinity);
    const q = [1];
    let head = 0;
    dist[1] = 0;

    while (head < q.length) {
        const x = q[head++];
        for (const dx of [1, 2, 3, 4, 5, 6]) {
            const nx = x + dx;
            if (nx > 100) break;
            const end = ladders.get(nx) || snakes.get(nx);
            if (end) {
                dist[end] = Math.min(dist[end], dist[x] + 1);
                q.push(end);
            } else if (dist[nx] > dist[x] + 1) {
                dist[nx] = dist[x] + 1;
                q.push(nx);
            }
        }
    }
    return dist[100];
}

console.log(solution(new Map(lines.slice(0, n)), new Map(lines.slice(n, n + m))));
