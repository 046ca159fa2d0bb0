var snakesAndLadders = function (board) {
  let n = board.length
  let size = n * n
  let dist = new Array(size + 1).fill(Infinity)
  dist[1] = 0

  let edges = []
  for (let from = 1; from < size; from++) {
    for (let to = from + 1; to <= from + 6 && to <= size; to++) {
      let r = Math.floor((to - 1) / n)
      let c = r % 2 == 0 ? (to - 1) % n : n - 1 - ((to - 1) % n)
      let val = board[n - 1 - r][c]
      edges.push({ from, to: val == -1 ? to : val })
    }
  }

  function relax(e) {
    if (dist[e.from] + 1 >= dist[e.to]) return false
    dist[e.to] = dist[e.from] + 1
    return true
  }

  // bellman ford
  let changed = true
  while (changed) {
    changed = false
    for (let e of edges) {
      changed = relax(e)
    }
  }
  // console.log(dist)
  return dist[size] == Infinity ? -1 : dist[size]
}
