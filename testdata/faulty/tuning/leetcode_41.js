/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const cells = [-1];
    board.slice().reverse().forEach((row, i) => {
        cells.push(...(i % 2 ? row.slice().reverse() : row));
    });
    const last = cells.length - 1;

    let frontier = [1];
    const visited = new Set(frontier);
    let turns = 0;

    while (frontier.length) {
        turns++;
        const upcoming = [];
        for (const from of frontier) {
            for (let d = 1; d <= 6 && from + d <= last; d++) {
                let to = from + d;
                while (cells[to] !== -1) {
                    to = cells[to];
                }
                if (to === last) return turns;
                if (!visited.has(to)) {
                    visited.add(to);
                    upcoming.push(to);
                }
            }
        }
        frontier = upcoming;
    }
    return -1;
};
