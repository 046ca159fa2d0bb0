// Runs a LeetCode solution on each matrix of stdin. OUTPUT_PATH gets each answer and its time.
"use strict";

const fs = require("fs");
const vm = require("vm");

const packages = { ...require("./queues.cjs"), ...require("./heaps.cjs"), ...require("./lists.cjs") };
// As globals, so that a solution's own class of the same name hides them.
Object.assign(globalThis, ...Object.values(packages));

/** @param {string} path */
function requireAsOnSite(path) {
  const supplied = Object.entries(packages).find(([name]) => path === `@datastructures-js/${name}`);
  return supplied ? supplied[1] : require(path);
}

const lines = fs.readFileSync(0, "utf8").trim().split("\n");
const source = `${fs.readFileSync("main.js", "utf8")}\n;return snakesAndLadders;`;
const load = vm.compileFunction(source, ["require", "module", "exports"], { filename: "main.js" });
const exported = {};
/** @type {(board: number[][]) => unknown} */
const solve = load(Object.assign(requireAsOnSite, require), { exports: exported }, exported);

const answers = fs.openSync(process.env.OUTPUT_PATH ?? "", "w");
for (const line of lines) {
  const board = JSON.parse(line);
  const started = process.hrtime.bigint();
  const answer = String(solve(board));
  const micros = (process.hrtime.bigint() - started) / 1000n;
  fs.writeSync(answers, `${answer.replace(/\s/g, " ").slice(0, 30) || '""'}\t${micros}\n`);
}
