const input = require("fs").readFileSync(0).toString().trim().split("\n");
const [N, M] = input[0].split(" ").map(Number);

const portal = new Map(
  input.slice(1, N + M).map((v) => v.split(" ").map(Number))
);

const DICE = [1, 2, 3, 4, 5, 6];

// 한 턴 뒤에 있을 수 있는 칸들
const step = (cells) =>
  new Set(
    [...cells]
      .flatMap((c) => DICE.map((d) => c + d))
      .filter((c) => c <= 100)
      .map((c) => portal.get(c) ?? c)
  );

function solution() {
  let now = new Set([1]);
  let answer = 0;
  while (!now.has(100)) {
    now = step(now);
    answer++;
  }
  return answer;
}

console.log(solution());
