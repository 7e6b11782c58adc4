import { element } from "./dom.js";

/** Show a modal dialog, which is thrown away when it closes. */
export function openDialog(parent, title, ...content) {
  const close = element("button", { onclick: () => dialog.close() }, "Close");
  const body = element("div", {}, element("header", {}, element("b", {}, title), close), ...content);
  const dialog = element("dialog", { className: "vs-dialog", ariaLabel: title }, body);
  dialog.onpointerdown = (event) => event.target === dialog && dialog.close();
  dialog.addEventListener("close", () => dialog.remove());
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}
