'use strict';

const fs = require('fs');

let inputString = '';
let currentLine = 0;

process.stdin.on('data', chunk => { inputString += chunk; });
process.stdin.on('end', () => {
  inputString = inputString.split('\n');
  main();
});

const readLine = () => inputString[currentLine++];

function quickestWayUp(ladders, snakes) {
  const board = Array.from({ length: 100 }, (_, i) => i);
  [...ladders, ...snakes].forEach(([from, to]) => {
    board[from - 1] = to;
  });

  const seen = new Set([0]);
  const queue = [{ cell: 0, rolls: 0 }];
  while (queue.length) {
    const { cell, rolls } = queue.shift();
    if (cell === 99) return rolls;
    for (const next of board.slice(cell + 1, cell + 7)) {
      if (seen.has(next)) continue;
      seen.add(next);
      queue.push({ cell: next, rolls: rolls + 1 });
    }
  }
  return -1;
}

function readPairs() {
  const count = parseInt(readLine(), 10);
  return Array.from({ length: count }, () => readLine().trim().split(' ').map(Number));
}

function main() {
  const ws = fs.createWriteStream(process.env.OUTPUT_PATH);
  const t = parseInt(readLine(), 10);
  for (let tItr = 0; tItr < t; tItr++) {
    const ladders = readPairs();
    const snakes = readPairs();
    ws.write(quickestWayUp(ladders, snakes) + '\n');
  }
  ws.end();
}
