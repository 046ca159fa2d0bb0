/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    let flat = board.reverse().map((row, i) => i % 2 ? row.reverse() : row).flat();
    let end = flat.length;
    let pos = 1;
    let moves = 0;
    let been = {};

    while (pos < end) {
        been[pos] = true;
        let furthest = 0;
        for (let dice = 1; dice <= 6; dice++) {
            if (pos + dice > end) break;
            let land = flat[pos + dice - 1] == -1 ? pos + dice : flat[pos + dice - 1];
            if (land > furthest && !been[land]) {
                furthest = land;
            }
        }
        // console.log(pos, furthest)
        if (furthest == 0) return -1;
        pos = furthest;
        moves++;
    }
    return moves;
};
