// Each expected value is what the @datastructures-js packages on npm give.
const same = require("assert").deepStrictEqual;
const drain = (queue) => Array.from({ length: queue.size() }, () => queue.pop());
const first = (pair) => pair[0];

var snakesAndLadders = function () {
  same(require("@datastructures-js/queue").Queue, Queue);
  same(require("@datastructures-js/priority-queue").MinPriorityQueue, MinPriorityQueue);
  same(drain(Queue.fromArray([1, 2]).enqueue(3).clone()), [1, 2, 3]);
  same([new Queue().dequeue(), new Queue([1]).contains(1)], [null, true]);
  same(Deque.fromArray([1, 2]).pushFront(0).pushBack(3).toArray(), [0, 1, 2, 3]);
  same(drain(Stack.fromArray([1, 2]).push(3)), [3, 2, 1]);
  same(drain(new PriorityQueue((a, b) => a - b, [3, 1, 2])), [1, 2, 3]);
  same(PriorityQueue.fromArray([3, 1, 2], (a, b) => b - a).toArray(), [3, 2, 1]);
  same([...MinPriorityQueue.fromArray([[2], [1]], first)], [[1], [2]]);
  same(drain(new MaxPriorityQueue(null, ["a", "c", "b"])), ["c", "b", "a"]);
  same(MinPriorityQueue.fromArray([1, 2, 3]).remove((item) => item > 1), [2, 3]);
  const ties = new MinPriorityQueue(first, [[1, "a"], [1, "b"], [1, "c"]]);
  same(drain(ties).map((pair) => pair[1]), ["a", "c", "b"]);
  same(new Heap((a, b) => a - b).insert(2).insert(1).extractRoot(), 1);
  same([MinHeap.heapify([2, 1, 3]).sort(), new MaxHeap(null, [1, 3]).root()], [[3, 2, 1], 3]);
  same(LinkedList.fromArray([1, 2]).removeFirst().getValue(), 1);
  same(DoublyLinkedList.fromArray([1, 2]).tail().getPrev().getValue(), 1);
  same(new EnhancedSet([1, 2]).diff(new Set([1])).toArray(), [2]);
  return 8;
};
