// A view's numbers as tables: those that it declares with `ui.table`, then its formula and settings.
import { range } from "./arrays.js";

function formulaRows({ lines }) {
  const written = (part) => (typeof part === "string" ? part.replace(/([_^])\{([^}]*)\}/g, "$1($2)") : part.text);
  return lines.map((line) => [line].flat(2)).flatMap((parts) => {
    const source = parts.map(written).join("").replace(/\s+/g, " ").trim();
    return parts.filter((part) => part.name).map(({ name, value }) => ({ name, value, source }));
  });
}

function settingRows({ specs, settings }) {
  return Object.values(specs).flatMap(({ key, kind, label, options, unit }) => {
    const value = kind === "choice" ? options.find(([name]) => name === settings[key])?.[1] : settings[key];
    return kind === "numbers" ? [] : { name: unit ? `${label} (${unit.trim()})` : label, value, source: "a control" };
  });
}

/** Each is { title, rows }, as the view stands now. None is empty. */
export function tablesOf(view) {
  const ui = view.draw();
  const declared = ui.tables.map(({ title, source, row }) =>
    ({ title, rows: Array.from(typeof source === "number" ? range(source) : source, row).filter(Boolean) }));
  const summary = { title: "Formula and settings", rows: [...formulaRows(ui), ...settingRows(ui)] };
  return [...declared, summary].filter(({ rows }) => rows.length);
}
