// The scenario that is open, the drafts, and the events by which the other modules hear of them.

import { Stored } from "./storage.js";

/** @import {Draft, Drafts, Status} from "./types.js" */

/**
 * How a scenario came to be as it is. The handler uses it to write a command, once it has checked that that gives the same scenario.
 * @typedef {object} Origin
 * @property {string} example the built-in scenario that it was copied from, until it is saved
 * @property {string[]} changes that the forms have made
 * @property {number} saved how many of those are in the saved file
 */

/** @type {Stored<unknown>[]} */
const ofScenarios = [];

/**
 * Values that belong to a scenario, and so go or move with it.
 * @template T
 * @param {string} kind
 * @param {{isOfTab?: boolean}} options
 * @returns {Stored<T>}
 */
export function byScenario(kind, options = {}) {
  const stored = new Stored(kind, options);
  ofScenarios.push(stored);
  return stored;
}

/** @param {string} path of a file of which the browser is to keep nothing */
export function forget(path) {
  for (const stored of ofScenarios) stored.set(path, undefined);
}

/**
 * Keeps all that the browser has of a file under another path.
 * @param {string} path
 * @param {string} newPath
 */
export function move(path, newPath) {
  for (const stored of ofScenarios) stored.set(newPath, stored.get(path));
  forget(path);
}

/** A draft says whether an example, a link or a new fight began it, until it is edited. @type {Stored<Draft & {begunBy?: string}>} */
export const drafts = byScenario("draft");
/** @type {Stored<Origin>} */
export const origins = byScenario("origin");

/** What is known of the open scenario. Its file is empty on the first page. */
export const work = { file: "", stamp: "", reads: /** @type {string[]} */ ([]), statuses: /** @type {Status[]} */ ([]) };

/** @returns {Origin} */
export const origin = () => origins.get(work.file) ?? { example: "", changes: [], saved: 0 };

/** @returns {Drafts} */
export const allDrafts = () => Object.fromEntries(drafts.paths().map((path) => [path, drafts.get(path) ?? { text: "", base: "" }]));

/**
 * opened:   another scenario, or none, is open.
 * renamed:  it has another path.
 * editing:  an edit has begun, so every result is stale.
 * recorded: a draft has this moment changed.
 * edited:   the drafts, or perhaps the saved files, are ready to be read anew.
 * read:     the form shows them. A result that was made for another work.stamp is stale.
 * viewed:   another view is shown.
 * @typedef {"opened" | "renamed" | "editing" | "recorded" | "edited" | "read" | "viewed"} Happening
 */

/** @type {[Happening, () => void | Promise<void>][]} */
const listeners = [];

/**
 * @param {Happening} happening
 * @param {() => void | Promise<void>} listener
 */
export function on(happening, listener) {
  listeners.push([happening, listener]);
}

/** @param {Happening[]} happenings */
export function announce(...happenings) {
  for (const happening of happenings) {
    for (const [heard, listener] of listeners) if (heard === happening) listener();
  }
}

drafts.onChange(() => announce("recorded", "edited"));
