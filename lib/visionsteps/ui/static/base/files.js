// Files that the browser makes and saves. Nothing here reaches the server.
import { element } from "./dom.js";

// As in data/tables.py, and also after a mark at which some spreadsheets would start a new cell.
const FORMULA = /(^|[;\t\r\n])(?=['"]*\s*[=+\-@])/g;

function cell(value) {
  if (value === null || value === undefined || Number.isNaN(value)) return "";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Number.isFinite(value)) return String(Number.isInteger(value) ? value : Number(value.toPrecision(7)));
  return `"${String(value).replace(FORMULA, "$1'").replaceAll('"', '""')}"`;
}

/** Rows of { heading: value } as CSV. The byte-order mark tells Excel that it is UTF-8. */
export function csv(rows) {
  const headings = [...new Set(rows.flatMap(Object.keys))];
  const lines = [headings, ...rows.map((row) => headings.map((heading) => row[heading]))];
  return new Blob(["\ufeff", ...lines.map((cells) => `${cells.map(cell).join()}\r\n`)], { type: "text/csv" });
}

export function download(blob, words, suffix) {
  const name = words.toLowerCase().match(/[\p{L}\p{N}]+/gu).join("-").slice(0, 80);
  const link = element("a", { href: URL.createObjectURL(blob), download: `${name}.${suffix}` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
