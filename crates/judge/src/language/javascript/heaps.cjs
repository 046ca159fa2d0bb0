// The heaps and priority queues that LeetCode supplies to JavaScript, from @datastructures-js.
// They are binary heaps as there, so equal items come out in the same order.
"use strict";

/** @template T @typedef {(a: T, b: T) => number} Compare */
/** @template T @typedef {((item: T) => unknown) | null | undefined} Key */

/** @template T */
class Heap {
  /** @param {Compare<T>} compare @param {T[]} [items] */
  constructor(compare, items) {
    if (typeof compare !== "function") throw new Error(`${new.target.name} expects a compare function`);
    this._compare = compare;
    this._items = Array.isArray(items) ? items : [];
    this.fix();
  }
  /** @param {number} a @param {number} b */
  _isAfter(a, b) { return this._compare(this._items[a], this._items[b]) > 0; }
  /** @param {number} a @param {number} b */
  _swap(a, b) { [this._items[a], this._items[b]] = [this._items[b], this._items[a]]; }
  /** @param {number} at */
  _sink(at) {
    for (let child; (child = 2 * at + 1) < this.size(); at = child) {
      if (child + 1 < this.size() && this._isAfter(child, child + 1)) child++;
      if (!this._isAfter(at, child)) return;
      this._swap(at, child);
    }
  }

  /** @param {T} item */
  insert(item) {
    let at = this._items.push(item) - 1;
    for (let parent; at > 0 && this._isAfter((parent = (at - 1) >> 1), at); at = parent) this._swap(parent, at);
    return this;
  }
  /** @param {T} item */
  push(item) { return this.insert(item); }
  extractRoot() {
    if (this.isEmpty()) return null;
    this._swap(0, this.size() - 1);
    const root = /** @type {T} */ (this._items.pop());
    this._sink(0);
    return root;
  }
  pop() { return this.extractRoot(); }
  root() { return this.isEmpty() ? null : this._items[0]; }
  top() { return this.root(); }
  leaf() { return this.isEmpty() ? null : this._items.reduce((a, b) => (this._compare(b, a) > 0 ? b : a)); }
  size() { return this._items.length; }
  isEmpty() { return this.size() === 0; }
  clear() { this._items = []; }
  toArray() { return [...this._items]; }
  clone() { return new Heap(this._compare, this.toArray()); }
  /** The root ends up last. */
  sort() { return (this._items = [...this].reverse()); }
  fix() {
    for (let at = (this.size() >> 1) - 1; at >= 0; at--) this._sink(at);
    return this;
  }
  /** @returns {boolean} */
  isValid() { return this._items.every((_, at) => at === 0 || !this._isAfter((at - 1) >> 1, at)); }
  /** It empties the heap. @returns {Generator<T>} */
  *[Symbol.iterator]() { while (!this.isEmpty()) yield /** @type {T} */ (this.pop()); }
  /** @template U @param {U[]} items @param {Compare<U>} order */
  static heapify(items, order) { return new this(order, items); }
  /** @template U @param {U[]} items @param {Compare<U>} order */
  static isHeapified(items, order) { return new this(order, items).isValid(); }
}

/** @template T @param {Key<T>} key @param {T} item */
const keyOf = (key, item) => /** @type {number} */ (typeof key === "function" ? key(item) : item);
/** @template T @param {Key<T>} key @returns {Compare<T>} */
const leastFirst = (key) => (a, b) => (keyOf(key, a) <= keyOf(key, b) ? -1 : 1);
/** @template T @param {Key<T>} key @returns {Compare<T>} */
const mostFirst = (key) => (a, b) => (keyOf(key, a) < keyOf(key, b) ? 1 : -1);

/** @template T @extends {Heap<T>} */
class MinHeap extends Heap {
  /** @param {Key<T>} [key] @param {T[]} [items] */
  constructor(key, items) { super(leastFirst(key), items); }
}

/** @template T @extends {Heap<T>} */
class MaxHeap extends Heap {
  /** @param {Key<T>} [key] @param {T[]} [items] */
  constructor(key, items) { super(mostFirst(key), items); }
}

/** @template T */
class PriorityQueue {
  /** @param {Compare<T>} compare @param {T[]} [items] */
  constructor(compare, items) {
    if (typeof compare !== "function") throw new Error("PriorityQueue expects a compare function");
    this._heap = new Heap(compare, items);
  }
  /** @param {T} item */
  enqueue(item) { this._heap.insert(item); return this; }
  /** @param {T} item */
  push(item) { return this.enqueue(item); }
  dequeue() { return this._heap.pop(); }
  pop() { return this.dequeue(); }
  front() { return this._heap.root(); }
  back() { return this._heap.leaf(); }
  /** @param {(item: T) => unknown} test */
  contains(test) { return this._heap.toArray().some((item) => test(item)); }
  /** @param {(item: T) => unknown} test */
  remove(test) {
    const removed = [];
    for (const item of Array.from(this._heap)) {
      if (test(item)) removed.push(item);
      else this.enqueue(item);
    }
    return removed;
  }
  size() { return this._heap.size(); }
  isEmpty() { return this._heap.isEmpty(); }
  fix() { this._heap.fix(); return this; }
  clear() { this._heap.clear(); }
  toArray() { return [...this._heap.clone()]; }
  [Symbol.iterator]() { return this._heap[Symbol.iterator](); }
  /** @template U @param {U[]} items @param {Compare<U>} order */
  static fromArray(items, order) { return new this(order, items); }
}

/**
 * An order of the solution's own stands as it is, even in a queue of the largest first.
 * @template T @param {Key<T> | { compare: Compare<T> }} order @param {(key: Key<T>) => Compare<T>} byKey
 */
function comparing(order, byKey) {
  if (!order || typeof order === "function") return byKey(order);
  if (typeof order.compare === "function") return order.compare;
  throw new Error("a priority queue expects a function that gives an item's priority");
}

/** @template T @extends {PriorityQueue<T>} */
class MinPriorityQueue extends PriorityQueue {
  /** @param {Key<T> | { compare: Compare<T> }} [order] @param {T[]} [items] */
  constructor(order, items) { super(comparing(order, leastFirst), items); }
}

/** @template T @extends {PriorityQueue<T>} */
class MaxPriorityQueue extends PriorityQueue {
  /** @param {Key<T> | { compare: Compare<T> }} [order] @param {T[]} [items] */
  constructor(order, items) { super(comparing(order, mostFirst), items); }
}

module.exports = {
  heap: { Heap, MinHeap, MaxHeap },
  "priority-queue": { PriorityQueue, MinPriorityQueue, MaxPriorityQueue },
};
