// The scenario that is open, the drafts, and the events by which the other modules hear of them.

import { Stored } from "./storage.js";

/** @import {Draft, Drafts, Status} from "./types.js" */

/**
 * How a scenario came to be as it is. The handler uses it to write a command, once it has checked that that gives the same fights.
 * @typedef {object} Origin
 * @property {string} example the built-in scenario that it was copied from, until it is saved
 * @property {string[]} changes that the forms have made
 * @property {number} saved how many of those are in the saved file
 */

/** A draft has the address that began it until it is edited, so that to look at an example leaves nothing behind. @type {Stored<Draft & {begunBy?: string}>} */
export const drafts = new Stored("draft");
/** @type {Stored<Origin>} */
export const origins = new Stored("origin");

/** What is known of the open scenario. Its file is empty on the first page. */
export const work = { file: "", stamp: "", reads: /** @type {string[]} */ ([]), statuses: /** @type {Status[]} */ ([]) };

/** @returns {Origin} */
export const origin = () => origins.get(work.file) ?? { example: "", changes: [], saved: 0 };

/** @returns {Drafts} */
export const allDrafts = () => Object.fromEntries(drafts.paths().map((path) => [path, drafts.get(path) ?? { text: "", base: "" }]));

/**
 * opened:  another scenario, or none, is open.
 * editing: an edit has begun, so every result is stale.
 * edited:  the drafts, or perhaps the saved files, are not as they were.
 * read:    the form shows them. A result that was made for another work.stamp is stale.
 * viewed:  another view is shown.
 * @typedef {"opened" | "editing" | "edited" | "read" | "viewed"} Happening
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

drafts.onChange(() => announce("edited"));
