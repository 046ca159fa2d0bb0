const fs = require("fs");
const input = fs.readFileSync(0).toString().trim().split("\n");

const [N, M] = input[0].split(" ").map(Number);
const jump = {};

for (let i = 1; i <= N + M; i++) {
  const [from, to] = input[i].trim().split(" ");
  jump[from] = to;
}

function solution() {
  let current = new Set([1]);
  let turn = 0;

  // turn번 굴려서 있을 수 있는 칸들
  while (!current.has(100) && current.size > 0) {
    const next = new Set();
    current.forEach((pos) => {
      for (let dice = 1; dice <= 6; dice++) {
        const np = pos + dice;
        if (np > 100) continue;
        next.add(jump[np] || np);
      }
    });
    current = next;
    turn++;
  }
  return turn;
}

console.log(solution());
