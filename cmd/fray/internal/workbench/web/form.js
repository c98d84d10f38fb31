// The forms: what is done with a control becomes an edit, and the handler lays them out anew.

import { Latest, post } from "./api.js";
import { all, closest, element, notice, onButtons } from "./dom.js";
import { hasWaiting, latest, queue, writeAll } from "./edits.js";
import { isControl, patch, typedIn } from "./patch.js";
import { announce, byScenario, on, work } from "./work.js";

/** Half a formula is a fault, so one is sent only after this many milliseconds without a key. A number goes at once. */
const pause = 600;

/** The IDs of the folds that are open. @type {import("./storage.js").Stored<string[]>} */
const folds = byScenario("folds", { isOfTab: true });
const reading = new Latest();
/** Counts the visits to fields. All that is typed in one visit is undone together. */
let visit = 0;
/** The box whose last key has been sent. @type {HTMLInputElement | undefined} */
let sent;
/** Whether a name has been changed since the form was laid out. */
let isRenaming = false;
/** What had the focus when the form was made inert, and the elements around it. @type {HTMLElement[]} */
let hadFocus = [];

const form = element("form");

/** An edit that moves or removes something leaves the controls pointing at the wrong places, until they are laid out anew. */
function disableForm() {
  hadFocus = [...all("#form :focus-within").reverse(), form];
  form.inert = true;
}

function enableForm() {
  form.inert = false;
  const [nearest] = hadFocus.filter((kept) => kept.isConnected).flatMap((kept) => (kept.matches("button:enabled") ? kept : all("button:enabled", kept)));
  if (document.activeElement === document.body) nearest?.focus({ preventScroll: true });
  hadFocus = [];
  isRenaming = false;
}

/**
 * @param {HTMLElement} control
 * @returns {import("./types.js").Edit}
 */
function editOf(control) {
  const card = control.closest("[data-card]");
  const edit = { ...JSON.parse(control.dataset.edit ?? ""), action: control.closest("[data-action]")?.getAttribute("data-action") ?? undefined };
  return isRenaming && card instanceof HTMLElement ? { ...edit, card: { id: card.dataset.card, path: card.dataset.path } } : edit;
}

async function refresh() {
  const signal = reading.next();
  if (!work.file) return;
  await writeAll();
  if (signal.aborted || hasWaiting()) return;
  const open = folds.get(work.file) ?? [];
  const refused = latest.field ? latest.refused : undefined;
  const reply = await post("form", { shown: { open, edited: latest.field, refused, typed: latest.typed } }, signal);
  patch(reply.html);
  enableForm();
  folds.set(work.file, [...new Set([...open, ...(reply.unfolded ?? [])])]);
  element("title").textContent = reply.title ?? "";
  document.title = `${reply.title} · fray`;
  Object.assign(work, { stamp: reply.stamp, reads: reply.reads ?? [], statuses: reply.statuses ?? [] });
  announce("read");
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {{group?: string, delay?: number}} how
 */
function send(control, how = {}) {
  notice("");
  const edit = { ...editOf(control), value: control.value };
  isRenaming ||= ["words", "creature"].includes(edit.kind);
  if (edit.key === "do") control.closest("[data-action]")?.setAttribute("data-action", control.value);
  const adds = edit.kind === "another" || edit.path?.endsWith("+") || edit.key === "do";
  queue(edit, { ...how, field: control.id, adds });
}

/** @param {string} text */
const isWhole = (text) => /^[+-]?\d{1,9}$/.test(text.trim());

/**
 * @param {HTMLInputElement} box
 * @param {number} by
 */
function step(box, by) {
  const now = box.value || box.placeholder;
  if (!isWhole(now)) return;
  box.value = String(Number(now) + by);
  typedIn.delete(box);
  send(box);
}

form.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  typedIn.add(target);
  sent = undefined;
  // A name is part of the PATH of every field beside it, and an emptied box would lose its line of the file. Both wait until they are left.
  if (!target.value.trim() || editOf(target).kind === "words") return;
  send(target, { group: `visit ${visit}`, delay: isWhole(target.value) ? 0 : pause });
  sent = target;
});

form.addEventListener("change", ({ target }) => {
  if (!isControl(target)) return;
  typedIn.delete(target);
  if (target !== sent || hasWaiting()) send(target, { group: `visit ${visit}` });
  visit++;
});

form.addEventListener("focusout", ({ target }) => {
  if (isControl(target)) typedIn.delete(target);
  visit++;
});

form.addEventListener("keydown", (event) => {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!by || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  step(event.target, by);
});

document.addEventListener("click", (event) => {
  const button = closest(event, "button[data-edit]");
  if (!button) return;
  notice("");
  const edit = editOf(button);
  queue(edit);
  if (form.contains(button)) disableForm();
  const by = { up: -1, down: 1 }[edit.key ?? ""];
  const moved = by && element(button.id.replace(/\d+$/, String(Number(edit.line) + by)));
  if (moved) hadFocus.unshift(moved, moved.parentElement ?? form); // the focus goes with the line
});

/** Sends what is being typed, as if its box had been left. */
export function finishTyping() {
  const box = document.activeElement;
  if (box && typedIn.has(box)) box.dispatchEvent(new Event("change", { bubbles: true }));
}

addEventListener("pagehide", finishTyping);

onButtons({
  step(button) {
    const box = button.parentElement?.querySelector("input");
    if (box) step(box, Number(button.dataset.by));
  },
  fold({ dataset: { fold = "" } }) {
    const open = folds.get(work.file) ?? [];
    folds.set(work.file, open.includes(fold) ? open.filter((id) => id !== fold) : [...open, fold]);
    return refresh();
  },
});

on("opened", () => {
  patch({ form: "", conflicts: "" });
  enableForm();
  latest.field = undefined;
});
on("editing", () => {
  reading.cancel();
  latest.refused = undefined;
});
on("edited", refresh);
