// Loaded before a solution, so that the ways in which BOJ's JavaScript reads work on every system.
"use strict";

const fs = require("fs");
const os = require("os");

/** @param {unknown} path */
const isStdin = (path) => /^(\.?\/)?dev\/stdin$/.test(String(path));

const { readFileSync, createReadStream } = fs;
/** @type {Buffer | undefined} */
let input;

Object.assign(fs, {
  /** @type {(path: string, options?: BufferEncoding | { encoding?: BufferEncoding }) => unknown} */
  readFileSync(path, options) {
    if (!isStdin(path)) return readFileSync(path, options);
    // On Linux each opening of /dev/stdin starts again from the top.
    input ??= readFileSync(0);
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? input.toString(encoding) : input;
  },
  /** @type {typeof createReadStream} */
  createReadStream: (path, options) =>
    isStdin(path) ? createReadStream("", { fd: 0 }) : createReadStream(path, options),
});

if (process.platform !== "linux") {
  const real = process.platform;
  // Node's own modules must still hear the truth.
  const isAskedBySolution = () => /main\.m?js:/.test(new Error().stack?.split("\n")[3] ?? "");
  Object.defineProperty(process, "platform", { get: () => (isAskedBySolution() ? "linux" : real) });
  Object.assign(os, { platform: () => "linux", type: () => "Linux" });
}

require("module").syncBuiltinESMExports();
