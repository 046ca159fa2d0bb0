const data = require('fs').readFileSync(0).toString().trim().split(/\s+/).map(Number)
const total = data[0] + data[1]

let cameFrom = Array(101).fill(0)
let isEntrance = Array(101).fill(false)
for (let i = 0; i < total; i++) {
    let a = data[2 + i * 2]
    let b = data[3 + i * 2]
    cameFrom[b] = a
    isEntrance[a] = true
}

// 100에서부터 거꾸로
let layer = [100]
let used = { 100: true }
let step = 0
while (layer.length && !used[1]) {
    let prev = []
    for (let cell of layer) {
        let landed = cameFrom[cell] ? cameFrom[cell] : cell
        for (let d = 1; d <= 6; d++) {
            let p = landed - d
            if (p < 1 || used[p] || isEntrance[p]) continue
            used[p] = true
            prev.push(p)
        }
    }
    layer = prev
    step++
}
console.log(step)
