// The searchable list of creatures or of rules, and the box for a stat block.

import { Latest, post } from "./api.js";
import { all, closest, dialog, element, input, onButtons, typed } from "./dom.js";
import { writeAll } from "./edits.js";
import { patch } from "./patch.js";

const listing = new Latest();
const search = input("search");
const statBlock = typed("stat-block", HTMLTextAreaElement);
/** The PATH of the side that is being added to. It is empty for rules. */
let side = "";

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Those whose own name begins with what is typed come first. */
function filter() {
  const words = plain(search.value).split(/\s+/);
  const items = all("#items li");
  for (const item of items) {
    const text = plain(item.textContent ?? "");
    item.hidden = !words.every((word) => text.includes(word));
    item.classList.toggle("best", text.startsWith(plain(search.value.trim())));
  }
  element("items").prepend(...items.filter((item) => item.matches(".best")).sort((a, b) => Number(a.dataset.order) - Number(b.dataset.order)));
  const count = items.filter((item) => !item.hidden).length;
  element("picked").textContent = count === 0 ? "Nothing matches." : `${count} to choose from.`;
}

/**
 * @param {string} route
 * @param {string} title
 * @param {DOMStringMap} opener
 */
async function pick(route, title, opener) {
  side = opener.side ?? "";
  search.value = "";
  element("picker-title").textContent = title;
  element("picked").textContent = "";
  element("items").replaceChildren();
  element("paste-instead").hidden = opener.canPaste === undefined;
  element("blank").hidden = !side;
  element("blank").dataset.edit = opener.blank;
  dialog("picker").showModal();
  await writeAll();
  patch((await post(route, { name: side }, listing.next())).html);
  filter();
}

search.addEventListener("input", filter);
search.addEventListener("keydown", (event) => {
  const [first] = all("#items li:not([hidden]) button");
  if (event.key === "Enter") first?.click();
  if (event.key === "ArrowDown") first?.focus();
  if (["Enter", "ArrowDown"].includes(event.key)) event.preventDefault();
});

statBlock.addEventListener("input", async () => {
  element("pasted").replaceChildren();
  const signal = listing.next();
  if (statBlock.value.trim()) patch((await post("paste", { name: side, text: statBlock.value }, signal)).html);
});

// The list of creatures stays open, since a party is several.
document.addEventListener("click", (event) => {
  const button = closest(event, "[data-picks]");
  if (!button) return;
  element("picked").textContent = `Added ${button.dataset.picks}.`;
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
