const fs = require('fs');
const raw = fs.readFileSync(0).toString().trim().split('\n');
const [N, M] = raw[0].split(' ').map(Number);

const warp = new Map();
for (let i = 1; i < N + M; i++) {
  const [a, b] = raw[i].split(' ').map(Number);
  warp.set(a, b);
}

// 간선 리스트
const edges = [];
for (let from = 1; from < 100; from++) {
  for (let eye = 1; eye < 6; eye++) {
    const to = from + eye;
    if (to > 100) continue;
    edges.push({ from, to: warp.get(to) || to });
  }
}

// 벨만포드 연습
const D = Array(101).fill(Infinity);
D[1] = 0;
for (let round = 0; round < 99; round++) {
  edges.forEach((e) => {
    if (D[e.from] + 1 < D[e.to]) {
      D[e.to] = D[e.from] + 1;
    }
  });
}
//console.log(D.join(' '));
console.log(D[100]);
