const snakesAndLadders = (board) => {
  const cells = board.reverse().flatMap((row, i) => (i % 2 ? row.reverse() : row))
  const dist = Array(cells.length).fill(-1)
  dist[0] = 0
  const queue = [0]
  for (const at of queue) {
    for (let i = at + 1; i <= at + 6 && i < cells.length; i++) {
      const to = cells[i] > 0 ? cells[i] - 1 : i
      if (dist[to] < 0) {
        dist[to] = dist[at] + 1
        queue.push(to)
      }
    }
  }
  return dist.at(-1)
}

console.log(snakesAndLadders([[-1, -1], [-1, 3]])) // 1
