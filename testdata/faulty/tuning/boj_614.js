const fs = require('fs');
const lines = fs.readFileSync(0, 'utf8').trim().split('\n');
const [N, M] = lines[0].split(' ').map(Number);

const portal = new Map();
lines.slice(1, 1 + N + M).forEach((line) => {
  const [a, b] = line.split(' ').map(Number);
  portal.set(a, b);
});

class PriorityQueue {
  constructor() {
    this.items = [];
  }
  push(item) {
    this.items.push(item);
    this.items.sort();
  }
  pop() {
    return this.items.shift();
  }
  get size() {
    return this.items.length;
  }
}

function dijkstra(start) {
  const done = new Set();
  const pq = new PriorityQueue();
  pq.push([0, start]);
  while (pq.size) {
    const [cost, cur] = pq.pop();
    if (cur === 100) return cost;
    if (done.has(cur)) continue;
    done.add(cur);
    for (const d of [1, 2, 3, 4, 5, 6]) {
      if (cur + d > 100) break;
      const next = portal.get(cur + d) ?? cur + d;
      if (!done.has(next)) pq.push([cost + 1, next]);
    }
  }
  return -1;
}

console.log(dijkstra(1));
