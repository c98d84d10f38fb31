// Saving the drafts in the folder.

import { post } from "./api.js";
import { dialog, element, input, messageOf, notice, onButtons, onSubmit } from "./dom.js";
import { downloadScenario } from "./download.js";
import { hasWaiting, writeAll } from "./edits.js";
import { finishTyping } from "./form.js";
import { renameInHistory } from "./history.js";
import { home } from "./storage.js";
import { announce, drafts, move, on, origins, work } from "./work.js";

/** The files that have been opened as text beside this scenario, which are saved with it. @type {Set<string>} */
export const openedAsText = new Set();

export const unsaved = () => [...new Set([...work.reads, ...openedAsText, work.file])].filter((path) => drafts.get(path));

function showState() {
  const state = unsaved().length > 0 || hasWaiting() ? "Not saved" : "Saved";
  element("discard").hidden = unsaved().length === 0;
  element("file-state").textContent = `${home ? state : "Kept in this browser"} · ${work.file}`;
}

/** @param {string} path of a draft that is the same as the saved file */
function markSaved(path) {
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
  if (name !== path) rename(name);
  drafts.set(name, { text, base: version });
  if (text === draft.text) markSaved(name);
}

/** @param {string} name that the scenario has been saved as */
function rename(name) {
  move(work.file, name);
  renameInHistory(work.file, name);
  work.file = name;
  history.replaceState(null, "", "#file=" + encodeURIComponent(name));
  announce("renamed");
}

/** @param {string} name for the scenario */
async function saveAs(name) {
  try {
    for (const path of unsaved()) await saveDraft(path, path === work.file ? name : path);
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

onButtons({
  save,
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
on("editing", () => (work.file ? showState() : undefined));
on("read", () => {
  for (const { path, state } of work.statuses) if (state === "saved") markSaved(path);
  showState();
});
