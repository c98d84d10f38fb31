// Throwing drafts away.

import { post } from "./api.js";
import { element, onButtons } from "./dom.js";
import { record } from "./history.js";
import { unsaved } from "./save.js";
import { announce, drafts, forget, work } from "./work.js";

/** @param {string} path */
function deleteDraft(path) {
  if (!drafts.get(path)?.begunBy && !confirm(`Discard this browser’s copy of ${path}? That cannot be undone.`)) return;
  forget(path);
  if (path === work.file) location.hash = "";
  else announce("editing", "edited");
}

/**
 * Goes back to the saved file, which can be undone. A draft that has none is deleted.
 * @param {string} path
 */
async function discard(path) {
  const { drafts: saved = {} } = await post("read", { names: [path], drafts: {} });
  const draft = drafts.get(path);
  if (!draft) return;
  if (!saved[path]) return deleteDraft(path);
  record({ [path]: draft }, saved, { words: "discarding your changes", group: "discard" });
  element("title").focus();
  announce("editing", "edited");
}

onButtons({
  delete: ({ dataset: { file = "" } }) => deleteDraft(file),
  discard: ({ dataset: { file = "" } }) => discard(file),
  async "discard-scenario"() {
    for (const path of unsaved()) if (path === work.file || drafts.get(path)?.base) await discard(path);
  },
});
