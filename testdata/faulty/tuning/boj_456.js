const fs = require("fs");
// const input = fs.readFileSync("./예제.txt").toString().trim().split("\n");
const input = fs.readFileSync(0).toString().trim().split("\n");

const [N, M] = input[0].split(" ").map(Number);
const warp = new Map();
for (let i = 1; i < N + M; i++) {
  const [from, to] = input[i].split(" ").map(Number);
  warp.set(from, to);
}

// turn번 던져서 갈 수 있는 칸들
function spread(cells) {
  const ret = new Set(cells);
  cells.forEach((c) => {
    for (let dice = 1; dice < 6; dice++) {
      const t = c + dice;
      if (t > 100) break;
      ret.add(warp.get(t) || t);
    }
  });
  return ret;
}

let cells = new Set([1]);
let turn = 0;
while (!cells.has(100) && turn < 100) {
  cells = spread(cells);
  turn++;
}
console.log(turn);
