// The presentation view: no menu, and everything as large as the window allows. See page.css.
import { liveViews } from "./dom.js";

const ZOOM = 1.2; // on a 1280 x 720 projector
const [LARGEST, SMALLEST] = [24, 12]; // of the words there, in pixels
const root = document.documentElement;

export const isPresenting = () => root.classList.contains("vs-presenting");

function fit() {
  const words = document.querySelector(".st-key-words")?.closest("[data-testid=stColumn] > div");
  const scale = isPresenting() ? Math.max(Math.min(innerWidth / 1280, innerHeight / 720), 1 / ZOOM) : 1 / ZOOM;
  root.style.setProperty("--vs-zoom", (ZOOM * scale).toFixed(3));
  if (!words || !isPresenting()) return;
  const scrolled = document.querySelector("[data-testid=stMain]").scrollTop;
  for (let size = LARGEST; size >= SMALLEST; size -= 0.5) {
    root.style.setProperty("--vs-words", `${size * scale}px`);
    if (words.lastElementChild.getBoundingClientRect().bottom + scrolled <= innerHeight - 6) break;
  }
}

// The words change after the step does, and again when their font arrives.
const watcher = new ResizeObserver(() => requestAnimationFrame(fit));
addEventListener("resize", fit);

export function present(isOn) {
  const changed = isOn !== isPresenting();
  root.classList.toggle("vs-presenting", isOn);
  watcher.disconnect();
  if (isOn) document.querySelectorAll(".st-key-words, .st-key-lesson").forEach((node) => watcher.observe(node));
  if (!changed) return;
  fit();
  liveViews().forEach((view) => view.redraw());
}
