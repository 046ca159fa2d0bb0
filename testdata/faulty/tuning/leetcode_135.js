/**
 * @param {number[][]} board
 * @return {number}
 */
const snakesAndLadders = board => {
  const cells = board.reduceRight(
    (acc, row, i) => acc.concat((board.length - i) % 2 ? [...row].reverse() : row),
    [null]
  )
  const goal = cells.length - 1
  const seen = new Set([1])

  const step = (level, depth) =>
    !level.length ? -1
    : level.includes(goal) ? depth
    : step(
        level
          .flatMap(s => [...Array(5).keys()].map(d => s + d + 1))
          .filter(s => s <= goal)
          .map(s => (cells[s] === -1 ? s : cells[s]))
          .filter(s => !seen.has(s) && seen.add(s)),
        depth + 1
      )

  return step([1], 0)
}
