// The edits that the handler has yet to write into the drafts. They are kept first, so none is lost with a page or a server.

import { post, Refusal } from "./api.js";
import { notice } from "./dom.js";
import { record } from "./history.js";
import { Stored } from "./storage.js";
import { allDrafts, announce, work } from "./work.js";

/** @import {Edit, Fault} from "./types.js" */

/**
 * @typedef {object} Waiting
 * @property {Edit} edit
 * @property {number} id
 * @property {string} [field] the ID of its control
 * @property {string} [group] as for record
 */

/** Each page writes its own, under its name and the scenario's path. @type {Stored<Waiting[]>} */
const waiting = new Stored("edits");
const page = `fray-page-${Math.random()}`;
/** @param {string} file */
const keyOf = (file) => `${page} ${file}`;
// Other pages see by this lock that this one is still open. A browser has locks only for https and for this computer.
addEventListener("pageshow", () => navigator.locks?.request(page, () => new Promise((release) => addEventListener("pagehide", release, { once: true }))));
/** The other pages whose closing is being waited for. @type {Set<string>} */
const awaited = new Set();
/** @type {Promise<void> | undefined} */
let writing;
let timer = 0;

/** The last edit that was written, with its fault if it could not be. @type {{field?: string, typed?: string, refused?: Fault}} */
export const latest = {};

export const hasWaiting = () => waiting.get(keyOf(work.file)) !== undefined;

/**
 * @param {Edit} edit
 * @param {{field?: string, adds?: boolean, group?: string, delay?: number}} how A field's value replaces its last, unless it builds on that. delay is in milliseconds.
 */
export function queue(edit, { field, adds, group, delay = 0 } = {}) {
  const edits = waiting.get(keyOf(work.file)) ?? [];
  if (field && !adds && edits.at(-1)?.field === field) edits.pop();
  waiting.set(keyOf(work.file), [...edits, { edit, id: Math.random(), field, group }]);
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

/** Takes on the edits of this scenario that a page left unwritten when it was closed or reloaded. */
async function takeOver() {
  const { file } = work;
  const others = waiting.paths().filter((key) => key !== keyOf(file) && key.slice(key.indexOf(" ") + 1) === file);
  if (others.length === 0) return;
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  for (const key of others) {
    const [owner] = key.split(" ");
    if (held.some((lock) => lock.name === owner)) {
      awaitClosing(owner);
    } else {
      const edits = [...(waiting.get(key) ?? []), ...(waiting.get(keyOf(file)) ?? [])];
      waiting.set(keyOf(file), edits.length > 0 ? edits : undefined);
      waiting.set(key, undefined);
    }
  }
}

/** @param {string} owner */
async function awaitClosing(owner) {
  if (awaited.has(owner)) return;
  awaited.add(owner);
  await navigator.locks.request(owner, () => awaited.delete(owner));
  announce("edited");
}

async function writeEach() {
  const first = () => waiting.get(keyOf(work.file))?.[0];
  await takeOver();
  for (let next = first(); next; next = first()) await write(work.file, next);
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
  const [first, ...rest] = waiting.get(keyOf(file)) ?? [];
  // A later value has replaced it, or it must be written into newer drafts.
  if (first?.id !== id || file !== work.file || sent !== JSON.stringify(allDrafts())) return;
  record(reply.before ?? {}, reply.drafts ?? {}, { changes: reply.changes, words: reply.text, group });
  waiting.set(keyOf(file), rest.length > 0 ? rest : undefined);
  Object.assign(latest, { field, typed: edit.value, refused: reply.fault });
  if (reply.notice) notice(reply.notice);
  if (reply.fault && (!field || rest.length > 0)) notice(new Refusal(reply.fault).message);
}
