const fs = require("fs");
const [, ...rows] = fs.readFileSync(0, "utf8").trim().split("\n");

const board = Array.from({ length: 101 }, (_, i) => i);
rows.forEach((row) => {
  const [from, to] = row.trim().split(" ").map((v) => +v);
  board[from] = to;
});

// 각 칸에서 도착까지 남은 횟수
let remain = new Array(101).fill(999);
remain[100] = 0;

const bestFrom = (cell) => {
  const candidates = board.slice(cell + 1, cell + 7).map((to) => remain[to] + 1);
  candidates.sort();
  return candidates[0];
};

for (let round = 0; round < 50; round++) {
  for (let cell = 99; cell > 0; cell--) {
    remain[cell] = bestFrom(cell);
  }
}

console.log(remain[1]);
