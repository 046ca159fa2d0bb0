const [, ...rows] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");

const portals = new Map(rows.map((row) => row.trim().split(" ")));
const DICE = [1, 2, 3, 4, 5, 6];

const land = (cell) => (portals.has(cell) ? Number(portals.get(cell)) : cell);

const expand = (cells) =>
  new Set(
    [...cells]
      .flatMap((cell) => DICE.map((eye) => cell + eye))
      .filter((cell) => cell <= 100)
      .map(land)
  );

const solve = (cells, turn) => (cells.has(100) ? turn : solve(expand(cells), turn + 1));

console.log(solve(new Set([1]), 0));
