var snakesAndLadders = function (board) {
  const n = board.length, T = n * n;
  const dest = new Uint8Array(T + 1);
  let id = 0;
  board.slice().reverse().forEach((row, k) => {
    for (const v of k & 1 ? [...row].reverse() : row) {
      ++id;
      dest[id] = ~v ? v : id;
    }
  });

  // can[s]: on s after exactly k rolls
  let can = new Uint8Array(T + 1);
  can[1] = 1;
  for (let k = 1; k <= T; k++) {
    const nx = new Uint8Array(T + 1);
    for (let s = 1; s < T; s++) {
      if (!can[s]) continue;
      for (let t = Math.min(T, s + 6); t > s; t--) nx[dest[t]] = 1;
    }
    if (nx[T]) return k;
    can = nx;
    // console.log(k, can.join(''));
  }
  return -1;
};
