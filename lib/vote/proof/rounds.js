'use strict';

// Long work as a sequence of rounds. The tasks of one round do not depend on each other and are plain data, so whoever
// drives the work may hand them to other threads. A task's kind names the function that performs it.

var verdict = require('../format/verdict');

/**
 * @template T
 * @typedef {object} Round
 * @property {string} label Says what is being done, for a progress meter.
 * @property {string} name The part of the record that a refusal by one of the tasks is about, or ''.
 * @property {string} kind
 * @property {unknown[]} tasks If several are refused, the first one's refusal counts.
 * @property {(results: unknown[]) => Work<T>} next Takes the tasks' results, in their order.
 */

/**
 * @template T
 * @typedef {{round: Round<T>} | {round?: undefined, value: T}} Work
 */

/**
 * @template T
 * @param {T} value
 * @returns {Work<T>}
 */
function done(value) {
  return { value: value };
}

/**
 * @template Task, Result
 * @param {string} label
 * @param {{kind: string, perform: (election: never, task: Task) => Result}} worker
 * @param {Task[]} tasks
 * @returns {Work<Result[]>}
 */
function ask(label, worker, tasks) {
  var next = /** @type {Round<Result[]>['next']} */ (done);
  return { round: { label: label, name: '', kind: worker.kind, tasks: tasks, next: next } };
}

/**
 * @template T, U
 * @param {Round<T>} round
 * @param {string} name
 * @param {Round<U>['next']} next
 * @returns {Work<U>}
 */
function amend(round, name, next) {
  return { round: { label: round.label, name: name, kind: round.kind, tasks: round.tasks, next: next } };
}

/**
 * @template T, U
 * @param {Work<T>} work
 * @param {(value: T) => Work<U>} proceed
 * @returns {Work<U>}
 */
function after(work, proceed) {
  var round = work.round;
  if (!round) return proceed(/** @type {{value: T}} */ (work).value);
  var next = round.next;
  return amend(round, round.name, function (results) {
    return after(next(results), proceed);
  });
}

/**
 * @template T, U
 * @param {Work<T>} work
 * @param {(value: T) => U} change
 * @returns {Work<U>}
 */
function map(work, change) {
  return after(work, function (value) {
    return done(change(value));
  });
}

/**
 * Puts the name of the part being checked before any refusal, whether it comes from a task or between rounds.
 * @template T
 * @param {string} name
 * @param {() => Work<T>} begin
 * @returns {Work<T>}
 */
function about(name, begin) {
  var work = verdict.about(name, begin);
  var round = work.round;
  if (!round) return work;
  var next = round.next;
  return amend(round, round.name ? name + ': ' + round.name : name, function (results) {
    return about(name, function () {
      return next(results);
    });
  });
}

/**
 * Does some work for each item, one after the other.
 * @template Item, T
 * @param {readonly Item[]} items
 * @param {(item: Item, index: number) => Work<T>} begin
 * @returns {Work<T[]>}
 */
function each(items, begin) {
  /** @type {T[]} */
  var values = [];

  /** @returns {Work<T[]>} Work that is done at once does not deepen the stack. */
  function resume() {
    while (values.length < items.length) {
      var work = begin(items[values.length], values.length);
      if (work.round) return after(work, take);
      values.push(work.value);
    }
    return done(values);
  }

  /** @type {(value: T) => Work<T[]>} */
  function take(value) {
    values.push(value);
    return resume();
  }
  return resume();
}

/**
 * @template Task
 * @param {number} count
 * @param {number} size
 * @param {(start: number, end: number) => Task} make
 * @returns {Task[]} One task for each run of at most `size` of the indexes below `count`.
 */
function split(count, size, make) {
  var tasks = [];
  for (var start = 0; start < count; start += size) tasks.push(make(start, Math.min(count, start + size)));
  return tasks;
}

/**
 * Drives work to its end on this thread.
 * @template T
 * @param {Work<T>} work
 * @param {(kind: string, task: unknown) => unknown} perform
 * @returns {T}
 */
function finish(work, perform) {
  /** @type {(round: Round<T>) => Work<T>} */
  function play(round) {
    var performAll = function () {
      return round.tasks.map(function (task) {
        return perform(round.kind, task);
      });
    };
    return round.next(round.name ? verdict.about(round.name, performAll) : performAll());
  }
  while (work.round) work = play(work.round);
  return work.value;
}

exports.done = done;
exports.ask = ask;
exports.after = after;
exports.map = map;
exports.about = about;
exports.each = each;
exports.split = split;
exports.finish = finish;
