var snakesAndLadders = function(board) {
  let n = board.length
  let squares = {}
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      let fromBottom = n - 1 - r
      let label = fromBottom * n + (fromBottom % 2 == 0 ? c + 1 : n - c)
      squares[label] = { goesTo: board[r][c], edges: [], depth: null }
    }
  }

  for (let label = 1; label < n * n; label++) {
    for (let roll = 1; roll <= 6; roll++) {
      let other = squares[label + roll]
      if (!other) break
      squares[label].edges.push(label + roll)
      if (other.goesTo != -1) {
        squares[label].edges.push(other.goesTo)
      }
    }
  }

  squares[1].depth = 0
  let todo = [1]
  while (todo.length > 0) {
    let here = squares[todo.shift()]
    for (let e of here.edges) {
      if (squares[e].depth === null) {
        squares[e].depth = here.depth + 1
        todo.push(e)
      }
    }
  }
  return squares[n * n].depth ?? -1
};
