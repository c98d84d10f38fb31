// What leaves the page: a link, a command, a report or a plot.

import { post } from "./api.js";
import { bytesOf, dialog, download, element, notice, onButtons, typed } from "./dom.js";
import { downloadScenario } from "./download.js";
import { writeAll } from "./edits.js";
import { work } from "./work.js";

/** The reply that each view shows, by the view's ID. @type {Map<string, import("./types.js").Reply>} */
const shown = new Map();
/** The files that the last command reads, unless they are the scenario's. @type {string[] | undefined} */
let needed;

/**
 * Says whose report and command a view's buttons give.
 * @param {string} view
 * @param {import("./types.js").Reply} reply
 */
export function offer(view, reply) {
  shown.set(view, reply);
}

/** @param {HTMLElement} button */
const viewOf = (button) => button.closest(".view")?.id ?? "";

/**
 * @param {string} view
 * @param {string} name of one of the report's files
 */
export async function saveReport(view, name) {
  const { report } = shown.get(view) ?? {};
  if (!report) return notice("That is still being drawn. Try again in a moment.");
  const { data = "" } = await post("report", { report, name, drafts: {} });
  download(`${work.file.replace(/\.\w+$/, "")}-${name}`, bytesOf(data));
}

/**
 * @param {"link" | "command"} kind
 * @param {string} text
 * @param {boolean} needsSaving
 */
async function copy(kind, text, needsSaving) {
  const box = typed("copied", HTMLTextAreaElement);
  box.value = text;
  element("copier-title").textContent = `The ${kind}`;
  element("about-link").hidden = kind !== "link";
  element("about-command").hidden = kind !== "command";
  element("save-first").hidden = !needsSaving;
  element("copy-state").textContent = "Copy it from the box.";
  dialog("copier").showModal();
  box.select();
  try {
    await navigator.clipboard.writeText(text);
    element("copy-state").textContent = "It has been copied.";
  } catch {
    // The browser does not let this page copy, and the text is selected.
  }
}

onButtons({
  "save-report": (button) => saveReport(viewOf(button), button.dataset.name ?? ""),
  async "download-needed"() {
    if (!needed) return downloadScenario();
    const { data = "" } = await post("zip", { names: needed });
    download("fray-files.zip", bytesOf(data));
  },
  command(button) {
    const { command = "", needsSaving = false, needs } = shown.get(viewOf(button)) ?? {};
    needed = needs;
    return copy("command", command, needsSaving);
  },
  async link() {
    await writeAll();
    const { text } = await post("link");
    return copy("link", new URL("#link=" + text, location.href).href, false);
  },
});
