// Reaches the handler on the static site, where it runs in a worker.

import { element } from "./dom.js";

/** @import {FromWorker, ToWorker} from "./types.js" */

/** A worker that takes longer than this to drop a cancelled request is replaced, which takes about a second. */
const patience = 2500;

/** @type {Map<number, {message: ToWorker, signal?: AbortSignal, hear: (message: FromWorker) => void}>} */
const requests = new Map();
let lastID = 0;
/** @type {Worker | undefined} */
let worker;
let isReady = false;

/** @param {string} failure */
function fail(failure) {
  worker?.terminate();
  worker = undefined;
  element("loading").hidden = true;
  for (const request of requests.values()) request.hear({ status: 500, text: failure });
}

function start() {
  worker?.terminate();
  isReady = false;
  element("loading").hidden = false;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => fail("fray could not be started in this browser. Reload the page, or try a newer browser.");
  worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
    if (data.failure) fail(data.failure);
    else if (data.isReady) sendWaiting();
    else requests.get(data.id ?? 0)?.hear(data);
  };
}

function sendWaiting() {
  isReady = true;
  element("loading").hidden = true;
  for (const [id, { message, signal }] of requests) {
    if (signal?.aborted) requests.delete(id);
    else worker?.postMessage(message);
  }
}

/** @param {number} id */
function cancel(id) {
  if (!isReady) requests.delete(id);
  if (!requests.has(id)) return;
  const asked = worker;
  asked?.postMessage({ id });
  setTimeout(() => {
    if (requests.has(id) && worker === asked) start();
  }, patience);
}

/** @type {import("./types.js").Transport} */
export function postToWorker(route, body, receive, signal) {
  return new Promise((resolve, reject) => {
    const message = { id: ++lastID, route, body };
    /** @param {FromWorker} heard */
    const hear = ({ text = "", status }) => {
      if (status) requests.delete(message.id);
      if (status && status !== 200) return reject(new Error(text));
      receive(text);
      if (status) resolve();
    };
    requests.set(message.id, { message, signal, hear });
    signal?.addEventListener("abort", () => {
      cancel(message.id);
      reject(signal.reason);
    });
    if (!worker) start();
    else if (isReady) worker.postMessage(message);
  });
}
