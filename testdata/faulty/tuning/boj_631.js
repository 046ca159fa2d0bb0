const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

const data = [];
rl.on('line', (l) => {
  if (l.trim() !== '') data.push(l.trim());
}).on('close', () => {
  console.log(solution(data));
  process.exit();
});

const solution = (rows) => {
  rows.shift();
  const shortcuts = {};
  for (const row of rows) {
    const [from, to] = row.split(' ');
    shortcuts[from] = to;
  }

  const visited = Array(101).fill(false);
  const queue = [{ pos: 1, rolls: 0 }];
  let head = 0;

  while (head < queue.length) {
    const { pos, rolls } = queue[head++];
    // 한 번만 더 굴리면 도착
    if (pos >= 94) return rolls + 1;

    for (let dice = 6; dice > 0; dice--) {
      let next = pos + dice;
      if (next > 100) continue;
      next = shortcuts[next] || next;
      if (visited[next]) continue;
      visited[next] = true;
      queue.push({ pos: next, rolls: rolls + 1 });
    }
  }
  return 0;
};
