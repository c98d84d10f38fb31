// The views of a scenario. On a desk, the forms stand beside whichever is shown; on a phone they are a view too.

import { all, element, onButtons } from "./dom.js";
import { announce, on } from "./work.js";

/** page.css changes the layout at the same width. */
const isOneColumn = matchMedia("(max-width: 56rem)");

export const view = () => element("bench").dataset.view;

/** How far each view was scrolled when it was left. On a phone they share the window. @type {Map<string | undefined, number>} */
const scrolled = new Map();

/** @param {string} name */
export function show(name) {
  scrolled.set(view(), scrollY);
  element("bench").dataset.view = name === "setup" && !isOneColumn.matches ? "odds" : name;
  for (const button of all("nav [data-view]")) button.setAttribute("aria-current", String(button.dataset.view === view()));
  scrollTo(0, scrolled.get(view()) ?? 0);
  announce("viewed");
}

onButtons({ view: (button) => show(button.dataset.view ?? "") });
isOneColumn.addEventListener("change", () => show(view() ?? ""));
on("opened", () => {
  show("odds");
  scrolled.clear();
});
