/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const track = [...board]
        .reverse()
        .flatMap((row, i) => (i % 2 ? [...row].reverse() : row));
    const goal = track.length - 1;

    const movesFrom = (index) =>
        Array.from({ length: 6 }, (_, k) => index + k + 1)
            .filter((i) => i <= goal)
            .map((i) => (track[i] === -1 ? i : track[i]));

    const play = (frontier, history, turn) => {
        if (frontier.includes(goal)) return turn;
        if (frontier.length === 0) return turn;
        const fresh = [...new Set(frontier.flatMap(movesFrom))]
            .filter((i) => !history.includes(i));
        return play(fresh, history.concat(fresh), turn + 1);
    };

    return play([0], [0], 0);
};
