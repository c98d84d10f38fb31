// What the browser keeps. Each folder, and each copy of the static site, has its own keys. The 1 in them is the format.

import { element } from "./dom.js";

export const home = document.body.dataset.home ?? "";
const prefix = `fray:1:${home || new URL(".", location.href).pathname}:`;

/** Values that the browser would not take. They last as long as the page. @type {Map<string, string>} */
const unkept = new Map();

/**
 * @param {boolean} isOfTab
 * @returns {Storage | undefined} nothing if storage is turned off
 */
function storage(isOfTab) {
  try {
    return isOfTab ? sessionStorage : localStorage;
  } catch {
    return undefined;
  }
}

/**
 * Values of one kind, each under the path of a file. Those of a tab outlast a reload; the rest are shared by all tabs.
 * @template T
 */
export class Stored {
  /**
   * @param {string} kind
   * @param {{isOfTab?: boolean}} options
   */
  constructor(kind, { isOfTab = false } = {}) {
    this.prefix = `${prefix}${kind}:`;
    this.storage = storage(isOfTab);
  }

  paths() {
    const keys = new Set([...Object.keys(this.storage ?? {}), ...unkept.keys()]);
    return [...keys].filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
  }

  /**
   * @param {string} path
   * @returns {T | undefined}
   */
  get(path) {
    const json = unkept.get(this.prefix + path) ?? this.storage?.getItem(this.prefix + path);
    return json ? JSON.parse(json) : undefined;
  }

  /**
   * @param {string} path
   * @param {T | undefined} value nothing removes it
   */
  set(path, value) {
    const key = this.prefix + path;
    unkept.delete(key);
    if (value === undefined) {
      this.storage?.removeItem(key);
    } else {
      unkept.set(key, JSON.stringify(value));
      try {
        this.storage?.setItem(key, JSON.stringify(value));
        if (this.storage) unkept.delete(key);
      } catch {
        // It is full, and the value stays among the unkept.
      }
    }
    element("unkept").hidden = unkept.size === 0;
  }

  /** @param {() => void} listener called when another tab changes one of these */
  onChange(listener) {
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(this.prefix)) listener();
    });
  }
}

addEventListener("beforeunload", (event) => {
  if (unkept.size > 0) event.preventDefault();
});
