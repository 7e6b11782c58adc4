// A class's own set. Python says which pane its data is for, so the old one stays until the new is ready.
import { term } from "../../base/index.js";
import drawGallery from "./gallery.js";
import drawValidation from "./validation.js";
import drawQuery from "./query.js";

export const phoneHeight = 620;

export default function draw(ui) {
  ({ set: drawGallery, test: drawValidation, try: drawQuery })[ui.data.pane](ui);
  if (ui.data.advice) ui.formula([term("advice", ui.data.advice, "red")]);
}
