// The page: which scenario its address names, and which view of that is shown.

import { Latest, post } from "./api.js";
import { element, notice } from "./dom.js";
import { home } from "./storage.js";
import { announce, drafts, forget, origins, work } from "./work.js";
import "./ask.js";
import "./discard.js";
import "./download.js";
import "./explore.js";
import "./form.js";
import "./odds.js";
import "./picker.js";
import "./replay.js";
import "./save.js";
import "./share.js";
import "./start.js";
import "./text.js";
import "./undo.js";
import "./watch.js";

const opening = new Latest();

/**
 * Makes drafts of an example, of an empty fight or of what a link holds, unless there is an unedited copy.
 * @param {string} route
 * @param {string} name
 * @param {AbortSignal} signal
 * @returns {Promise<string>} the scenario's path
 */
async function begin(route, name, signal) {
  const reply = await post(route === "link" ? "from-link" : route, { name, text: name }, signal);
  const { file = "", example = "" } = reply;
  const fresh = Object.entries(reply.drafts ?? {});
  /** A link's files lie in one folder, and any other scenario is one file. @type {(path: string, copy: string) => string} */
  const within = (path, copy) => path.replace(/^[^/]*/, () => copy.split("/")[0]);
  const copies = drafts.paths().filter((path) => drafts.get(path)?.begunBy === route && within(file, path) === path);
  const untouched = copies.find((copy) => fresh.every(([path, { text }]) => drafts.get(within(path, copy))?.text === text));
  if (untouched) return untouched;
  forget(file);
  for (const [path, draft] of fresh) drafts.set(path, path === file ? { ...draft, begunBy: route } : draft);
  origins.set(file, { example, changes: [], saved: 0 });
  return file;
}

/** @param {string} file empty for the first page */
function open(file) {
  work.file = file;
  work.stamp = "";
  work.reads = [];
  document.body.dataset.page = file ? "bench" : "start";
  document.title = "fray";
  element("title").textContent = file;
  for (const shown of document.querySelectorAll("dialog")) shown.close();
  announce("opened", "edited");
  scrollTo(0, 0);
  element(file ? "title" : "welcome").focus({ preventScroll: true });
}

async function follow() {
  const signal = opening.next();
  const [[route, name] = ["", ""]] = new URLSearchParams(location.hash.slice(1));
  notice("");
  announce("editing");
  if (!["example", "new", "link"].includes(route)) return open(route === "file" ? name : "");
  let file = "";
  try {
    file = await begin(route, name, signal);
  } finally {
    if (!signal.aborted) {
      history.replaceState(null, "", file ? "#file=" + encodeURIComponent(file) : "#");
      open(file);
    }
  }
}

document.body.classList.toggle("served", Boolean(home));
addEventListener("hashchange", follow);
follow();
