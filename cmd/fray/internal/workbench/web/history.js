// Every change of the drafts goes through here, so that it can be undone.

import { post } from "./api.js";
import { notice, typed } from "./dom.js";
import { announce, drafts, on, origin, origins, work } from "./work.js";

/** @import {Draft, Drafts} from "./types.js" */

/**
 * @typedef {object} Step
 * @property {Drafts} from the files as they were
 * @property {Drafts} to
 * @property {string[]} changesFrom the scenario's changes before it
 * @property {string[]} changesTo
 * @property {string} words that say what it did, if any do
 * @property {string} group steps of one group in quick succession, such as the keys of one word, are undone together
 * @property {number} time
 */

const mostSteps = 100;
/** In milliseconds. */
const longestGap = 2000;
/** After more than this, a command names the saved file, and not a change for each edit. */
const mostChanges = 500;

/** @type {Step[]} */
const done = [];
/** @type {Step[]} */
const undone = [];

function showButtons() {
  typed("undo", HTMLButtonElement).disabled = done.length === 0;
  typed("redo", HTMLButtonElement).disabled = undone.length === 0;
}

/**
 * Keeps new drafts.
 * @param {Drafts} before
 * @param {Drafts} after
 * @param {{changes?: string[], words?: string, group?: string}} how
 */
export function record(before, after, { changes = [], words = "", group = "" } = {}) {
  if (Object.entries(after).every(([path, draft]) => before[path]?.text === draft.text)) return;
  const kept = origin();
  const changesTo = kept.changes.length < mostChanges ? [...kept.changes, ...changes] : kept.changes;
  const step = { from: before, to: after, changesFrom: kept.changes, changesTo, words, group, time: Date.now() };
  const last = done.at(-1);
  if (group && last?.group === group && step.time - last.time < longestGap && undone.length === 0) {
    Object.assign(last, step, { from: { ...before, ...last.from }, to: { ...last.to, ...after }, changesFrom: last.changesFrom });
  } else {
    done.push(step);
  }
  if (done.length > mostSteps) done.shift();
  undone.length = 0;
  for (const [path, { text, base }] of Object.entries(after)) drafts.set(path, { text, base });
  origins.set(work.file, { ...kept, changes: changesTo });
  showButtons();
  announce("recorded");
}

/**
 * Takes back the last of some steps, and adds its opposite to others.
 * @param {Step[]} steps
 * @param {Step[]} opposites
 * @param {string} verb
 * @returns {Promise<void>}
 */
async function reverse(steps, opposites, verb) {
  const step = steps.at(-1);
  if (!step) return;
  const paths = Object.keys({ ...step.from, ...step.to });
  const { drafts: saved = {} } = await post("read", { names: paths }); // it may have been saved since
  if (step !== steps.at(-1)) return reverse(steps, opposites, verb);
  /** @type {(path: string) => Draft | undefined} */
  const current = (path) => drafts.get(path) ?? saved[path];
  const moved = paths.find((path) => current(path)?.text !== step.to[path]?.text);
  if (moved) return notice(`${moved} has been changed elsewhere since, so that cannot be undone here.`);
  for (const path of paths) {
    const was = step.from[path]; // nothing, if the step made the file
    const settledConflict = was?.base !== step.to[path]?.base; // which then stands again
    drafts.set(path, was && { text: was.text, base: settledConflict ? was.base : (current(path)?.base ?? "") });
  }
  origins.set(work.file, { ...origin(), changes: step.changesFrom });
  steps.pop();
  opposites.push({ ...step, from: step.to, to: step.from, changesFrom: step.changesTo, changesTo: step.changesFrom, group: "" });
  showButtons();
  notice(step.words && `${verb}: ${step.words}.`, { isBrief: true });
  announce("recorded", "editing", "edited");
}

export const stepBack = () => reverse(done, undone, "Undone");
export const stepForward = () => reverse(undone, done, "Redone");

/**
 * @param {string} old the path of a file that has been saved under another
 * @param {string} path
 */
export function renameInHistory(old, path) {
  for (const files of new Set([...done, ...undone].flatMap((step) => [step.from, step.to]))) {
    if (files[old]) files[path] = files[old];
    delete files[old];
  }
}

on("opened", () => {
  done.length = 0;
  undone.length = 0;
  showButtons();
});
