/**
 * @param {number[][]} board
 * @return {number}
 */
const snakesAndLadders = (board) => {
  const track = [...board]
    .reverse()
    .flatMap((row, i) => (i % 2 ? [...row].reverse() : row));
  const goal = track.length;
  const seen = new Set([1]);
  let wave = [1];

  for (let turn = 1; wave.length && turn <= goal; turn++) {
    const landed = wave
      .flatMap((sq) => [1, 2, 3, 4, 5, 6].map((d) => sq + d))
      .filter((sq) => sq <= goal && !seen.has(sq))
      .map((sq) => (track[sq - 1] === -1 ? sq : track[sq - 1]));

    wave = [...new Set(landed)];
    if (wave.includes(goal)) return turn;
    wave.forEach((sq) => seen.add(sq));
  }
  return -1;
};
