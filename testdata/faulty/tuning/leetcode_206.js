/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    const track = [...board]
        .reverse()
        .map((row, i) => i % 2 ? [...row].reverse() : row)
        .flat();
    const finish = track.length - 1;
    const DIE = [1, 2, 3, 4, 5, 6];

    const slide = p => track[p] === -1 ? p : track[p];

    // every place a token could be after `turn` turns
    let tokens = new Set([0]);
    for (let turn = 1; turn <= n; turn++) {
        tokens = new Set(
            [...tokens]
                .flatMap(p => DIE.map(d => p + d))
                .filter(p => p <= finish)
                .map(slide)
        );
        // console.log(turn, tokens)
        if (tokens.has(finish)) return turn;
    }
    return -1;
};
