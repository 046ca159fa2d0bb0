let fs = require("fs");
let lines = fs.readFileSync("/dev/stdin", "utf8").trim().split("\n");

let n = parseInt(lines[0].split(" ")[0]);
let m = parseInt(lines[0].split(" ")[1]);
let ladders = lines.slice(1, n + 1);
let snakes = lines.slice(n + 1, m + 1);

let board = [];
for (let i = 0; i <= 100; i++) board.push(i);
for (let l of ladders.concat(snakes)) {
    let t = l.trim().split(" ");
    board[t[0]] = t[1];
}

function solution() {
    let visit = new Array(101).fill(0);
    let q = [[1, 0]];
    while (q.length > 0) {
        let [x, c] = q.shift();
        if (x == 100) return c;
        for (let d = 1; d < 7; d++) {
            let nx = x + d;
            if (nx <= 100 && !visit[nx]) {
                visit[nx] = 1;
                q.push([board[nx], c + 1]);
            }
        }
    }
}
console.log(solution());
