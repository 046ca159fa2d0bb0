var snakesAndLadders = function (board) {
  let n = board.length
  let jump = {}
  let label = 1, ltr = true
  for (let y = n - 1; y >= 0; y--) {
    for (let x = 0; x < n; x++) {
      let v = board[y][ltr ? x : n - 1 - x]
      if (v != -1) jump[label] = v
      label++
    }
    ltr = !ltr
  }

  let record = {}
  function dfs(p, used) {
    if (record[p] !== undefined && record[p] <= used) return
    record[p] = used
    for (let roll = 6; roll >= 1; roll--) {
      let q = p + roll
      if (q > n * n) continue
      if (q in jump) {
        dfs(jump[q], used + 1)
      } else {
        dfs(q, used + 1)
        break
      }
    }
  }

  dfs(1, 0)
  // console.log(record)
  return record[n * n] || -1
};
