// Brings elements into line with new HTML, changing only what differs, so that focus, scrolling and typing survive.

import { element } from "./dom.js";

/** @param {Record<string, string>} parts the new content of elements, by their IDs */
export function patch(parts = {}) {
  for (const [id, html] of Object.entries(parts)) {
    const template = document.createElement("template");
    template.innerHTML = html;
    patchChildren(element(id), template.content);
  }
}

/** @param {Node} node */
const keyOf = (node) => node.nodeName + (node instanceof Element ? "#" + node.id : "");

/**
 * @param {Node} old
 * @param {Node} wanted
 */
function patchChildren(old, wanted) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const child of [...old.childNodes].reverse()) {
    const alike = spare.get(keyOf(child)) ?? [];
    alike.push(child);
    spare.set(keyOf(child), alike);
  }
  const pairs = [...wanted.childNodes].map((child) => ({ child, kept: spare.get(keyOf(child))?.pop() }));
  for (const unused of [...spare.values()].flat()) unused.remove();
  // To move an element would take its focus, so the others are placed around that one.
  const focused = pairs.findIndex(({ kept }) => kept?.contains(document.activeElement));
  let next = old.firstChild;
  pairs.forEach(({ child, kept }, i) => {
    if (kept && (kept === next || i === focused)) next = kept.nextSibling;
    else old.insertBefore(kept ?? child, next);
    if (kept) patchNode(kept, child);
  });
}

/**
 * @param {Node} old
 * @param {Node} wanted
 */
function patchNode(old, wanted) {
  if (!(old instanceof Element && wanted instanceof Element)) {
    if (old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
    return;
  }
  const value = isControl(wanted) ? wanted.value : "";
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, wanted);
  // A control that shows a value of the files follows them, unless it is being typed in. Any other keeps what was chosen.
  if (isControl(old) && old.matches("[data-edit], [data-shown]") && !typedIn.has(old) && old.value !== value) old.value = value;
}

/**
 * @param {unknown} node
 * @returns {node is HTMLInputElement | HTMLSelectElement}
 */
export const isControl = (node) => node instanceof HTMLInputElement || node instanceof HTMLSelectElement;

/** The boxes that have been typed in, and not yet left. @type {WeakSet<Element>} */
export const typedIn = new WeakSet();
