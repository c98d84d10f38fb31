// Reaches the handler on the static site. It runs in two workers, so that the forms answer however slow a fight is.

import { element } from "./dom.js";
import { home } from "./storage.js";

/** @import {FromWorker, ToWorker} from "./types.js" */

/** A worker that takes more milliseconds than this to drop a cancelled request is replaced. */
const longestCancel = 1500;

async function fetchProgram() {
  element("loading").hidden = false;
  try {
    const packed = await fetch(new URL("fray.wasm.bin", import.meta.url));
    const unpacked = packed.body?.pipeThrough(new DecompressionStream("gzip"));
    return await WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
  } catch {
    return undefined;
  } finally {
    element("loading").hidden = true;
  }
}

const program = home ? undefined : fetchProgram();

/** A worker, with the requests that it has yet to end. */
class Handler {
  /** @type {Map<number, {message: ToWorker, signal?: AbortSignal, hear: (message: FromWorker) => void}>} */
  #requests = new Map();
  #lastID = 0;
  /** @type {Worker | undefined} */
  #worker;
  #isReady = false;

  async start() {
    this.#stop();
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker = worker;
    worker.onerror = () => this.#fail("fray could not be started in this browser. Reload the page, or try a newer browser.");
    worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if (data.hasEnded) this.#fail("fray ran out of memory, or met a bug. Your work is kept. Undo the last change, or use fray serve.");
      else if (data.isReady) this.#sendWaiting();
      else this.#requests.get(data.id ?? 0)?.hear(data);
    };
    const compiled = await program;
    if (compiled) worker.postMessage({ id: 0, program: compiled });
    else this.#fail("fray could not be fetched or started. Check the connection and reload the page, or try a newer browser.");
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isReady = false;
  }

  /** @param {string} text */
  #fail(text) {
    this.#stop();
    for (const request of this.#requests.values()) request.hear({ status: 500, text });
  }

  #sendWaiting() {
    this.#isReady = true;
    for (const [id, { message, signal }] of this.#requests) {
      if (signal?.aborted) this.#requests.delete(id);
      else this.#worker?.postMessage(message);
    }
  }

  /** @param {number} id */
  #cancel(id) {
    if (!this.#isReady) this.#requests.delete(id);
    if (!this.#requests.has(id)) return;
    const asked = this.#worker;
    asked?.postMessage({ id });
    setTimeout(() => {
      if (this.#requests.has(id) && this.#worker === asked) this.start();
    }, longestCancel);
  }

  /** @type {import("./types.js").Transport} */
  post = (route, body, receive, signal) =>
    new Promise((resolve, reject) => {
      const message = { id: ++this.#lastID, route, body };
      /** @param {FromWorker} heard */
      const hear = ({ text = "", status }) => {
        if (status) this.#requests.delete(message.id);
        if (status && status !== 200) return reject(new Error(text));
        receive(text);
        if (status) resolve();
      };
      this.#requests.set(message.id, { message, signal, hear });
      signal?.addEventListener("abort", () => {
        this.#cancel(message.id);
        reject(signal.reason);
      });
      if (!this.#worker) this.start();
      else if (this.#isReady) this.#worker.postMessage(message);
    });
}

const forms = new Handler();
const fights = new Handler();
if (!home) for (const handler of [forms, fights]) handler.start();

/** @type {import("./types.js").Transport} */
export const postToWorker = (route, ...rest) => (["odds", "ask", "replay", "report"].includes(route) ? fights : forms).post(route, ...rest);
