// The searchable list of creatures or of rules, and the box for a stat block.

import { Latest, post } from "./api.js";
import { all, closest, dialog, element, input, onButtons, typed } from "./dom.js";
import { writeAll } from "./edits.js";
import { patch } from "./patch.js";

const listing = new Latest();
const reading = new Latest();
/** Resolves when the list is there. */
let listed = Promise.resolve();
const search = input("search");
const statBlock = typed("stat-block", HTMLTextAreaElement);
/** The PATH of the side that is being added to. It is empty for rules. */
let side = "";

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Shows those that have all the words or, if any have them in a row, as in "CR 5", only those. Those that begin with them come first. */
function filter() {
  const words = plain(search.value).trim().split(/\s+/);
  const phrase = words.join(" ");
  const items = all("#items li").map((item) => ({ item, text: plain(item.textContent ?? "") + " ", order: Number(item.dataset.order) }));
  const exact = items.filter(({ text }) => words.length > 1 && text.includes(phrase + " "));
  const found = exact.length > 0 ? exact : items.filter(({ text }) => words.every((word) => text.includes(word)));
  found.sort((a, b) => Number(b.text.startsWith(phrase)) - Number(a.text.startsWith(phrase)) || a.order - b.order);
  for (const { item } of items) item.hidden = true;
  for (const { item } of found) item.hidden = false;
  element("items").prepend(...found.map(({ item }) => item));
  tell(found.length === 0 ? "Nothing matches." : `${found.length} to choose from.`);
}

/** @param {string} text */
function tell(text, { isAdded = false } = {}) {
  element("picked").textContent = text;
  element("picked").classList.toggle("added", isAdded);
}

/**
 * @param {string} route
 * @param {string} title
 * @param {DOMStringMap} opener
 */
function pick(route, title, opener) {
  side = opener.side ?? "";
  search.value = "";
  element("picker-title").textContent = title;
  tell("");
  element("items").replaceChildren();
  element("paste-instead").hidden = opener.canPaste === undefined;
  element("blank").hidden = !side;
  element("blank").dataset.edit = opener.blank;
  dialog("picker").showModal();
  listed = list(route, listing.next());
}

/**
 * @param {string} route
 * @param {AbortSignal} signal
 */
async function list(route, signal) {
  await writeAll();
  patch((await post(route, { name: side }, signal)).html);
  filter();
}

search.addEventListener("input", filter);
search.addEventListener("keydown", async (event) => {
  if (!["Enter", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  await listed;
  const [first] = all("#items li:not([hidden]) button");
  if (event.key === "Enter") first?.click();
  else first?.focus();
});

statBlock.addEventListener("input", async () => {
  element("pasted").replaceChildren();
  const signal = reading.next();
  if (statBlock.value.trim()) patch((await post("paste", { name: side, text: statBlock.value }, signal)).html);
});

// The list of creatures stays open, since a party is several.
document.addEventListener("click", (event) => {
  const button = closest(event, "[data-picks]");
  if (!button) return;
  tell(`Added ${button.dataset.picks}. Add another, or press Done.`, { isAdded: true });
  if (!side || (button.closest("#paster") && all("#pasted [data-picks]").length === 1)) button.closest("dialog")?.close();
  else if (button.closest("#paster")) button.closest("section")?.remove();
  else search.select();
});

onButtons({
  "pick-creature": ({ dataset }) => pick("creatures", `Add to ${dataset.name}`, dataset),
  "pick-rule": ({ dataset }) => pick("rules", "Choose a rule to change", dataset),
  paste() {
    statBlock.value = "";
    element("pasted").replaceChildren();
    dialog("picker").close();
    dialog("paster").showModal();
  },
});
