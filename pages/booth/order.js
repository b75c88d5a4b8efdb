// A voter's order of answers, apart from how it is drawn. Only `toggleTie` makes a tie: a move never joins one.

booth.createOrder = (function () {
  'use strict';

  /**
   * @typedef {object} Entry
   * @property {number} index In the question's answers.
   * @property {number} place One more than the number of answers above it, so that two first places precede a third.
   * @property {number[]} partners The answers that are tied with it.
   * @property {boolean} isTiedAbove Whether it is tied with the entry before it.
   */

  /**
   * @param {number} size How many answers the question has. No group has room for more than 63, so every rank fits
   *   in its byte.
   */
  return function (size) {
    /** @type {number[][]} The best first, with tied answers in one list. No list is empty. */
    var groups = [];

    /**
     * @param {number} index
     * @returns {number} Its group's position, or -1 if it is not ranked.
     */
    function find(index) {
      for (var at = 0; at < groups.length; at++) if (groups[at].indexOf(index) >= 0) return at;
      return -1;
    }

    /** @type {(group: number[], index: number) => number[]} */
    function others(group, index) {
      return group.filter(function (other) {
        return other !== index;
      });
    }

    /** @param {number} index */
    function without(index) {
      return groups
        .map(function (group) {
          return others(group, index);
        })
        .filter(function (group) {
          return group.length > 0;
        });
    }

    /**
     * @param {number} index
     * @returns {number[]} The places that it could have alone. A slot is a position in this list.
     */
    function placesFor(index) {
      var places = [1];
      without(index).forEach(function (group, slot) {
        places.push(places[slot] + group.length);
      });
      return places;
    }

    /** @type {(index: number, slot: number) => void} */
    function moveTo(index, slot) {
      groups = without(index);
      groups.splice(slot, 0, [index]);
    }

    /**
     * A tied answer first leaves its tie. One that stands alone passes a whole group.
     * @param {number} index
     * @param {-1 | 1} direction Up or down.
     * @returns {number} The slot that one step leads to, or -1 if it is at that end.
     */
    function slotAfterStep(index, direction) {
      var at = find(index);
      if (groups[at].length > 1) return direction < 0 ? at : at + 1;
      return at + direction < groups.length ? at + direction : -1;
    }

    /**
     * Joins an answer to the one before it, or parts them. Its ties with those after it stay.
     * @param {number} index Not the first of the order.
     */
    function toggleTie(index) {
      var at = find(index);
      var group = groups[at];
      var cut = group.indexOf(index);
      if (cut > 0) groups.splice(at, 1, group.slice(0, cut), group.slice(cut));
      else groups.splice(at - 1, 2, groups[at - 1].concat(group));
    }

    /** @returns {Entry[]} The ranked answers, the best first. */
    function entries() {
      /** @type {Entry[]} */
      var all = [];
      groups.forEach(function (group) {
        var place = all.length + 1;
        group.forEach(function (index, k) {
          all.push({ index: index, place: place, partners: others(group, index), isTiedAbove: k > 0 });
        });
      });
      return all;
    }

    /** @returns {number[]} As a ballot holds them: 0 if not ranked, and else from 1 up with no gap. */
    function ranks() {
      var all = [];
      for (var index = 0; index < size; index++) all.push(find(index) + 1);
      return all;
    }

    return {
      /** @param {number} index It comes last. */
      add: function (index) {
        moveTo(index, groups.length);
      },
      /** @param {number} index */
      remove: function (index) {
        groups = without(index);
      },
      placesFor: placesFor,
      moveTo: moveTo,
      slotAfterStep: slotAfterStep,
      toggleTie: toggleTie,
      entries: entries,
      ranks: ranks
    };
  };
})();
