const input = require("fs").readFileSync(0, "utf8").toString().trim().split("\n");
// const input = require("fs").readFileSync("./예제.txt").toString().trim().split("\n");
const [N, M] = input[0].split(" ").map(Number);
const toPair = (s) => s.trim().split(" ").map(Number);

const ladder = new Map(input.slice(1, N).map(toPair));
const snake = new Map(input.slice(N + 1, N + M + 1).map(toPair));

function solution() {
  let now = new Set([1]);
  let turn = 0;

  while (!now.has(100)) {
    const next = new Set();
    now.forEach((p) => {
      for (let d = 1; d <= 6; d++) {
        const np = p + d;
        if (np > 100) break;
        if (ladder.has(np)) {
          next.add(ladder.get(np)); // 사다리 타기
          break;
        }
        next.add(snake.get(np) || np);
      }
    });
    now = next;
    turn += 1;
  }
  return turn;
}

console.log(solution());
