// The queue, deque and stack that LeetCode supplies to JavaScript, from @datastructures-js.
"use strict";

/** Both ends are cheap, so that a long queue takes no more time here than on the site. @template T */
class Items {
  /** @type {Record<number, T>} */
  _items = {};
  _start = 0;
  _end = 0;

  /** @param {T[]} [items] */
  constructor(items) {
    if (Array.isArray(items)) for (const item of items) this._add(item);
  }
  /** @param {T} item */
  _add(item) { this._items[this._end++] = item; return this; }
  /** @param {number} index */
  _at(index) { return this.isEmpty() ? null : this._items[index]; }
  /** @param {number} index */
  _take(index) {
    const item = this._items[index];
    delete this._items[index];
    return item;
  }
  _takeFirst() { return this.isEmpty() ? null : this._take(this._start++); }
  _takeLast() { return this.isEmpty() ? null : this._take(--this._end); }

  size() { return this._end - this._start; }
  isEmpty() { return this.size() === 0; }
  toArray() { return Array.from({ length: this.size() }, (_, at) => this._items[this._start + at]); }
  clear() { [this._items, this._start, this._end] = [{}, 0, 0]; }
  clone() { return Reflect.construct(this.constructor, [this.toArray()]); }
  /** @template U @param {U[]} items */
  static fromArray(items) { return new this(items); }
}

/** @template T @extends {Items<T>} */
class Queue extends Items {
  /** @param {T} item */
  enqueue(item) { return this._add(item); }
  /** @param {T} item */
  push(item) { return this._add(item); }
  dequeue() { return this._takeFirst(); }
  pop() { return this._takeFirst(); }
  front() { return this._at(this._start); }
  back() { return this._at(this._end - 1); }
  /** @param {unknown} wanted An item, or a test. */
  contains(wanted) {
    return this.toArray().some((item) => (typeof wanted === "function" ? wanted(item) : item === wanted));
  }
}

/** @template T @extends {Items<T>} */
class Deque extends Items {
  /** @param {T} item */
  pushFront(item) { this._items[--this._start] = item; return this; }
  /** @param {T} item */
  pushBack(item) { return this._add(item); }
  popFront() { return this._takeFirst(); }
  popBack() { return this._takeLast(); }
  front() { return this._at(this._start); }
  back() { return this._at(this._end - 1); }
}

/** @template T @extends {Items<T>} */
class Stack extends Items {
  /** @param {T} item */
  push(item) { return this._add(item); }
  pop() { return this._takeLast(); }
  peek() { return this._at(this._end - 1); }
}

module.exports = { queue: { Queue }, deque: { Deque }, stack: { Stack } };
