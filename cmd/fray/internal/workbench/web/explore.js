// From any field: compare its choices, sweep it, or tune it to a goal.

import { ask, listQuestions } from "./ask.js";
import { dialog, element, input, onButtons, onSubmit, typed } from "./dom.js";

const values = input("explore-values");
const goal = input("explore-goal");
let path = "";

/**
 * A dozen or so whole numbers around one.
 * @param {number} now
 */
function rangeAround(now) {
  const step = Math.max(1, Math.round(Math.abs(now) / 10));
  const least = now > 0 ? 1 : now - 2;
  const below = Math.min(5, Math.floor((now - least) / step));
  return `${now - below * step}..${now + 5 * step}${step > 1 ? ` by ${step}` : ""}`;
}

onButtons({
  explore(button) {
    const { label = "", number, now, values: choices } = button.dataset;
    const who = button.closest("[data-who]")?.getAttribute("data-who");
    path = button.dataset.path ?? "";
    element("explorer-title").textContent = who ? `${who}: ${label}` : label;
    element("explore-fault").textContent = "";
    element("explore-typed").hidden = Boolean(choices);
    values.value = choices || (number ? rangeAround(Number(number)) : `${now},`);
    goal.value = choices ? "max" : "75%";
    dialog("explorer").showModal();
    (choices ? element("explore-compare") : values).focus();
    return listQuestions();
  },
});

goal.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  element("explore-tune").click();
});

onSubmit("explore", ({ submitter }) => {
  const command = submitter?.getAttribute("value") ?? "compare";
  const metric = typed("explore-metric", HTMLSelectElement).value;
  dialog("explorer").close();
  const tried = values.value.replace(/^\s*(\d+)\s*(?:-|–|to)\s*(\d+)(?=\s*$|\s+by)/, "$1..$2");
  const question = { command, vary: [`${path}=${tried}`], metric, goal: goal.value, isQuick: true };
  return ask(question, element("explorer-title").textContent ?? "", (fault) => {
    dialog("explorer").showModal();
    element("explore-fault").textContent = fault;
  });
});
