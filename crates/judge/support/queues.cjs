// The queue classes that LeetCode supplies to JavaScript. No board is large enough to need a heap.
"use strict";

/** @template T */
class Items {
  /** @param {T[]} items */
  constructor(items = []) {
    this.items = [...items];
  }
  front() { return this.items[0] ?? null; }
  back() { return this.items.at(-1) ?? null; }
  size() { return this.items.length; }
  isEmpty() { return this.items.length === 0; }
  toArray() { return [...this.items]; }
  clear() { this.items = []; }
}

/** @template T @extends {Items<T>} */
class Queue extends Items {
  /** @param {T} item */
  enqueue(item) { this.items.push(item); return this; }
  dequeue() { return this.items.shift() ?? null; }
  /** @param {T} item */
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  /** @template U @param {U[]} items */
  static fromArray(items) { return new Queue(items); }
}

/** @template T @extends {Items<T>} */
class Deque extends Items {
  /** @param {T} item */
  pushFront(item) { this.items.unshift(item); return this; }
  /** @param {T} item */
  pushBack(item) { this.items.push(item); return this; }
  popFront() { return this.items.shift() ?? null; }
  popBack() { return this.items.pop() ?? null; }
}

/** @typedef {(a: any, b: any) => number} Compare */

/** @extends {Queue<any>} */
class PriorityQueue extends Queue {
  /** @param {Compare | { compare: Compare }} order */
  constructor(order) {
    super();
    this.compare = typeof order === "function" ? order : order.compare;
  }
  /** @param {any} item */
  enqueue(item) {
    const later = this.items.findIndex((other) => this.compare(other, item) > 0);
    this.items.splice(later < 0 ? this.items.length : later, 0, item);
    return this;
  }
}

/** @param {number} sign */
const orderedByKey = (sign) =>
  class extends PriorityQueue {
    /** @param {((item: any) => number) | { compare: Compare }} key */
    constructor(key = (item) => item) {
      super(typeof key === "function" ? (a, b) => sign * (key(a) - key(b)) : key);
    }
  };

module.exports = {
  Queue,
  Deque,
  PriorityQueue,
  MinPriorityQueue: orderedByKey(1),
  MaxPriorityQueue: orderedByKey(-1),
};
