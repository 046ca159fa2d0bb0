const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [n, m] = lines[0].split(' ').map(Number);

const dest = Array.from({ length: 101 }, (_, i) => i);
lines.slice(1, n + m).forEach((line) => {
  const [from, to] = line.split(' ').map(Number);
  dest[from] = to;
});

// left[i]: rolls still needed when standing on i
const left = new Array(101).fill(Infinity);
left[100] = 0;

let changed = true;
while (changed) {
  changed = false;
  for (let i = 99; i >= 1; i -= 1) {
    const options = dest.slice(i + 1, i + 7).map((cell) => left[cell] + 1);
    const value = Math.min(...options);
    if (value < left[i]) {
      left[i] = value;
      changed = true;
    }
  }
}

console.log(left[1]);
