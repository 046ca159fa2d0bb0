const fs = require('fs');
const path = process.platform === 'linux' ? 0 : './input.txt';
const [[N, M], ...rest] = fs
  .readFileSync(path, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.trim().split(' ').map(Number));

const DICE = [1, 2, 3, 4, 5, 6];
const ladders = new Map(rest.slice(0, N));
const snakes = new Map(rest.slice(N, M));

const land = (pos) => ladders.get(pos) ?? snakes.get(pos) ?? pos;

function solution() {
  let positions = new Set([1]);
  let turn = 1;

  while (!positions.has(100)) {
    positions = new Set(
      [...positions]
        .flatMap((pos) => DICE.map((d) => pos + d))
        .filter((pos) => pos <= 100)
        .map(land)
    );
    turn += 1;
  }
  return turn;
}

console.log(solution());
