// Put into a copy of a solution that is under experiment. SNL_LAB holds the steps allowed and pairs
// of an index and a value for snl_pick, and after a semicolon the path of the log, if any.
/* eslint-disable no-unused-vars */
const snl_setting = process.env.SNL_LAB ?? "";
const snl_numbers = snl_setting.split(";")[0].split(" ").map((word) => +word);
const snl_path = snl_setting.slice(snl_setting.indexOf(";") + 1);
const snl_pick = new Int32Array(32768);
for (let at = 1; at + 1 < snl_numbers.length; at += 2) snl_pick[snl_numbers[at]] = snl_numbers[at + 1];
const snl_state = { room: 20000, digest: 0, last: -1 };
/** @type {Record<string, number>} */
const snl_best = {};

function snl_tick() {
  if (--snl_numbers[0] < 0) throw new RangeError("out of steps");
}

/** @param {unknown} value */
function snl_number(value) {
  return typeof value === "number" || typeof value === "string" ? +value | 0 : 0;
}

/** @param {number} site @param {number} a @param {number} b @param {number} c */
function snl_see(site, a, b, c) {
  snl_state.digest = (snl_state.digest * 31 + site + a * 7 + b * 11 + c * 13) % 1000000007;
  if (snl_path && snl_state.room-- > 0) require("fs").appendFileSync(snl_path, `${site} ${a} ${b} ${c}\n`);
}

/** @param {number} group @param {number} a @param {number} b @param {number} count */
function snl_improves(group, a, b, count) {
  const key = `${group} ${a} ${b}`;
  if (snl_best[key] <= count) return false;
  snl_best[key] = count;
  return true;
}

/** @param {number} site @param {number} key @param {number} count @param {boolean} passes */
function snl_retest(site, key, count, passes) {
  const isNew = snl_improves(site, key, 0, count);
  if (isNew && !passes) snl_see(site, key, count, 0);
  return isNew;
}

/** @param {number} square @param {number} offset */
function snl_jump(square, offset) {
  const end = square + offset > 0 && square + offset < 1000 ? snl_pick[square + offset] : 0;
  return end ? end - offset : square;
}

function snl_sweep() {
  if (snl_state.digest === snl_state.last) return false;
  snl_state.last = snl_state.digest;
  snl_see(0, 0, 0, 0);
  snl_state.digest = 0;
  return true;
}

