const fs = require('fs');
const [[n, m], ...rest] = fs
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((l) => l.trim().split(' ').map(Number));

const dest = Array.from({ length: 101 }, (_, i) => i);
rest.forEach(([a, b]) => (dest[a] = b));

const dp = new Array(101).fill(Infinity);
dp[1] = 0;

const update = () => {
  for (let i = 2; i <= 100; i++) {
    for (let j = Math.max(1, i - 6); j < i; j++) {
      dp[dest[i]] = Math.min(dp[dest[i]], dp[j] + 1);
    }
  }
};

update();
// 뱀 타고 내려간 칸 반영
update();

console.log(dp[100]);
