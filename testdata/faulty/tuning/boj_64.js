const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

const rows = [];
rl.on('line', (line) => {
  if (line.trim()) rows.push(line.trim().split(' ').map((v) => +v));
}).on('close', () => {
  const board = Array.from({ length: 101 }, () => ({ to: 0, count: -1 }));
  rows.slice(1).forEach(([a, b]) => (board[a].to = b));

  const queue = [1];
  board[1].count = 0;
  while (queue.length !== 0) {
    const cur = queue.shift();
    for (let dice = 1; dice <= 6; dice += 1) {
      const next = board[cur + dice];
      if (!next || next.count !== -1) continue;
      next.count = board[cur].count + 1;
      // 뱀이나 사다리가 있는 칸
      if (next.to) {
        board[next.to].count = next.count;
        queue.push(next.to);
      } else {
        queue.push(cur + dice);
      }
    }
  }
  console.log(board[100].count);
  process.exit();
});
