// Saving the drafts in the folder, downloading them, and settling what to do when a file has changed on disk.

import { post } from "./api.js";
import { bytesOf, dialog, download, element, input, messageOf, notice, onButtons, onSubmit } from "./dom.js";
import { writeAll } from "./edits.js";
import { finishTyping } from "./form.js";
import { home } from "./storage.js";
import { record } from "./undo.js";
import { announce, drafts, on, origin, origins, work } from "./work.js";

/** The files that have been opened as text beside this scenario, which are saved with it. @type {Set<string>} */
export const openedAsText = new Set();

const unsaved = () => [...new Set([...work.reads, ...openedAsText, work.file])].filter((path) => drafts.get(path));

function showState() {
  for (const { path, state } of work.statuses) if (state === "saved") forget(path);
  const state = !home ? "kept in this browser" : unsaved().length > 0 ? "not saved" : "saved";
  element("file-state").textContent = `${work.file} · ${state}`;
}

/** @param {string} path of a draft that is the same as the saved file */
function forget(path) {
  drafts.set(path, undefined);
  const kept = origins.get(path);
  if (kept) origins.set(path, { ...kept, example: "", saved: kept.changes.length });
}

/**
 * @param {string} path
 * @param {string} [name] to save it as
 */
async function saveDraft(path, name = path) {
  const draft = drafts.get(path);
  if (!draft) return;
  const { version = "" } = await post("save", { name, drafts: { [name]: draft } });
  const { text } = drafts.get(path) ?? draft; // which may have been typed in meanwhile
  drafts.set(path, undefined);
  drafts.set(name, { text, base: version });
}

/** @param {string} name for the scenario */
async function saveAs(name) {
  try {
    for (const path of unsaved()) await saveDraft(path, path === work.file ? name : path);
    origins.set(name, { ...origin(), example: "", saved: origin().changes.length });
    if (name !== work.file) location.replace("#file=" + encodeURIComponent(name));
  } finally {
    announce("editing", "edited"); // which also gives results the commands of the saved file
  }
}

const folderOf = () => work.file.slice(0, work.file.lastIndexOf("/") + 1);

async function save() {
  finishTyping();
  notice("");
  await writeAll();
  if (drafts.get(work.file)?.base !== "") return saveAs(work.file);
  input("file-name").value = work.file.slice(folderOf().length);
  element("name-fault").textContent = "";
  dialog("namer").showModal();
}

onSubmit("name-file", async () => {
  const typed = input("file-name").value.trim();
  const name = folderOf() + (/\.ya?ml$/i.test(typed) ? typed : typed + ".yaml");
  try {
    if (/[/\\]/.test(typed)) throw new Error("Give a name with no slash. The file stays beside those that it reads.");
    if (name !== work.file && drafts.get(name)) throw new Error(`There is unsaved work named ${name}. Choose another name.`);
    await saveAs(name);
    dialog("namer").close();
  } catch (error) {
    element("name-fault").textContent = messageOf(error);
  }
});

/** @param {string} path */
export async function downloadFile(path) {
  await writeAll();
  const { drafts: current = {} } = await post("read", { names: [path] });
  download(path, current[path].text);
}

async function downloadScenario() {
  finishTyping();
  if (work.reads.length <= 1) return downloadFile(work.file);
  await writeAll();
  download(work.file.replace(/\.\w+$/, ".zip"), bytesOf((await post("zip")).data ?? ""));
}

/**
 * Goes back to the saved file, which can be undone. A draft that has none is deleted, once that is confirmed.
 * @param {string} path
 */
async function discard(path) {
  const draft = drafts.get(path);
  const { drafts: saved = {} } = await post("read", { names: [path], drafts: {} });
  if (draft && saved[path]) {
    record({ [path]: draft }, saved);
  } else if (draft && (draft.begunBy || confirm(`Discard ${path}? That cannot be undone.`))) {
    drafts.set(path, undefined);
    origins.set(path, undefined);
    if (path === work.file) location.hash = "";
  }
  announce("editing", "edited");
}

onButtons({
  save,
  download: downloadScenario,
  discard: ({ dataset: { file = "" } }) => discard(file),
  async "discard-scenario"() {
    for (const path of unsaved()) if (path === work.file || drafts.get(path)?.base) await discard(path);
  },
  async overwrite({ dataset: { file = "", version = "" } }) {
    const draft = drafts.get(file);
    drafts.set(file, draft && { text: draft.text, base: version });
    await saveDraft(file).finally(() => announce("edited"));
  },
});

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== "s" || !work.file) return;
  event.preventDefault();
  return home ? save() : downloadScenario();
});

on("opened", () => {
  openedAsText.clear();
  element("file-state").textContent = "";
});
on("read", showState);
