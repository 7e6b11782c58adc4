// Colours by name, for the light or the dark theme.

let probe;

function channels(css) {
  probe ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  probe.fillStyle = css;
  probe.fillRect(0, 0, 1, 1);
  return [...probe.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

export class Theme {
  constructor(node, palette) {
    const style = getComputedStyle(node);
    const read = (name) => style.getPropertyValue(`--st-${name}`);
    this.font = style.fontFamily;
    this.dark = channels(read("background-color"))[1] < 128;
    this.named = { text: read("text-color"), paper: read("background-color"), panel: read("secondary-background-color") };
    for (const [name, shades] of Object.entries(palette)) {
      this.named[name] = shades[Number(this.dark)];
      this.named[`bright-${name}`] = shades[1];
    }
    this.known = new Map();
  }

  /** CSS for a name in the palette, "text", "paper" or "panel". Other CSS passes through. */
  colour(name) {
    return this.named[name] ?? name;
  }

  rgb(name) {
    if (!this.known.has(name)) this.known.set(name, channels(this.colour(name)));
    return this.known.get(name);
  }

  /** [r, g, b] at `share` of the way through a list of colours. */
  blend(ramp, share) {
    const place = Math.min(Math.max(share, 0), 1) * (ramp.length - 1);
    const i = Math.min(Math.floor(place), ramp.length - 2);
    const [from, to] = [this.rgb(ramp[i]), this.rgb(ramp[i + 1])];
    return from.map((value, c) => Math.round(value + (to[c] - value) * (place - i)));
  }
}

/** Ramps for `heat`: one for amounts, and one for signed values. */
export const AMOUNT = ["#10123a", "#3b528b", "#21918c", "#5ec962", "#fde725"];
export const SIGNED = ["orange", "paper", "blue"];
