// A box in three dimensions that the student turns by dragging. A place is [x, y, z], with z up.
// The angles are a setting of the page: Numbers("turn", [30, 20], -180, 180), round and then up, in degrees.
import { clamp, dot, range } from "./arrays.js";
import { drag } from "./drag.js";
import { grid } from "./layout.js";

const REACH = 1.75; // a corner of the box is √3 from its middle, so the box fits however it is turned
const DEGREES_A_UNIT = 60;
const CORNERS = range(8).map((i) => [0, 1, 2].map((axis) => (i >> axis) & 1));

class Space {
  constructor(frame, angles, limits) {
    const [round, up] = angles.map((angle) => (angle * Math.PI) / 180);
    Object.assign(this, { frame, angles, limits, queue: [] });
    this.right = [Math.cos(round), Math.sin(round), 0];
    this.up = [-Math.sin(round) * Math.sin(up), Math.cos(round) * Math.sin(up), Math.cos(up)];
    this.away = [-Math.sin(round) * Math.cos(up), Math.cos(round) * Math.cos(up), -Math.sin(up)];
  }

  /** The place in a box that runs from -1 to 1 along each axis. */
  scaled(place) {
    return this.limits.map(([low, high], axis) => (2 * (place[axis] - low)) / (high - low || 1) - 1);
  }

  /** Where a place falls in `frame`. There is no perspective, so a plane seen edge on is a line. */
  project(place) {
    const scaled = this.scaled(place);
    return [REACH + dot(scaled, this.right), REACH - dot(scaled, this.up)];
  }

  /** Greater for places further from the eye. */
  depth(place) {
    return dot(this.scaled(place), this.away);
  }

  /** Queue `draw(where it falls in the frame)` for `paint`. */
  add(place, draw) {
    this.queue.push({ depth: this.depth(place), draw: () => draw(this.project(place)) });
  }

  /** Draw all that is queued, furthest first. */
  paint() {
    for (const { draw } of this.queue.splice(0).sort((a, b) => b.depth - a.depth)) draw();
  }

  /** A line or polygon, drawn at once. */
  line(places, style) {
    this.frame.line(places.map((place) => this.project(place)), style);
  }

  /** The box's twelve edges, each a pair of places. */
  get edges() {
    const place = (corner) => corner.map((end, axis) => this.limits[axis][end]);
    return CORNERS.flatMap((corner) =>
      range(3).filter((axis) => !corner[axis]).map((axis) => [place(corner), place(corner.with(axis, 1))]));
  }

  /** Draw the box, and a named arrow along each axis from its lowest corner. */
  axes(names) {
    for (const edge of this.edges) this.line(edge, { stroke: "grey", width: 1, alpha: 0.35 });
    const start = this.limits.map(([low]) => low);
    this.limits.forEach(([low, high], axis) => {
      const along = (share) => this.project(start.with(axis, low + share * (high - low)));
      this.frame.arrow(along(0), along(1), { stroke: "grey", width: 1.5 });
      if (names[axis]) this.frame.text(names[axis], along(1.07), { back: "paper" });
    });
  }
}

/** The largest space that fits `area`, turned by the setting `key`. `limits` is [low, high] for each axis. */
export function space(ui, area, key, { title, limits = [[-1, 1], [-1, 1], [-1, 1]] } = {}) {
  const frame = ui.register("Space", grid(ui, area, 2 * REACH, 2 * REACH, { title }));
  const held = drag(frame, key, frame.hover, { memo: ui.settings[key] });
  if (held?.place) {
    const [across, down] = held.place.map((value, axis) => (value - held.start[axis]) * DEGREES_A_UNIT);
    const round = ((((held.memo[0] - across + 180) % 360) + 360) % 360) - 180;
    ui.set(key, [Math.round(round), Math.round(clamp(held.memo[1] + down, -90, 90))]);
  }
  ui.firstHandle ??= frame.toScreen([REACH, REACH]);
  return new Space(frame, ui.settings[key], limits);
}
