function Graph(size) {
    this.edges = [];
    for (var v = 1; v <= size; v++) {
        this.edges[v] = [];
        for (var w = v + 1; w <= v + 6 && w <= size; w++) {
            this.edges[v].push(w);
        }
    }
}

Graph.prototype.redirect = function (start, end) {
    for (var v = start - 1; v > start - 6 && v >= 1; v--) {
        this.edges[v][start - v - 1] = end;
    }
};

Graph.prototype.distance = function (source, goal) {
    var level = {};
    var frontier = [source];
    level[source] = 0;
    while (frontier.length > 0) {
        var next = [];
        frontier.forEach(function (v) {
            this.edges[v].forEach(function (w) {
                if (level[w] === undefined) {
                    level[w] = level[v] + 1;
                    next.push(w);
                }
            });
        }, this);
        frontier = next;
    }
    return goal in level ? level[goal] : -1;
};

function processData(input) {
    var nums = input.trim().split(/\s+/).map(Number);
    var p = 0;
    var tests = nums[p++];
    while (tests--) {
        var g = new Graph(100);
        for (var kind = 0; kind < 2; kind++) {
            var count = nums[p++];
            while (count--) {
                g.redirect(nums[p++], nums[p++]);
            }
        }
        console.log(g.distance(1, 100));
    }
}

process.stdin.resume();
process.stdin.setEncoding("ascii");
_input = "";
process.stdin.on("data", function (input) {
    _input += input;
});

process.stdin.on("end", function () {
    processData(_input);
});
