/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const cells = [0].concat(...board.slice().reverse().map((r, i) => i & 1 ? r.slice().reverse() : r));
    const goal = cells.length - 1;
    let need = new Array(goal + 1).fill(Infinity);
    need[goal] = 0;

    for (let k = 0; k < goal; k++) {
        const fresh = need.slice();
        for (let s = 1; s < goal; s++) {
            for (let roll = 1; roll < 6; roll++) {
                if (s + roll > goal) break;
                const t = cells[s + roll] < 0 ? s + roll : cells[s + roll];
                fresh[s] = Math.min(fresh[s], need[t] + 1);
            }
        }
        need = fresh;
    }
    return need[1];
};
