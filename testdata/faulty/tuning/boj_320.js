const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const exitOf = new Map();
const entryOf = new Map();
for (let i = 2; i < data.length; i += 2) {
  exitOf.set(data[i], data[i + 1]);
  entryOf.set(data[i + 1], data[i]);
}
const DICE = [1, 2, 3, 4, 5, 6];

const after = (s) =>
  DICE.map((d) => s + d).filter((p) => p <= 100).map((p) => exitOf.get(p) ?? p);

const before = (s) => {
  const landed = entryOf.get(s) ?? s;
  return DICE.map((d) => landed - d).filter((p) => p >= 1 && !exitOf.has(p));
};

const grow = (set, step) => new Set([...set, ...[...set].flatMap(step)]);

let head = new Set([1]);
let tail = new Set([100]);
let rolls = 0;
while (![...head].some((s) => tail.has(s))) {
  if (rolls % 2 === 0) head = grow(head, after);
  else tail = grow(tail, before);
  rolls++;
}
console.log(rolls);
