// Turn arrays into something that a canvas can draw. Each is converted once, so don't edit one after.

const cache = new WeakMap();

function painted(array, key, paint) {
  if (cache.get(array)?.key !== key) {
    const [height, width] = array.shape;
    const pixels = new ImageData(width, height);
    paint(pixels.data, width * height);
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d").putImageData(pixels, 0, 0);
    cache.set(array, { key, canvas });
  }
  return cache.get(array).canvas;
}

/** A photo as it is, or an array of levels from 0 to 255, (H, W) or (H, W, 3). */
export function drawable(source) {
  if (!source.shape) return source;
  const colour = Number(source.shape.length === 3);
  return painted(source, "levels", (out, count) => {
    for (let i = 0, from = 0; i < 4 * count; i += 4, from += 1 + 2 * colour) {
      out[i] = source[from];
      out[i + 1] = source[from + colour];
      out[i + 2] = source[from + 2 * colour];
      out[i + 3] = 255;
    }
  });
}

/** An (H, W) array coloured along a ramp from `low` to `high`. NaN is transparent. */
export function heat(array, low, high, ramp, theme) {
  return painted(array, `${low} ${high} ${ramp} ${theme.dark}`, (out, count) => {
    const table = new Uint8Array(1024);
    for (let level = 0; level < 256; level++) table.set([...theme.blend(ramp, level / 255), 255], 4 * level);
    const [colours, pixels, scale] = [new Uint32Array(table.buffer), new Uint32Array(out.buffer), 255 / (high - low || 1)];
    for (let i = 0; i < count; i++) {
      const level = Math.min(Math.max(Math.round((array[i] - low) * scale), 0), 255);
      pixels[i] = colours[level] ?? 0;
    }
  });
}
