// HOG cells as stars: one stroke for each bin, longer and more opaque the larger its value.
import { largest } from "./arrays.js";

const SHADES = 8; // strokes of one shade share a path, so that thousands of cells draw quickly

/**
 * `cells` is a (rows, columns, bins) array whose grid covers `box`. A stroke lies along the `edge`,
 * or else along the gradient. `most` is the value of a full stroke; values of 0 or less draw nothing.
 * `signed` bins span 360°, and their strokes start at the cell's centre.
 */
export function drawGlyphs(frame, cells, box, { edge = true, most, colour = "white", signed = false } = {}) {
  const [[rows, columns, bins], [left, top, width, height]] = [cells.shape, frame.areaOf(box)];
  const [across, down, full] = [width / columns, height / rows, most ?? largest(cells)];
  if (!(full > 0)) return;
  const paths = Array.from({ length: SHADES + 1 }, () => new Path2D());
  for (let bin = 0; bin < bins; bin++) {
    const angle = Math.PI * (((bin + 0.5) * (signed ? 2 : 1)) / bins + (edge ? 0.5 : 0));
    for (let cell = 0; cell < rows * columns; cell++) {
      const share = Math.min(cells[cell * bins + bin] / full, 1);
      if (!(share * SHADES >= 0.5)) continue;
      const [x, y] = [left + ((cell % columns) + 0.5) * across, top + (Math.floor(cell / columns) + 0.5) * down];
      const reach = 0.5 * Math.sqrt(share);
      const [dx, dy] = [reach * across * Math.cos(angle), reach * down * Math.sin(angle)];
      const path = paths[Math.round(share * SHADES)];
      path.moveTo(signed ? x : x - dx, signed ? y : y - dy);
      path.lineTo(x + dx, y + dy);
    }
  }
  const { context } = frame;
  context.save();
  context.setLineDash([]);
  context.strokeStyle = frame.colour(colour);
  context.lineWidth = Math.min(Math.max(across / 14, 1), 4);
  paths.forEach((path, shade) => {
    context.globalAlpha = shade / SHADES;
    context.stroke(path);
  });
  context.restore();
}
