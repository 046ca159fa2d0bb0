/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const tiles = [...board]
        .reverse()
        .flatMap((row, i) => (i & 1 ? [...row].reverse() : row));

    const edges = [];
    tiles.forEach((_, from) => {
        [1, 2, 3, 4, 5, 6]
            .map(pips => from + pips)
            .filter(t => t < tiles.length)
            .forEach(t => {
                const to = tiles[t] === -1 ? t : tiles[t];
                edges.push({ from, to });
            });
    });

    const dist = tiles.map(() => Infinity);
    dist[0] = 0;

    for (let round = 1; round < tiles.length; round++) {
        for (const { from, to } of edges) {
            if (dist[from] + 1 < dist[to]) dist[to] = dist[from] + 1;
        }
    }

    const answer = dist[tiles.length - 1];
    return Number.isFinite(answer) ? answer : -1;
};
