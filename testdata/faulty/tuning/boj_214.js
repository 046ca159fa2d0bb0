const [, ...jumps] = require('fs')
  .readFileSync(0, 'utf-8')
  .trim()
  .split('\n')
  .map((row) => row.trim().split(' ').map(Number));

const solution = (jumps) => {
  const portal = new Map(jumps);
  const reached = Array(101).fill(false);
  reached[1] = true;

  let turns = 0;
  while (!reached[100]) {
    turns += 1;
    reached.forEach((ok, square) => {
      if (!ok) return;
      [1, 2, 3, 4, 5, 6]
        .map((pips) => square + pips)
        .filter((to) => to <= 100)
        .forEach((to) => {
          reached[portal.get(to) || to] = true;
        });
    });
  }
  return turns;
};

console.log(solution(jumps));
