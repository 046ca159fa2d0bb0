/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const N = board.length
    const getCell = (label) => {
        const level = Math.floor((label - 1) / N)
        const offset = (label - 1) % N
        return board[N - 1 - level][level % 2 ? N - 1 - offset : offset]
    }

    const distance = { 1: 0 }
    const bfs = [1]
    for (const label of bfs) {
        if (label === N * N) return distance[label]
        for (let roll = 1; roll <= 6; roll++) {
            let to = label + roll
            const cell = getCell(to)
            if (cell > 0) to = cell
            if (distance[to] === undefined) {
                distance[to] = distance[label] + 1
                bfs.push(to)
            }
        }
    }
    return -1
};
