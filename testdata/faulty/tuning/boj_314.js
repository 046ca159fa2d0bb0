const fs = require('fs');
// const path = './input.txt';
const lines = fs.readFileSync(0, 'utf8').trim().split('\n');
const [N, M] = lines.shift().split(' ').map(Number);

const warp = {};
lines.forEach((line) => {
  const [from, to] = line.trim().split(' ');
  warp[from] = to;
});

const DICE = [1, 2, 3, 4, 5, 6];
const roll = (pos) =>
  DICE.map((d) => pos + d)
    .filter((p) => p <= 100)
    .map((p) => warp[p] || p);

function solution() {
  let here = new Set([1]);
  let turn = 0;
  while (!here.has(100)) {
    here = new Set([...here].flatMap(roll));
    turn += 1;
    // console.log(turn, here);
  }
  return turn;
}

console.log(solution());
