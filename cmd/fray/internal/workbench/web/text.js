// The editor of a file's text.

import { Latest, post } from "./api.js";
import { all, element, onButtons, typed } from "./dom.js";
import { downloadFile } from "./download.js";
import { writeAll } from "./edits.js";
import { record } from "./history.js";
import { patch } from "./patch.js";
import { openedAsText } from "./save.js";
import { show, view } from "./views.js";
import { announce, drafts, on, work } from "./work.js";

/** The milliseconds without a key after which the text is read. */
const pause = 300;

const source = typed("source", HTMLTextAreaElement);
const numbers = element("line-numbers");
const loading = new Latest();
/** The file that is wanted, and the one that the box holds. */
let wanted = "";
let held = { path: "", text: "", base: "" };
let timer = 0;

function numberLines() {
  numbers.textContent = source.value.split("\n").map((_, i) => i + 1).join("\n") + "\n\n";
  numbers.scrollTop = source.scrollTop;
}

/**
 * @param {string} path
 * @param {import("./types.js").Draft} draft
 */
function hold(path, { text, base }) {
  const isSameFile = path === held.path;
  held = { path, text, base };
  source.readOnly = !path;
  if (source.value === text) return;
  const isBeforeCaret = !text.startsWith(source.value.slice(0, source.selectionEnd));
  const caret = isSameFile ? source.selectionEnd + (isBeforeCaret ? text.length - source.value.length : 0) : 0;
  const top = isSameFile ? source.scrollTop : 0;
  source.value = text;
  source.setSelectionRange(caret, caret);
  source.scrollTop = top;
  numberLines();
}

async function load() {
  if (view() !== "text" || !work.file) return;
  const { html, file = "", drafts: current = {} } = await post("text", { name: wanted }, loading.next());
  patch(html);
  hold(file, current[file]);
  openedAsText.add(file);
  const [fault] = all("#text-fault [data-line]");
  source.style.setProperty("--line", fault?.dataset.file === file ? (fault.dataset.line ?? "") : "-9");
  source.setAttribute("aria-invalid", String(fault?.dataset.file === file));
}

/** @param {string} path */
function open(path) {
  wanted = path;
  if (view() !== "text") show("text");
  return load();
}

source.addEventListener("input", () => {
  const { path, text } = held;
  const base = drafts.get(path)?.base ?? held.base;
  held = { path, text: source.value, base };
  record({ [path]: { text, base } }, { [path]: { text: source.value, base } }, { words: "typing", group: "text " + path });
  numberLines();
  announce("editing");
  clearTimeout(timer);
  timer = setTimeout(() => announce("edited"), pause);
});

// A new line starts where the last did, since YAML is laid out by its indents.
source.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || source.readOnly) return;
  event.preventDefault();
  const before = source.value.slice(0, source.selectionStart);
  document.execCommand("insertText", false, "\n" + (/^ */.exec(before.slice(before.lastIndexOf("\n") + 1))?.[0] ?? ""));
});

source.addEventListener("scroll", () => {
  numbers.scrollTop = source.scrollTop;
});

element("text-files").addEventListener("change", () => open(typed("text-file", HTMLSelectElement).value));

onButtons({
  "download-text": () => downloadFile(held.path),
  async "copy-rules"() {
    await writeAll();
    const reply = await post("copy-rules");
    record(reply.before ?? {}, reply.drafts ?? {}, { words: "playing by a copy of the rulebook" });
    wanted = reply.file ?? "";
    announce("editing", "edited");
  },
  async "show-line"({ dataset: { file = "", line } }) {
    await open(file);
    const lines = source.value.split("\n").slice(0, Number(line));
    const end = lines.join("\n").length;
    source.focus();
    source.setSelectionRange(end, end);
    source.scrollTop = lines.length * parseFloat(getComputedStyle(source).lineHeight) - source.clientHeight / 2;
  },
});

function close() {
  wanted = "";
  hold("", { text: "", base: "" });
}

on("opened", close);
on("renamed", close);
on("editing", () => loading.cancel());
// A key must never be typed into an old text, so a newer draft is shown without waiting for the handler.
on("recorded", () => {
  const draft = drafts.get(held.path);
  if (draft) hold(held.path, draft);
  else if (!held.base) close(); // it was only a draft, and has gone
});
on("read", load);
on("viewed", load);
