// Runs a JavaScript solution and its copies in one node, so that it starts only once. Their input and
// output are imitated, so this serves experiments, and never a verdict.
//
// Each request on stdin is a line with a script, the seconds allowed and the setting of SNL_LAB, apart
// by tabs. The script and the run's stdin and stdout are files in the working folder. The reply is one
// byte: Y if the program ended well, and N if not. One Y means ready.
"use strict";

const fs = require("fs");
const Module = require("module");
const path = require("path");
const { Readable, Writable } = require("stream");
const { format } = require("util");
const vm = require("vm");

const folder = process.cwd();
const [stdin, stdout] = ["snl-stdin", "snl-stdout"].map((name) => path.join(folder, name));
const { readFileSync, openSync } = fs;
const { exit } = process;
const ownGlobals = new Set(Object.keys(globalThis));
const ENDED = new Error("the program has ended itself");
let run = { output: "", hasEnded: false, hasFailed: false, files: /** @type {number[]} */ ([]) };

/** @param {unknown} text */
const print = (text) => {
  if (!run.hasEnded && run.output.length < 1 << 16) run.output += text;
};

/** @param {(text: string) => void} keep */
const writingTo = (keep) =>
  new Writable({
    write(chunk, _, done) {
      keep(chunk.toString());
      done();
    },
  });

/** @param {unknown} error */
const fail = (error) => {
  run.hasFailed ||= error !== ENDED && !run.hasEnded;
};

Object.assign(fs, {
  /** @type {(file: string, options?: BufferEncoding) => unknown} */
  readFileSync: (file, options) =>
    readFileSync(/^(0|(\.?\/)?dev\/stdin)$/.test(String(file)) ? stdin : file, options),
  /** @type {(file: string, flags: string) => number} */
  openSync(file, flags) {
    const descriptor = openSync(file, flags);
    if (file === process.env.OUTPUT_PATH && flags === "w") run.files.push(descriptor);
    return descriptor;
  },
  createWriteStream: (/** @type {string} */ file) => writingTo((text) => fs.appendFileSync(file, text)),
});

// To compile a copy takes longer than to run it, so each text is compiled once.
const { compileFunction } = vm;
const MOST_TEXTS = 16;
/** @type {Map<string, Function>} */
const compiled = new Map();
/** @type {(text: string, parameters: string[], options: object) => Function} */
const compileOnce = (text, parameters, options) => {
  const code = compiled.get(text) ?? compileFunction(text, parameters, options);
  compiled.delete(text);
  compiled.set(text, code);
  if (compiled.size > MOST_TEXTS) compiled.delete([...compiled.keys()][0]);
  return code;
};
Object.assign(vm, { compileFunction: compileOnce });
Object.assign(Module.prototype, {
  /** @type {(this: NodeJS.Module, text: string, filename: string) => void} */
  _compile(text, filename) {
    const code = compileOnce(text, ["exports", "require", "module", "__filename", "__dirname"], { filename });
    code.call(this.exports, this.exports, Module.createRequire(filename), this, filename, path.dirname(filename));
  },
});

console.log = (...values) => print(`${format(...values)}\n`);
console.error = () => {};
process.exit = (code) => {
  run.hasFailed ||= Boolean(code);
  run.hasEnded = true;
  throw ENDED;
};
process.on("uncaughtException", fail);

/** @param {string} request */
async function serve(request) {
  const [script, , lab] = request.split("\t");
  run = { output: "", hasEnded: false, hasFailed: false, files: [] };
  process.env.SNL_LAB = lab;
  process.chdir(folder);
  const input = Object.assign(Readable.from([readFileSync(stdin)], { objectMode: false }), { fd: 0 });
  Object.defineProperty(process, "stdin", { value: input, configurable: true });
  Object.defineProperty(process, "stdout", { value: writingTo(print), configurable: true });
  try {
    Module.runMain(path.join(folder, script));
  } catch (error) {
    fail(error);
  }
  // The input arrives, and its end is handled, within a few turns.
  for (let turn = 0; turn < 4; turn++) await new Promise(setImmediate);
  for (const name of Object.keys(require.cache)) delete require.cache[name];
  for (const name of Object.keys(globalThis)) if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  run.files.forEach((descriptor) => fs.closeSync(descriptor));
  fs.writeFileSync(stdout, run.output);
  fs.writeSync(1, run.hasFailed ? "N" : "Y");
}

async function main() {
  const buffer = Buffer.alloc(1 << 16);
  fs.writeSync(1, "Y");
  for (let pending = "", count; (count = fs.readSync(0, buffer)) > 0; ) {
    pending += buffer.toString("latin1", 0, count);
    if (!pending.endsWith("\n")) continue;
    await serve(Buffer.from(pending, "latin1").toString().slice(0, -1));
    pending = "";
  }
}

main().finally(() => exit(0));
