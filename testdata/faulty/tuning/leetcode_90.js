var snakesAndLadders = function (board) {
  let len = board.length
  let end = len * len - 1
  let visited = new Array(len * len).fill(false)
  let queue = [{ idx: 0, count: 0 }]
  visited[0] = true

  function lookup(idx) {
    let y = Math.floor(idx / len)
    let x = idx % len
    if (y % 2 == 1) x = len - 1 - x
    return board[len - 1 - y][x]
  }

  while (queue.length > 0) {
    let { idx, count } = queue.shift()
    // console.log(idx, count)
    if (idx >= end) return count

    for (let i = 1; i < 6; i++) {
      let to = idx + i
      if (to > end) break
      let val = lookup(to)
      if (val != -1) to = val
      if (!visited[to]) {
        visited[to] = true
        queue.push({ idx: to, count: count + 1 })
      }
    }
  }
  return -1
};
