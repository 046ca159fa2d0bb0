/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    var len = board.length
    var visitedObj = {1: true}
    var stack = [{pos: 1, step: 0}]
    var result = -1

    function whatsThere(num) {
        var row = len - 1
        var flip = false
        while (num > len) {
            num -= len
            row--
            flip = !flip
        }
        if (flip) return board[row][len - num + 1]
        return board[row][num - 1]
    }

    while (stack.length && result == -1) {
        var obj = stack.shift()
        // console.log(obj)
        for (var d = 1; d < 7; d++) {
            var p = obj.pos + d
            if (p > len * len) break
            var p2 = whatsThere(p) > 0 ? whatsThere(p) : p
            if (p2 == len * len) result = obj.step + 1
            if (visitedObj[p2]) continue
            visitedObj[p] = true
            stack.push({pos: p2, step: obj.step + 1})
        }
    }
    return result
};
