import assert from "node:assert/strict";
import test from "node:test";

import { axis } from "../../../lib/visionsteps/ui/static/base/frame.js";
import { columns, inset, rows, tiles } from "../../../lib/visionsteps/ui/static/base/layout.js";
import { areasOf, voteAt } from "../../../lib/visionsteps/ui/static/base/rules.js";

test("a linear axis maps both ways, also when it is reversed", () => {
  const { toScreen, fromScreen } = axis([-1, 3], 500, 100);
  assert.deepEqual([-1, 0, 3].map(toScreen), [500, 400, 100]);
  assert.equal(fromScreen(400), 0);
});

test("a logarithmic axis spaces decades equally, and keeps zero finite", () => {
  const { toScreen, fromScreen } = axis([0.01, 100], 0, 400, true);
  assert.deepEqual([0.01, 1, 10].map(toScreen), [0, 200, 300]);
  assert.equal(fromScreen(300), 10);
  assert.ok(Number.isFinite(toScreen(0)));
});

test("columns and rows divide an area in proportion, less the gaps", () => {
  assert.deepEqual(columns([10, 20, 110, 50], [1, 3], 10), [[10, 20, 25, 50], [45, 20, 75, 50]]);
  assert.deepEqual(rows([10, 20, 50, 110], [1, 3], 10), [[10, 20, 50, 25], [10, 55, 50, 75]]);
});

test("inset leaves at least one pixel", () => {
  assert.deepEqual(inset([0, 0, 100, 10], 8), [8, 8, 84, 1]);
});

test("tiles chooses the grid with the largest cells", () => {
  const areas = tiles([0, 0, 300, 200], 6, 1, 0);
  assert.deepEqual([areas[0], areas[5]], [[0, 0, 100, 100], [200, 100, 100, 100]]);
});

test("a weak classifier gives its upper vote from the threshold on", () => {
  const classifier = { direction: [1, 2], threshold: 5, below: -1, above: 0.5 };
  assert.deepEqual([[1, 1], [1, 2]].map(([x, y]) => voteAt(classifier, [x, y])), [-1, 0.5]);
});

test("point areas are the weights divided by their mean", () => {
  assert.deepEqual([0, 1].map(areasOf([0.25, 0.75])), [0.5, 1.5]);
});
