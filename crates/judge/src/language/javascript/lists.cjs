// The linked lists and the set that LeetCode supplies to JavaScript, from @datastructures-js.
"use strict";

/** It serves both kinds of list. */
class ListNode {
  /** @type {ListNode | null} */
  _prev = null;
  /** @type {ListNode | null} */
  _next = null;

  /** @param {unknown} [value] */
  constructor(value) { this._value = value; }
  getValue() { return this._value; }
  /** @param {unknown} value */
  setValue(value) { this._value = value; return this; }
  getNext() { return this._next; }
  hasNext() { return this._next !== null; }
  getPrev() { return this._prev; }
  hasPrev() { return this._prev !== null; }
  clone() { return new ListNode(this._value); }
}

/** @typedef {(node: ListNode, position: number) => unknown} Visit */

class List {
  /** @type {ListNode | null} */
  _head = null;
  /** @type {ListNode | null} */
  _tail = null;
  _count = 0;

  /** @param {ListNode | null} prev @param {ListNode | null} next */
  _join(prev, next) {
    if (prev) prev._next = next;
    else this._head = next;
    if (next) next._prev = prev;
    else this._tail = prev;
  }
  /** @param {unknown} value @param {ListNode | null} [next] */
  insertBefore(value, next = null) {
    const node = value instanceof ListNode ? value : new ListNode(value);
    this._join(next ? next._prev : this._tail, node);
    this._join(node, next);
    this._count++;
    return node;
  }
  /** @param {unknown} value @param {ListNode | null} [prev] */
  insertAfter(value, prev) { return this.insertBefore(value, prev ? prev._next : this._head); }
  /** @param {unknown} value */
  insertFirst(value) { return this.insertAfter(value); }
  /** @param {unknown} value */
  insertLast(value) { return this.insertBefore(value); }
  /** @param {number} position @param {unknown} value */
  insertAt(position, value) { return this.insertBefore(value, this.toArray()[position]); }
  /** @param {ListNode | null | undefined} node */
  remove(node) {
    if (!node) return null;
    this._join(node._prev, node._next);
    this._count--;
    node._prev = node._next = null;
    return node;
  }
  removeFirst() { return this.remove(this._head); }
  removeLast() { return this.remove(this._tail); }
  /** @param {number} position */
  removeAt(position) { return this.remove(this.toArray()[position]); }
  /** @param {Visit} test */
  removeEach(test) { return this.toArray().filter(test).map((node) => this.remove(node)).length; }
  /** It also visits the nodes that are added meanwhile. @param {Visit} visit */
  forEach(visit) {
    for (let node = this._head, at = 0; node; node = node._next) visit(node, at++);
  }
  /** @param {Visit} visit */
  forEachReverse(visit) {
    for (let node = this._tail, at = this._count; node; node = node._prev) visit(node, --at);
  }
  /** @param {(node: ListNode) => unknown} test */
  find(test, node = this._head) {
    while (node && !test(node)) node = node._next;
    return node;
  }
  /** @param {(node: ListNode) => unknown} test */
  findReverse(test, node = this._tail) {
    while (node && !test(node)) node = node._prev;
    return node;
  }
  /** @param {Visit} test @returns {List} */
  filter(test) { return List.fromArray(this.toArray().filter(test).map((node) => node.clone())); }
  head() { return this._head; }
  tail() { return this._tail; }
  count() { return this._count; }
  isEmpty() { return this._count === 0; }
  clear() { [this._head, this._tail, this._count] = [null, null, 0]; }
  toArray() {
    /** @type {ListNode[]} */
    const nodes = [];
    this.forEach((node) => nodes.push(node));
    return nodes;
  }
  /** @param {unknown[]} values */
  static fromArray(values) {
    const list = new this();
    for (const value of values) list.insertLast(value);
    return list;
  }
}

/** @extends {Set<unknown>} */
class EnhancedSet extends Set {
  /** @param {Set<unknown>} other */
  union(other) { return new EnhancedSet([...this, ...other]); }
  /** @param {Set<unknown>} other */
  intersect(other) { return this.filter((item) => other.has(item)); }
  /** @param {Set<unknown>} other */
  complement(other) { return this.filter((item) => !other.has(item)); }
  /** @param {Set<unknown>} other */
  diff(other) { return this.complement(other); }
  /** @param {Set<unknown>} other */
  isSubsetOf(other) { return this.complement(other).size === 0; }
  /** @param {Set<unknown>} other */
  isSupersetOf(other) { return [...other].every((item) => this.has(item)); }
  /** @param {Set<unknown>} other */
  equals(other) { return this.size === other.size && this.isSubsetOf(other); }
  /** @param {(item: unknown) => unknown} test */
  filter(test) { return new EnhancedSet([...this].filter((item) => test(item))); }
  toArray() { return [...this]; }
  clone() { return new EnhancedSet(this); }
}

module.exports = {
  "linked-list": {
    LinkedList: List,
    LinkedListNode: ListNode,
    DoublyLinkedList: List,
    DoublyLinkedListNode: ListNode,
  },
  set: { EnhancedSet },
};
