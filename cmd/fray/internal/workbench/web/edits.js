// The edits that the handler has yet to write into the drafts. They are kept first, so none is lost with a page or a server.

import { post, Refusal } from "./api.js";
import { notice } from "./dom.js";
import { record } from "./history.js";
import { allDrafts, announce, byScenario, work } from "./work.js";

/** @import {Edit, Fault} from "./types.js" */

/**
 * @typedef {object} Waiting
 * @property {Edit} edit
 * @property {number} id
 * @property {string} [field] the ID of its control
 * @property {string} [group] as for record
 */

/** @type {import("./storage.js").Stored<Waiting[]>} */
const waiting = byScenario("edits");
/** @type {Promise<void> | undefined} */
let writing;
let timer = 0;

/** The last edit that was written, with its fault if it could not be. @type {{field?: string, typed?: string, refused?: Fault}} */
export const latest = {};

export const hasWaiting = () => waiting.get(work.file) !== undefined;

/**
 * @param {Edit} edit
 * @param {{field?: string, adds?: boolean, group?: string, delay?: number}} how A field's value replaces its last, unless it adds to that. delay is in milliseconds.
 */
export function queue(edit, { field, adds, group, delay = 0 } = {}) {
  const edits = waiting.get(work.file) ?? [];
  if (field && !adds && edits.at(-1)?.field === field) edits.pop();
  waiting.set(work.file, [...edits, { edit, id: Math.random(), field, group }]);
  announce("editing");
  clearTimeout(timer);
  timer = setTimeout(() => announce("edited"), delay);
}

/** Resolves when no edit is waiting. */
export function writeAll() {
  writing ??= writeEach().finally(() => {
    writing = undefined;
  });
  return writing;
}

async function writeEach() {
  for (let [next] = waiting.get(work.file) ?? []; next; [next] = waiting.get(work.file) ?? []) await write(work.file, next);
}

/**
 * @param {string} file
 * @param {Waiting} next
 */
async function write(file, { edit, id, field, group }) {
  const sent = JSON.stringify(allDrafts());
  const reply = await post("edit", { edit }).catch((error) => {
    if (error instanceof Refusal) return /** @type {import("./types.js").Reply} */ ({ fault: error.fault });
    throw error;
  });
  const [first, ...rest] = waiting.get(file) ?? [];
  // A later value has replaced it, another tab has written it, or it must be written into newer drafts.
  if (first?.id !== id || file !== work.file || sent !== JSON.stringify(allDrafts())) return;
  record(reply.before ?? {}, reply.drafts ?? {}, { changes: reply.changes, words: reply.text, group });
  waiting.set(file, rest.length > 0 ? rest : undefined);
  Object.assign(latest, { field, typed: edit.value, refused: reply.fault });
  if (reply.fault && (!field || rest.length > 0)) notice(new Refusal(reply.fault).message);
}
