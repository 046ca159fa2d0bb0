const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M] = input.shift().split(' ').map(Number);
const pairs = input.map((line) => line.trim().split(' ').map(Number));

const ladders = new Map(pairs.slice(0, N));
const snakes = new Map(pairs.slice(N, M));

const land = (x) => ladders.get(x) || snakes.get(x) || x;

// turn번 굴려서 있을 수 있는 칸들
let positions = new Set([1]);
let turn = 0;

while (!positions.has(100)) {
  const next = new Set();
  positions.forEach((p) => {
    [1, 2, 3, 4, 5, 6]
      .map((d) => p + d)
      .filter((x) => x <= 100)
      .forEach((x) => next.add(land(x)));
  });
  positions = next;
  turn += 1;
}

console.log(turn);
