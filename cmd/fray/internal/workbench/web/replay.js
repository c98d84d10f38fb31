// Finds a fight, and steps through it.

import { Latest, post } from "./api.js";
import { all, element, input, isCancelled, messageOf, onButtons, onSubmit, typed } from "./dom.js";
import { drawField } from "./field.js";
import { offer } from "./share.js";
import { view } from "./views.js";
import { on, work } from "./work.js";

const telling = new Latest();
const happening = typed("happening", HTMLSelectElement);
const ownCondition = typed("own-condition", HTMLOptionElement);
const fight = element("fight");
/** The stamp of the files whose fight is shown, or being looked for. */
let told = "";
let isEditing = false;

/** @param {number} after the trial to look on from */
async function tell(after) {
  told = work.stamp;
  fight.setAttribute("aria-busy", "true");
  element("untold").textContent = "";
  const where = ownCondition.selected ? input("where").value : happening.value;
  try {
    const reply = await post("replay", { search: { where, after } }, telling.next());
    fight.innerHTML = reply.html?.fight ?? "";
    offer("replay", reply);
    goTo(0);
  } catch (error) {
    if (isCancelled(error)) return;
    fight.replaceChildren();
    element("untold").textContent = messageOf(error);
  }
  fight.setAttribute("aria-busy", "false");
}

/** @param {number} wanted the index of a step */
function goTo(wanted) {
  const steps = all("#steps > li");
  const at = Math.max(0, Math.min(wanted, steps.length - 1));
  input("step").value = String(at + 1);
  steps.forEach((step, i) => {
    step.setAttribute("aria-current", String(i === at));
    step.classList.toggle("later", i > at);
  });
  element("steps").scrollTop = steps[at].offsetTop - element("steps").clientHeight / 3;
  element("step-told").textContent = steps[at].innerText;
  element("next-fall").setAttribute("aria-disabled", String(nextFall() < 0));
  drawField(steps.slice(0, at + 1));
}

const nextFall = () => all("#steps > li").findIndex((step) => step.matches(".later:has(.downed)"));

const current = () => Number(input("step").value) - 1;

fight.addEventListener("input", () => goTo(current()));

element("replay-search").addEventListener("change", ({ target }) => {
  element("where-label").hidden = !ownCondition.selected;
  if (target === happening) return ownCondition.selected ? input("where").focus() : tell(0);
});

onSubmit("replay-search", () => tell(document.activeElement === input("where") ? 0 : Number(all("#trial")[0]?.dataset.trial ?? 0)));

onButtons({
  "step-fight": (button) => goTo(current() + Number(button.dataset.by)),
  "next-fall": () => goTo(Math.max(nextFall(), current())),
  "go-to-step": (step) => goTo(Number(step.dataset.step)),
});

function refresh() {
  if (told === work.stamp || isEditing) return;
  fight.setAttribute("aria-busy", "true");
  if (view() === "replay") return tell(0);
}

function stop() {
  telling.cancel();
  told = "";
  isEditing = true;
  fight.setAttribute("aria-busy", "true");
}

on("opened", () => {
  stop();
  happening.value = "";
  element("where-label").hidden = true;
  fight.replaceChildren();
});
on("editing", stop);
on("read", () => {
  isEditing = false;
  return refresh();
});
on("viewed", refresh);
