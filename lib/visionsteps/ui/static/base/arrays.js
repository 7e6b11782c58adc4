// What Python sends: nested data whose arrays are flat typed arrays with a `shape`.

const TYPES = {
  uint8: Uint8Array, int8: Int8Array, uint16: Uint16Array, int16: Int16Array,
  uint32: Uint32Array, int32: Int32Array, float32: Float32Array, float64: Float64Array,
};

export const shaped = (values, ...shape) => Object.assign(values, { shape });

/** The inverse of `payload.pack`. A photo becomes an ImageBitmap, and a sheet of photos a list of them. */
export async function unpack(bytes) {
  const buffer = bytes.slice().buffer; // a copy, since the original starts at any offset
  const length = new DataView(buffer).getUint32(0, true);
  const decoding = [];
  const message = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, length)), function (key, part) {
    if (part?.$ === undefined) return part;
    if (part.type === "number") return Number(part.$);
    const [start, size] = [4 + length + part.$[0], part.$[1]];
    if (part.type === "jpeg") {
      const jpeg = new Blob([new Uint8Array(buffer, start, size)]);
      const cut = (sheet) => (part.boxes ? Promise.all(part.boxes.map((box) => createImageBitmap(sheet, ...box))) : sheet);
      decoding.push(createImageBitmap(jpeg).then(cut).then((bitmap) => (this[key] = bitmap)));
      return null;
    }
    const Type = TYPES[part.type];
    return shaped(new Type(buffer, start, size / Type.BYTES_PER_ELEMENT), ...part.shape);
  });
  await Promise.all(decoding);
  return message;
}

/** `array[i]` along the first axis. It is the same object each time, so its drawing is cached. */
export function item(array, i) {
  const size = array.length / array.shape[0];
  array.items ??= [];
  return (array.items[i] ??= shaped(array.subarray(i * size, (i + 1) * size), ...array.shape.slice(1)));
}

export const items = (array) => range(array.shape[0]).map((i) => item(array, i));

/** `array[row, column]`. */
export const at = (array, row, column) => array[row * array.shape[1] + column];

export const range = (count) => Array.from({ length: count }, (_, i) => i);
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const largest = (values) => values.reduce((a, b) => Math.max(a, b), -Infinity);
export const smallest = (values) => values.reduce((a, b) => Math.min(a, b), Infinity);
export const dot = (a, b) => a.reduce((total, value, i) => total + value * b[i], 0);

/** The look-ups [A, B, C, D] of a box in a summed-area table. */
export const corners = (table, [x, y, w, h]) =>
  [at(table, y + h, x + w), at(table, y, x + w), at(table, y + h, x), at(table, y, x)];

export function boxSum(table, box) {
  const [a, b, c, d] = corners(table, box);
  return a - b - c + d;
}

/** How many of the values fall in each of `bins` equal bins. The end bins take those beyond. */
export function histogram(values, low, high, bins) {
  const counts = new Float64Array(bins);
  for (const value of values) counts[clamp(Math.floor(((value - low) / (high - low)) * bins), 0, bins - 1)]++;
  return counts;
}
