import assert from "node:assert/strict";
import test from "node:test";

import { csv } from "../../../lib/visionsteps/ui/static/base/files.js";
import { number, percent, scientific } from "../../../lib/visionsteps/ui/static/base/format.js";
import { binCells } from "../../../lib/visionsteps/ui/static/base/tables.js";

test("number groups thousands and writes a minus sign, but not for a rounded zero", () => {
  const values = [1234567, -0.5, -0.001, NaN, -Infinity];
  assert.deepEqual(values.map((value) => number(value)), ["1,234,567", "−0.50", "0.00", "–", "−∞"]);
  assert.equal(percent(0.12345), "12.3%");
});

test("scientific omits a mantissa of 1, also after rounding", () => {
  assert.deepEqual([0, 3.2e-6, 1e12, 9.99e-4].map(scientific), ["0", "3.2 × 10⁻⁶", "10¹²", "10⁻³"]);
});

test("binCells gives both edges of a bin", () => {
  assert.deepEqual(binCells("score", [-2, 2], 8, 3), { "score, from": -0.5, "score, to": 0 });
});

test("csv rounds to seven digits and keeps formulas text", async () => {
  const text = await csv([{ a: 1 / 3, b: "=1+1" }, { a: -2, c: true }]).text();
  assert.equal(text, '"a","b","c"\r\n0.3333333,"\'=1+1",\r\n-2,,yes\r\n');
});
