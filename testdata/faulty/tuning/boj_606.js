const input = require('fs').readFileSync(0).toString().trim().split(/\s+/).map(Number);
let p = 0;
const n = input[p++];
const m = input[p++];

const state = {
  ladders: new Map(),
  snakes: new Map(),
  best: 17,
};

for (let i = 0; i < n; i++) {
  const x = input[p++];
  const y = input[p++];
  if (y - x > 6) state.ladders.set(x, y);
}
for (let i = 0; i < m; i++) {
  const u = input[p++];
  const v = input[p++];
  state.snakes.set(u, v);
}

const record = new Array(101).fill(Infinity);

function move(cell, count) {
  if (count >= state.best) return;
  if (count >= record[cell]) return;
  record[cell] = count;
  if (cell === 100) {
    state.best = count;
    return;
  }
  for (let dice = 6; dice >= 1; dice--) {
    const target = cell + dice;
    if (target > 100) continue;
    if (state.ladders.has(target)) move(state.ladders.get(target), count + 1);
    else if (state.snakes.has(target)) move(state.snakes.get(target), count + 1);
    else move(target, count + 1);
  }
}

move(1, 0);
// console.table(record);
console.log(state.best);
