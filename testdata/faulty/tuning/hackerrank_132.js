const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(x => parseInt(x));
let at = 0;
const nextInt = () => data[at++];

const LAST = 100;
const MAX_ROLLS = Math.ceil((LAST - 1) / 6);

const readPairs = () => Array.from({ length: nextInt() }, () => [nextInt(), nextInt()]);

const quickestWayUp = (ladders, snakes) => {
  const hop = Object.fromEntries([...ladders, ...snakes]);
  // can[r][s] -> able to stand on s after exactly r rolls
  const can = [Array(LAST + 1).fill(false)];
  can[0][1] = true;

  for (let r = 1; r <= MAX_ROLLS; r++) {
    const row = Array(LAST + 1).fill(false);
    can[r - 1].forEach((ok, s) => {
      if (!ok) return;
      [1, 2, 3, 4, 5, 6]
        .map(d => s + d)
        .filter(t => t <= LAST)
        .forEach(t => { row[hop[t] ?? t] = true; });
    });
    can.push(row);
  }
  return can.findIndex(row => row[LAST]);
};

for (let t = nextInt(); t > 0; t--) {
  const l = readPairs();
  const s = readPairs();
  console.log(quickestWayUp(l, s));
}
