const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M] = input[0].split(' ').map(Number);
const pairs = input.slice(1).map((line) => line.trim().split(' ').map(Number));

const ladders = new Map(pairs.slice(0, N));
const snakes = new Map(pairs.slice(N, M));
const DICE = [1, 2, 3, 4, 5, 6];

const land = (p) => ladders.get(p) || snakes.get(p) || p;

// 이번 턴에 서 있을 수 있는 칸들
let positions = new Set([1]);
let turn = 0;

while (!positions.has(100)) {
  positions = new Set(
    [...positions]
      .flatMap((p) => DICE.map((d) => p + d))
      .filter((p) => p <= 100)
      .map(land)
  );
  turn += 1;
}

console.log(turn);
