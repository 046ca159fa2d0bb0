const fs = require("fs");
const filePath = process.platform === "linux" ? 0 : "./input.txt";
const input = fs.readFileSync(filePath).toString().trim().split("\n");

const [N, M] = input.shift().split(" ").map(Number);
const portal = {};

input.forEach((line) => {
  const [from, to] = line.trim().split(" ");
  portal[from] = to;
});

const DICE = [1, 2, 3, 4, 5, 6];

// 한 턴 뒤에 있을 수 있는 칸들
const nextTurn = (cells) => [
  ...new Set(
    cells
      .flatMap((c) => DICE.map((d) => c + d))
      .filter((c) => c <= 100)
      .map((c) => portal[c] || c)
  ),
];

function solution() {
  let cells = [1];
  let turn = 0;
  while (!cells.includes(100)) {
    cells = nextTurn(cells);
    turn += 1;
    // console.log(turn, cells);
  }
  return turn;
}

console.log(solution());
