const readline = require('readline')
const rl = readline.createInterface({ input: process.stdin, output: process.stdout })

class Node {
  constructor(value) { this.value = value; this.next = null }
}

class Queue {
  #head = null
  #tail = null
  size = 0
  enqueue(value) {
    const node = new Node(value)
    if (this.size++ === 0) this.#head = node
    else this.#tail.next = node
    this.#tail = node
  }
  dequeue() {
    const { value, next } = this.#head
    this.#head = next
    this.size--
    return value
  }
}

const lines = []
rl.on('line', line => {
  if (line.trim()) lines.push(line.trim())
}).on('close', () => {
  const [, ...rest] = lines
  const board = Array.from({ length: 101 }, (_, i) => i)
  rest.forEach(row => {
    const [from, to] = row.split(' ')
    board[from] = to
  })

  const visited = new Array(101).fill(false)
  const q = new Queue()
  q.enqueue({ pos: 1, cnt: 0 })
  while (q.size) {
    const { pos, cnt } = q.dequeue()
    if (pos == 100) {
      console.log(cnt)
      process.exit()
    }
    for (let dice = 1; dice <= 6; dice++) {
      const landed = pos + dice
      if (landed > 100 || visited[landed]) continue
      visited[landed] = true
      q.enqueue({ pos: board[landed], cnt: cnt + 1 })
    }
  }
})
