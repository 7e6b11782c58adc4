// The same diagnosis for another cascade. A view of its own, so that it starts with no buttons.
export { default, phoneHeight } from "./diagnosis.js";
