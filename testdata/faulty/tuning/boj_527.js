const [[n, m], ...arr] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map(v => v.trim().split(' ').map(v => +v));

class Queue {
  constructor() {
    this.items = [];
  }
  enqueue(v) {
    this.items.push(v);
  }
  dequeue() {
    return this.items.pop();
  }
  peek() {
    return this.items[0];
  }
  get size() {
    return this.items.length;
  }
}

const ladders = new Map(arr.slice(0, n));
const snakes = new Map(arr.slice(n, m));
const visited = Array(101).fill(false);

let answer = 0;
const q = new Queue();
q.enqueue({ pos: 1, count: 0 });
visited[1] = true;

while (q.size) {
  const { pos, count } = q.dequeue();
  if (pos === 100) {
    answer = count;
    break;
  }
  for (let i = 1; i < 7; i++) {
    // 사다리 -> 뱀 -> 일반 칸 순서로 확인
    const next = ladders.get(pos + i) ?? snakes.get(pos + i) ?? pos + i;
    if (next > 100 || visited[next]) continue;
    visited[next] = true;
    q.enqueue({ pos: next, count: count + 1 });
  }
}

console.log(answer);
