const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");

const solution = (rows) => {
  const jumps = new Map(rows.slice(1).map((r) => r.trim().split(" ").map(Number)));
  const dice = [1, 2, 3, 4, 5, 6];
  let left = Array(101).fill(999);
  left[100] = 0;

  for (let t = 0; t < 100; t++) {
    left = left.map((old, cell) => {
      if (cell === 0 || cell === 100) return old;
      const candidates = dice
        .map((d) => cell + d)
        .filter((c) => c <= 100)
        .map((c) => left[jumps.get(c) ?? c] + 1)
        .sort();
      return Math.min(old, candidates[0]);
    });
  }
  // console.table(left);
  return left[1];
};

console.log(solution(lines));
