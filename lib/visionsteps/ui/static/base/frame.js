// A part of the canvas with coordinates of its own: a picture's pixels, or a plot's axes.
// Places are [x, y] and boxes [x, y, width, height], in those coordinates. Line widths, radii and
// font sizes are in screen pixels. A style is { fill, stroke, width, dash, alpha }.
import { drawable, heat } from "./bitmaps.js";

/** Maps `from`…`to` onto `start`…`end` of the screen. */
export function axis([from, to], start, end, log = false) {
  const [warp, unwarp] = log ? [(v) => Math.log10(Math.max(v, 1e-300)), (v) => 10 ** v] : [(v) => v, (v) => v];
  const scale = (end - start) / (warp(to) - warp(from) || 1);
  return {
    from, to, scale,
    toScreen: (value) => start + (warp(value) - warp(from)) * scale,
    fromScreen: (pixel) => unwarp(warp(from) + (pixel - start) / scale),
  };
}

export class Frame {
  constructor(ui, area, x, y) {
    Object.assign(this, { ui, area, x, y, context: ui.context });
    this.onPhoto = false; // then colours take their bright shade, and lines a dark edge
  }

  toScreen([x, y]) {
    return [this.x.toScreen(x), this.y.toScreen(y)];
  }

  /** Where the pointer is, even if outside the frame; null if it is off the canvas. */
  get pointer() {
    const place = this.ui.pointer.place;
    return place && [this.x.fromScreen(place[0]), this.y.fromScreen(place[1])];
  }

  /** Where the pointer is if it is over the frame, else null. */
  get hover() {
    const [place, [x, y, w, h]] = [this.ui.pointer.place, this.area];
    return place && place[0] >= x && place[0] < x + w && place[1] >= y && place[1] < y + h ? this.pointer : null;
  }

  /** Where the frame was just clicked or tapped, else null. */
  get click() {
    return this.ui.pointer.clicked ? this.hover : null;
  }

  /** Is the pointer on this place, or as good as? */
  near(place) {
    const { place: at, reach } = this.ui.pointer;
    const [x, y] = this.toScreen(place);
    return Boolean(at) && Math.hypot(at[0] - x, at[1] - y) <= reach + 3;
  }

  colour(name) {
    const { theme } = this.ui;
    return (this.onPhoto && theme.named[`bright-${name}`]) || theme.colour(name);
  }

  /** Run `draw` with everything outside the frame cut off. */
  clipped(draw) {
    this.context.save();
    this.context.beginPath();
    this.context.rect(...this.area);
    this.context.clip();
    draw();
    this.context.restore();
  }

  /** What `draw` paints with this frame, from a copy that lasts as a `ui.memo` of the `inputs` does. */
  kept(name, inputs, draw) {
    const { context } = this;
    const { width, height } = context.canvas;
    const copy = this.ui.memo(name, [inputs, this.area, width, height], () => {
      const canvas = new OffscreenCanvas(width, height);
      this.context = Object.assign(canvas.getContext("2d"), { lineJoin: context.lineJoin });
      this.context.setTransform(context.getTransform());
      draw();
      this.context = context;
      return canvas;
    });
    context.save();
    context.resetTransform();
    context.drawImage(copy, 0, 0);
    context.restore();
  }

  /** Fill and stroke the current path. With both, `alpha` is the fill's alone. */
  paint({ fill, stroke, width = 2, dash = [], alpha = 1, edge = this.onPhoto }) {
    const { context } = this;
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = this.colour(fill);
      context.fill();
      context.globalAlpha = 1;
    }
    if (stroke) {
      context.setLineDash(dash);
      for (const [colour, extra] of [...(edge ? [["#0009", 2]] : []), [this.colour(stroke), 0]]) {
        context.strokeStyle = colour;
        context.lineWidth = width + extra;
        context.stroke();
      }
    }
    context.globalAlpha = 1;
  }

  /** A box as an area of the screen. */
  areaOf([x, y, w, h]) {
    const [[left, top], [right, bottom]] = [this.toScreen([x, y]), this.toScreen([x + w, y + h])];
    return [Math.min(left, right), Math.min(top, bottom), Math.abs(right - left), Math.abs(bottom - top)];
  }

  rect(box, style) {
    this.context.beginPath();
    this.context.rect(...this.areaOf(box));
    this.paint(style);
  }

  /** A line through the places; with `fill` or `closed`, a polygon. */
  line(places, style) {
    this.context.beginPath();
    for (const place of places) this.context.lineTo(...this.toScreen(place));
    if (style.closed) this.context.closePath();
    this.paint(style);
  }

  arrow(from, to, style) {
    const [[x0, y0], [x1, y1]] = [this.toScreen(from), this.toScreen(to)];
    const [angle, head] = [Math.atan2(y1 - y0, x1 - x0), Math.min(9, Math.hypot(x1 - x0, y1 - y0) / 2.5)];
    const barb = (turn) => [x1 - head * Math.cos(angle + turn), y1 - head * Math.sin(angle + turn)];
    this.context.beginPath();
    for (const place of [[x0, y0], [x1, y1], barb(0.5), [x1, y1], barb(-0.5)]) this.context.lineTo(...place);
    this.paint(style);
  }

  /** A disc, or with `square` a square of the same area: classes differ in shape as in colour. */
  dot(place, radius, style) {
    const [[x, y], half] = [this.toScreen(place), radius * 0.886];
    this.context.beginPath();
    if (style.square) this.context.rect(x - half, y - half, 2 * half, 2 * half);
    else this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.paint(style);
  }

  /** `offset` is in screen pixels. `back` is the colour of a label behind the text. */
  text(text, place, { colour = "text", size = 15, bold = false, align = "center", offset = [0, 0], back, maxWidth, turn = 0 } = {}) {
    const { context } = this;
    const [x, y] = this.toScreen(place);
    context.save();
    context.font = `${bold ? 650 : 400} ${size}px ${this.ui.theme.font}`;
    const width = Math.min(context.measureText(text).width, maxWidth ?? Infinity);
    const before = { left: 0, center: width / 2, right: width }[align];
    // Kept on the canvas, so that a label at its edge is not cut off.
    const shifted = turn ? x + offset[0] : Math.min(Math.max(x + offset[0], before + 2), this.ui.area[2] - width + before - 2);
    context.translate(shifted, y + offset[1]);
    context.rotate(turn);
    if (back) {
      context.beginPath();
      context.roundRect(-before - 4, -size * 0.68, width + 8, size * 1.36, 4);
      this.paint({ fill: back });
    }
    context.fillStyle = this.colour(colour);
    context.textBaseline = "middle";
    context.fillText(text, -before, 1, maxWidth);
    context.restore();
  }

  /** A photo or an array of levels, over `box` or the whole frame. Enlarged arrays show their pixels. */
  image(source, box = null, { alpha = 1, smooth } = {}) {
    const [picture, area] = [drawable(source), box ? this.areaOf(box) : this.area];
    this.context.imageSmoothingEnabled = smooth ?? area[2] < 3 * picture.width;
    this.context.globalAlpha = alpha;
    this.context.drawImage(picture, ...area);
    this.context.globalAlpha = 1;
  }

  /** An (H, W) array, coloured along `ramp` from `low` to `high`. Its first row is at the top. */
  heat(array, low, high, ramp, { box = null, ...options } = {}) {
    this.image(heat(array, low, high, ramp, this.ui.theme), box, options);
  }
}
