const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M] = lines[0].split(' ').map(Number);

const jump = {};
for (let i = 1; i <= N + M; i++) {
  const [from, to] = lines[i].trim().split(' ');
  jump[from] = to;
}

let current = new Set([1]);
let rolls = 0;

while (!current.has(100)) {
  const next = new Set();
  current.forEach((pos) => {
    [1, 2, 3, 4, 5, 6].forEach((eye) => {
      const p = pos + eye;
      if (p <= 100) next.add(jump[p] || p);
    });
  });
  current = next;
  rolls += 1;
}

console.log(rolls);
