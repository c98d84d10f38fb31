// The picture of the field: a lane for each fighter, who stands on it by position.

import { all, element, typed } from "./dom.js";

/** @import {State} from "./types.js" */

/** @param {HTMLElement[]} steps those of the fight so far */
export function drawField(steps) {
  /** @type {Map<number, State>} */
  const states = new Map();
  for (const step of steps) {
    for (const state of /** @type {State[]} */ (JSON.parse(step.dataset.states ?? "[]"))) states.set(state.fighter, state);
  }
  const { encounter, actor, target } = steps[steps.length - 1].dataset;
  const { near, far } = element("field").dataset;
  /** The fighters who are shown, each with the percentage of the ground that lies behind. @type {{name?: string, x: number}[]} */
  const shown = [];
  all(".lane").forEach((lane, i) => {
    const state = states.get(i);
    lane.hidden = !state || lane.dataset.encounter !== encounter;
    if (!state || lane.hidden) return;
    const x = (100 * (state.position - Number(near))) / Math.max(1, Number(far) - Number(near));
    shown.push({ name: lane.dataset.name, x });
    drawLane(lane, state, x);
    lane.classList.toggle("acting", lane.dataset.name === actor);
  });
  const arrow = typed("arrow", SVGLineElement);
  const ends = [actor, target].map((name) => shown.findIndex((fighter) => fighter.name === name));
  const isAimed = !ends.includes(-1) && actor !== target;
  arrow.style.display = isAimed ? "" : "none";
  for (const [i, lane] of isAimed ? ends.entries() : []) {
    arrow.setAttribute(`x${i + 1}`, `${shown[lane].x}%`);
    arrow.setAttribute(`y${i + 1}`, `${(100 * (lane + 0.5)) / shown.length}%`);
  }
}

/**
 * @param {HTMLElement} lane
 * @param {State} state
 * @param {number} x
 */
function drawLane(lane, state, x) {
  const [hp, conditions] = all(".hp, .conditions", lane);
  hp.textContent = `${state.hp}/${state.maxHP}`;
  conditions.textContent = state.conditions.join(", ");
  conditions.title = conditions.textContent;
  lane.style.setProperty("--x", `${x}%`);
  lane.style.setProperty("--life", `${Math.max(0, Math.min(100, (100 * state.hp) / Math.max(1, state.maxHP)))}%`);
  lane.classList.toggle("out", state.isOut);
  lane.classList.toggle("far", x > 50);
}
