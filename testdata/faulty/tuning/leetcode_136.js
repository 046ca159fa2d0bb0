function snakesAndLadders(board) {
	const { length: n } = board;
	const total = n ** 2;
	const shortcuts = new Map();

	let label = 0;
	for (let r = n - 1, dir = 1, c = 0; r >= 0; r--, dir = -dir, c += dir) {
		for (; c >= 0 && c < n; c += dir) {
			label++;
			if (board[r][c] > label) shortcuts.set(label, board[r][c]);
		}
	}

	// Bellman-Ford
	const dist = Array(total + 1).fill(Number.MAX_SAFE_INTEGER);
	dist[1] = 0;
	let dirty;
	do {
		dirty = false;
		dist.forEach((d, from) => {
			for (let to = from + 1; to <= from + 6 && to <= total; to++) {
				const end = shortcuts.has(to) ? shortcuts.get(to) : to;
				if (d + 1 < dist[end]) [dist[end], dirty] = [d + 1, true];
			}
		});
	} while (dirty);

	return dist.at(-1) === Number.MAX_SAFE_INTEGER ? -1 : dist.at(-1);
}
