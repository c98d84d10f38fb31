// The first page: the designer's own files, and ways to bring more.

import { Latest, post } from "./api.js";
import { element, input, notice, onButtons, onSubmit } from "./dom.js";
import { patch } from "./patch.js";
import { allDrafts, announce, drafts, forget, on, work } from "./work.js";

/** As work.LargestFile. */
const largestFile = 8 << 20;
const mostFiles = 300;
const listing = new Latest();

async function list() {
  if (work.file) return listing.cancel();
  const edited = Object.entries(allDrafts()).filter(([path]) => !["example", "new"].includes(drafts.get(path)?.begunBy ?? ""));
  patch((await post("start", { drafts: Object.fromEntries(edited) }, listing.next())).html);
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** @param {HTMLInputElement} chooser */
async function upload(chooser) {
  /** @param {File} file */
  const nameOf = (file) => file.webkitRelativePath || file.name;
  const files = [...(chooser.files ?? [])].filter((file) => !chooser.webkitdirectory || (/\.(ya?ml|[ct]sv)$/i.test(file.name) && !/(^|\/)\./.test(nameOf(file))));
  chooser.value = "";
  const large = files.find((file) => file.size > largestFile);
  if (large) return notice(`${large.name} is larger than 8 MB, which is the most that fray reads.`);
  if (files.length === 0 || files.length > mostFiles) return notice(`Choose from 1 to ${mostFiles} files that end in .yaml, .csv, .tsv or .zip.`);
  const replies = [];
  for (const file of files) replies.push(await post("upload", { name: nameOf(file), data: await base64Of(file), drafts: {} }));
  const opened = replies.flatMap((reply) => Object.entries(reply.drafts ?? {}));
  const replaced = opened.filter(([path, { text }]) => {
    const kept = drafts.get(path);
    return kept && !kept.begunBy && kept.text !== text;
  });
  if (replaced.length > 0 && !confirm(`Replace this browser’s copy of ${replaced.map(([path]) => path).join(", ")}?`)) return;
  for (const [path, draft] of opened) {
    forget(path);
    drafts.set(path, draft);
  }
  const scenarios = replies.flatMap((reply) => reply.scenarios ?? []);
  if (scenarios.length === 1) location.hash = "file=" + encodeURIComponent(scenarios[0]);
  else announce("edited");
}

for (const chooser of [input("upload"), input("upload-folder")]) chooser.addEventListener("change", () => upload(chooser));

onButtons({
  choose: (button) => element(button.dataset.input ?? "").click(),
});

onSubmit("open-link", () => {
  location.hash = "link=" + input("pasted-link").value.replace(/\s/g, "").split("link=").pop();
  input("pasted-link").value = "";
});

on("edited", list);
