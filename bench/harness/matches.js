'use strict';

// Whether a case's title holds every word of one of the filters. With no filter, every title does.
module.exports = function matches(title, filters) {
  return filters.length === 0 || filters.some(function (filter) {
    return filter.toLowerCase().split(/\s+/).every(function (word) { return title.toLowerCase().indexOf(word) >= 0; });
  });
};
