// Shows a report's own page within this one. A shadow root keeps their styles apart.

import { all, closest, typed } from "./dom.js";
import { saveReport } from "./share.js";

const style = `
  h1 { font-size: 1rem; color: var(--faint); margin: 1rem 0 0; }
  .note button { border: 0; padding: .3rem .8rem .3rem 0; background: none; font: inherit; color: var(--link); text-decoration: underline; cursor: pointer; }
  [data-plot] figure { margin-bottom: 0; }
  [data-plot] .note { margin-top: 0; }`;

/**
 * @param {HTMLElement} host
 * @param {string} html the page, in which package render has escaped users' text
 */
export function showReport(host, html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  page.querySelector("style")?.append(style);
  for (const plot of all("[data-plot]", page)) plot.append(typed("plot-buttons", HTMLTemplateElement).content.cloneNode(true));
  const content = document.createElement("div");
  content.append(...page.querySelectorAll("style, main > *"));
  content.addEventListener("click", (event) => {
    const button = closest(event, "[data-ending]");
    const link = closest(event, "a");
    if (button) return saveReport("ask", `${closest(event, "[data-plot]")?.dataset.plot}${button.dataset.ending}`);
    if (!link) return;
    event.preventDefault(); // the address names the scenario
    content.querySelector(link.getAttribute("href") ?? "")?.scrollIntoView();
  });
  (host.shadowRoot ?? host.attachShadow({ mode: "open" })).replaceChildren(content);
}
