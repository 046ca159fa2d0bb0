/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const flat = [...board]
        .reverse()
        .flatMap((row, i) => (i % 2 ? [...row].reverse() : row));
    const end = flat.length - 1;

    // left[i] = rolls still needed from cell i
    const left = Array(end + 1).fill(Infinity);
    left[end] = 0;

    let dirty = true;
    while (dirty) {
        dirty = false;
        for (let i = end - 1; i >= 0; i--) {
            const value = flat[i] !== -1
                ? left[flat[i] - 1]
                : 1 + Math.min(...left.slice(i + 1, i + 7));
            if (value < left[i]) {
                left[i] = value;
                dirty = true;
            }
        }
    }
    return left[0] === Infinity ? -1 : left[0];
};
