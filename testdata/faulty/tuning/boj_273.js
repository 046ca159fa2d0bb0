const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M] = lines[0].split(' ').map(Number);
const portal = new Map();
for (let i = 1; i <= N + M; i++) {
  const [from, to] = lines[i].trim().split(' ');
  portal.set(Number(from), to);
}

const seen = new Set([1]);
let layer = [1];
let turn = 0;

// one pass per turn
while (layer.length > 0 && !seen.has(100)) {
  const nextLayer = [];
  layer.forEach((cell) => {
    [1, 2, 3, 4, 5, 6].forEach((eye) => {
      let next = cell + eye;
      if (next > 100) return;
      if (portal.has(next)) next = portal.get(next);
      if (seen.has(next)) return;
      seen.add(next);
      nextLayer.push(next);
    });
  });
  layer = nextLayer;
  turn++;
}

console.log(turn);
