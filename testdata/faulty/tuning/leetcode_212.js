/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
  var len = board.length
  var settled = {}
  // dijkstra, no heap in js :(
  var pq = [[0, 1]]

  while (pq.length) {
    pq.sort()
    var top = pq.shift()
    var cost = top[0], spot = top[1]
    if (settled[spot] !== undefined) continue
    settled[spot] = cost
    if (spot == len * len) return cost

    for (var i = 1; i < 7 && spot + i <= len * len; i++) {
      var val = readBoard(board, spot + i)
      var dest = val > -1 ? val : spot + i
      if (settled[dest] === undefined) pq.push([cost + 1, dest])
    }
  }
  return -1
};

function readBoard(board, num) {
  var len = board.length
  var level = Math.ceil(num / len)
  var offset = num - (level - 1) * len
  return board[len - level][level % 2 == 1 ? offset - 1 : len - offset]
}

// function isLadder(val, num) {
//   return val > num
// }
