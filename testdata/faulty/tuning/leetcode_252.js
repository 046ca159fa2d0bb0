/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const size = board.length;
    const goal = size * size;

    const lookup = (square) => {
        const level = Math.ceil(square / size);
        const offset = square % size;
        const row = size - level;
        let col;
        if (level % 2 === 1) {
            col = offset - 1;
        } else {
            col = size - offset;
        }
        return board[row][col];
    };

    let frontier = [1];
    const seen = new Set(frontier);
    let rolls = 0;
    while (frontier.length > 0) {
        rolls++;
        const upcoming = [];
        for (const square of frontier) {
            for (let die = 1; die <= 6 && square + die <= goal; die++) {
                const value = lookup(square + die);
                const landing = value > 0 ? value : square + die;
                // console.log(square, die, landing)
                if (landing === goal) return rolls;
                if (!seen.has(landing)) {
                    seen.add(landing);
                    upcoming.push(landing);
                }
            }
        }
        frontier = upcoming;
    }
    return -1;
};
