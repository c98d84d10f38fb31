// Finding elements, hearing buttons, and telling the designer of a fault.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${id}.`);
  return found;
}

/** @param {string} id */
export const element = (id) => typed(id, HTMLElement);
/** @param {string} id */
export const input = (id) => typed(id, HTMLInputElement);
/** @param {string} id */
export const dialog = (id) => typed(id, HTMLDialogElement);

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) => [...within.querySelectorAll(selector)].filter((e) => e instanceof HTMLElement);

/**
 * @param {Event} event
 * @param {string} selector
 */
export function closest(event, selector) {
  const found = event.target instanceof Element && event.target.closest(selector);
  return found instanceof HTMLElement ? found : undefined;
}

let hiding = 0;

/** @param {string} text nothing takes the last one away */
export function notice(text, { isBrief = false } = {}) {
  clearTimeout(hiding);
  if (isBrief) hiding = setTimeout(() => notice(""), 4000);
  element("notice").hidden = !text;
  element("notice-text").textContent = text;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const isCancelled = (error) => error instanceof DOMException && error.name === "AbortError";

/** @type {Map<string, (button: HTMLElement) => void | Promise<void>>} */
const actions = new Map();

/**
 * Says what the buttons with a data-do do.
 * @param {Record<string, (button: HTMLElement) => void | Promise<void>>} named
 */
export function onButtons(named) {
  for (const [name, action] of Object.entries(named)) actions.set(name, action);
}

/**
 * @param {string} id of a form
 * @param {(event: SubmitEvent) => void | Promise<void>} action
 */
export function onSubmit(id, action) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    return action(event);
  });
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const link = document.createElement("a");
  link.download = name.slice(name.lastIndexOf("/") + 1);
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));

document.addEventListener("click", (event) => {
  const button = closest(event, "[data-do]");
  if (button?.closest("#menu")) element("menu").hidePopover();
  if (button) return actions.get(button.dataset.do ?? "")?.(button);
});

// Whatever fails and has no place of its own is told in the notice.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (!isCancelled(event.reason)) notice(messageOf(event.reason));
});

onButtons({ dismiss: () => notice(""), close: (button) => button.closest("dialog")?.close() });
