function snakesAndLadders(board) {
  const n = board.length, total = n * n
  const dist = new Array(total + 1).fill(new Array(total + 1).fill(Infinity))

  const valueAt = s => {
    const r = Math.floor((s - 1) / n)
    const c = r % 2 === 0 ? (s - 1) % n : n - 1 - (s - 1) % n
    return board[n - 1 - r][c]
  }

  for (let s = 1; s < total; s++) {
    for (let t = s + 1; t <= s + 6 && t <= total; t++) {
      const v = valueAt(t)
      dist[s][v === -1 ? t : v] = 1
    }
  }

  // Floyd-Warshall
  for (let k = 1; k <= total; k++)
    for (let i = 1; i <= total; i++)
      for (let j = 1; j <= total; j++)
        if (dist[i][k] + dist[k][j] < dist[i][j]) dist[i][j] = dist[i][k] + dist[k][j]

  return dist[1][total] < Infinity ? dist[1][total] : -1
}
