import assert from "node:assert/strict";
import test from "node:test";

import {
  at, boxSum, clamp, dot, histogram, item, items, largest, shaped, smallest, sum, unpack,
} from "../../../lib/visionsteps/ui/static/base/arrays.js";

test("boxSum equals the direct sum for every box of an image", () => {
  const pixels = [[3, 1, 4], [1, 5, 9]];
  const integralImage = shaped(Int32Array.of(0, 0, 0, 0, 0, 3, 4, 8, 0, 4, 10, 23), 3, 4);
  for (const [x, width] of [[0, 1], [0, 2], [0, 3], [1, 1], [1, 2], [2, 1]]) {
    for (const [y, height] of [[0, 1], [0, 2], [1, 1]]) {
      const expected = pixels.slice(y, y + height).flatMap((row) => row.slice(x, x + width)).reduce((a, b) => a + b);
      assert.equal(boxSum(integralImage, [x, y, width, height]), expected);
    }
  }
});

test("item and at index in row-major order", () => {
  const array = shaped(Uint8Array.from({ length: 12 }, (_, index) => index), 2, 2, 3);
  assert.deepEqual(item(array, 1).shape, [2, 3]);
  assert.equal(at(item(array, 1), 1, 0), 9);
  assert.equal(items(array)[1], item(array, 1));
});

test("reductions handle negative values and empty arrays", () => {
  assert.deepEqual([sum, largest, smallest].map((reduce) => reduce([-3, -1, -2])), [-6, -1, -3]);
  assert.deepEqual([sum, largest, smallest].map((reduce) => reduce([])), [0, -Infinity, Infinity]);
  assert.equal(dot([1, 2, 3], [4, -5, 6]), 12);
  assert.deepEqual([-1, 2, 9].map((value) => clamp(value, 0, 5)), [0, 2, 5]);
});

test("histogram bins include their lower edge, and the end bins take outliers", () => {
  assert.deepEqual([...histogram([-5, 0, 0.99, 1, 2.5, 4, 7], 0, 4, 4)], [3, 1, 1, 2]);
});

test("unpack reads arrays and non-finite numbers from an unaligned buffer", async () => {
  const message = { values: { $: [0, 16], type: "float64", shape: [1, 2] }, limit: { $: "-Infinity", type: "number" } };
  const header = new TextEncoder().encode(JSON.stringify(message).padEnd(124));
  const body = new Uint8Array(Float64Array.of(1.5, -2).buffer);
  const { values, limit } = await unpack(Uint8Array.of(99, 124, 0, 0, 0, ...header, ...body).subarray(1));
  assert.deepEqual([[...values], values.shape, limit], [[1.5, -2], [1, 2], -Infinity]);
});
