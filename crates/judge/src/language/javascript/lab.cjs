// Put into a copy of a solution that is under experiment. SNL_LAB holds the steps allowed and pairs
// of an index and a value for snl_pick, and after a semicolon the path of the log, if any.
/* eslint-disable no-unused-vars */
const snl_setting = process.env.SNL_LAB ?? "";
const snl_numbers = snl_setting.split(";")[0].split(" ").map((word) => +word);
const snl_path = snl_setting.slice(snl_setting.indexOf(";") + 1);
const snl_pick = new Int32Array(32768);
for (let at = 1; at + 1 < snl_numbers.length; at += 2) snl_pick[snl_numbers[at]] = snl_numbers[at + 1];
const snl_log = snl_path ? require("fs").openSync(snl_path, "w") : -1;
const snl_state = { digest: 0, last: -1, objects: 0 };
/** @type {Record<string, number>[]} */
const [snl_best, snl_held, snl_times] = [{}, {}, {}];
/** @type {WeakMap<object, number>} */
const snl_ids = new WeakMap();

function snl_tick(steps = 1) {
  snl_numbers[0] -= steps;
  if (snl_numbers[0] < 0) throw new RangeError("out of steps");
}

/** @param {unknown} value @returns {number} */
function snl_number(value) {
  if (typeof value !== "object" || value === null) return Math.min(Number(value), 2e9) | 0;
  if (!snl_ids.has(value)) snl_ids.set(value, ++snl_state.objects);
  return snl_ids.get(value) ?? 0;
}

/** @param {unknown} value @returns {string} */
function snl_word(value, isInner = false) {
  if (typeof value === "number" || typeof value === "boolean") return `${value}`;
  if (typeof value === "string") return /^\s*\d+\s*$/.test(value) ? `'${value.trim()}` : "_";
  if (typeof value !== "object" || value === null || isInner) return "_";
  const parts = "length" in value && Number(value.length) > 4 ? [] : Object.entries(value).slice(0, 6);
  const size = "size" in value ? value.size : "length" in value ? value.length : "_";
  return `@${snl_number(value)},#:${snl_word(size, true)}${parts.map(([name, part]) => `,${name}:${snl_word(part, true)}`).join("")}`;
}

/** @param {() => unknown} value */
function snl_attempt(value) {
  try {
    return value();
  } catch {
    return undefined;
  }
}

/** @param {number} site @param {number} room @param {(() => unknown)[]} values */
function snl_see(site, room, ...values) {
  snl_times[site] = (snl_times[site] ?? 0) + 1;
  if (snl_log < 0 || snl_times[site] > room) return;
  const words = values.map((value) => snl_word(snl_attempt(value)));
  require("fs").writeSync(snl_log, `${[site, ...words].join(" ")}\n`);
}

/** @param {number} site @param {number} room @param {() => unknown} set @param {(() => unknown)[]} values */
function snl_see_each(site, room, set, ...values) {
  const members = set();
  if (members instanceof globalThis.Set) members.forEach((it) => snl_see(site, room, () => it, ...values));
}

/** @param {number} group @param {number} a @param {number} b @param {() => unknown} place */
function snl_changes(group, a, b, place) {
  const value = snl_number(snl_attempt(place));
  snl_state.digest = (snl_state.digest * 31 + a * 7 + b * 11 + value * 13) % 1000000007;
  if (snl_log < 0) return false;
  const key = `${group} ${a} ${b}`;
  const old = snl_held[key];
  snl_held[key] = value;
  return old !== value;
}

/** @param {number} group @param {number} a @param {number} b @param {number} count */
function snl_improves(group, a, b, count) {
  const key = `${group} ${a} ${b}`;
  if (snl_best[key] <= count) return false;
  snl_best[key] = count;
  return true;
}

function snl_sweep() {
  if (snl_state.digest === snl_state.last) return false;
  snl_state.last = snl_state.digest;
  snl_state.digest = 0;
  return true;
}

