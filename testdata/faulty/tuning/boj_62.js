let [nm, ...arr] = require('fs').readFileSync('/dev/stdin', 'utf-8').trim().split('\n')
let map = new Map(arr.map(s => s.split(' ').map(Number)))

const expand = (level, seen) => {
	let out = []
	for (let p of level) {
		for (let i = 1; i < 7; i++) {
			let np = map.has(p + i) ? map.get(p + i) : p + i
			if (np > 100 || seen.has(np)) continue
			seen.add(np)
			out.push(np)
		}
	}
	return out
}

let seen = new Set([1])
let level = [1]
let answer = 0
while (!seen.has(100)) {
	level = expand(level, seen)
	answer++
	console.log(answer, level.length)
}
console.log(answer)
