/** An element with these properties and children. Strings become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** The views on the page that have drawn. */
export const liveViews = () => Array.from(document.querySelectorAll(".vs-view[data-view]"), (root) => root.view);
