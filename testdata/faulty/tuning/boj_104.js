const readline = require('readline');
const rl = readline.createInterface({
    input: process.stdin,
    output: process.stdout
});

class Queue {
    constructor() {
        this.items = [];
        this.head = 0;
    }
    push(v) { this.items.push(v); }
    pop() { return this.items[this.head++]; }
    isEmpty() { return this.head === this.items.length; }
}

let lines = [];
rl.on('line', function (line) {
    if (line.trim() !== '') lines.push(line.trim().split(' ').map(el => parseInt(el)));
}).on('close', function () {
    let map = new Map(lines.slice(1));
    let visited = Array(101).fill(false);
    let q = new Queue();
    let answer = 0;

    q.push({ idx: 1, cnt: 0 });
    while (!q.isEmpty()) {
        let { idx, cnt } = q.pop();
        if (idx === 100) {
            answer = cnt;
            break;
        }
        for (let i = 1; i <= 6; i++) {
            let next = map.has(idx + i) ? map.get(idx + i) : idx + i;
            if (next <= 100 && !visited[next]) {
                visited[next] === true;
                q.push({ idx: next, cnt: cnt + 1 });
            }
        }
    }
    console.log(answer);
    process.exit();
});
