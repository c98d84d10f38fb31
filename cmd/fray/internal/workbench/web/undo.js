// Every change of the drafts goes through here, so that it can be undone.

import { post } from "./api.js";
import { notice, onButtons, typed } from "./dom.js";
import { typedIn } from "./patch.js";
import { announce, drafts, on, origin, origins, work } from "./work.js";

/** @import {Draft, Drafts} from "./types.js" */

/**
 * @typedef {object} Step
 * @property {Record<string, string>} from the texts that it replaces, by path
 * @property {Record<string, string>} to
 * @property {string[]} changesFrom the scenario's changes before it
 * @property {string[]} changesTo
 * @property {string} group steps of one group in a row, such as the keys of one word, are undone together
 */

const mostSteps = 100;
/** After more than this, a command names the saved file, and not a change for each edit. */
const mostChanges = 500;

/** @type {Step[]} */
let done = [];
/** @type {Step[]} */
let undone = [];

function showButtons() {
  typed("undo", HTMLButtonElement).disabled = done.length === 0;
  typed("redo", HTMLButtonElement).disabled = undone.length === 0;
}

/** @param {Drafts} some */
const textsOf = (some) => Object.fromEntries(Object.entries(some).map(([path, draft]) => [path, draft.text]));

/**
 * Keeps new drafts. The caller announces that.
 * @param {Drafts} before
 * @param {Drafts} after
 * @param {{change?: string, group?: string}} how
 */
export function record(before, after, { change, group = "" } = {}) {
  const kept = origin();
  if (Object.entries(after).every(([path, draft]) => before[path]?.text === draft.text)) return;
  const changes = change && kept.changes.length < mostChanges ? [...kept.changes, change] : kept.changes;
  const step = { from: textsOf(before), to: textsOf(after), changesFrom: kept.changes, changesTo: changes, group };
  const last = group && undone.length === 0 && done.at(-1)?.group === group ? done.pop() : undefined;
  done = [...done.slice(1 - mostSteps), last ? { ...step, from: { ...step.from, ...last.from }, to: { ...last.to, ...step.to }, changesFrom: last.changesFrom } : step];
  undone = [];
  for (const [path, { text, base }] of Object.entries(after)) drafts.set(path, { text, base });
  origins.set(work.file, { ...kept, changes });
  showButtons();
}

/**
 * Takes back the last of some steps, and adds its opposite to others.
 * @param {Step[]} steps
 * @param {Step[]} opposites
 */
async function reverse(steps, opposites) {
  const step = steps.at(-1);
  if (!step) return;
  const paths = Object.keys(step.from);
  const { drafts: saved = {} } = await post("read", { names: paths }); // it may have been saved since
  if (step !== steps.at(-1)) return reverse(steps, opposites);
  /** @type {(path: string) => Draft | undefined} */
  const current = (path) => drafts.get(path) ?? saved[path];
  const moved = paths.find((path) => current(path)?.text !== step.to[path]);
  if (moved) return notice(`${moved} has been changed elsewhere since, so that cannot be undone here.`);
  for (const path of paths) drafts.set(path, { text: step.from[path], base: current(path)?.base ?? "" });
  origins.set(work.file, { ...origin(), changes: step.changesFrom });
  steps.pop();
  opposites.push({ from: step.to, to: step.from, changesFrom: step.changesTo, changesTo: step.changesFrom, group: "" });
  showButtons();
  announce("editing", "edited");
}

const undo = () => reverse(done, undone);
const redo = () => reverse(undone, done);

onButtons({ undo, redo });

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const hasOwnUndo = event.target instanceof Element && event.target.matches("dialog *, #wish input");
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || hasOwnUndo) return;
  event.preventDefault();
  if (event.target instanceof Element) typedIn.delete(event.target);
  return key === "y" || event.shiftKey ? redo() : undo();
});

on("opened", () => {
  done = [];
  undone = [];
  showButtons();
});
