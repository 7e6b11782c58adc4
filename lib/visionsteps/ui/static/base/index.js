// All that a view imports.
export * from "./arrays.js";
export * from "./drag.js";
export * from "./format.js";
export * from "./haar.js";
export * from "./layout.js";
export * from "./tables.js";
export { AMOUNT, SIGNED } from "./theme.js";
