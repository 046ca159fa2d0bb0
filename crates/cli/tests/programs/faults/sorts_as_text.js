const [, ...lines] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const hop = new Map(lines.map((line) => line.split(" ").map(Number)));
const met = new Set([1]);
let level = [1];
let rolls = 0;
while (level.length > 0 && level[level.length - 1] !== 100) {
  const ends = level.flatMap((at) => [1, 2, 3, 4, 5, 6].map((die) => hop.get(at + die) ?? at + die));
  level = [...new Set(ends)].filter((end) => end <= 100 && !met.has(end));
  level.forEach((end) => met.add(end));
  rolls++;
  level.sort();
}
console.log(rolls);
