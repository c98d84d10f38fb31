// Posts the work to the handler, in whichever home it is, and reads the replies.

import { postToServer } from "./server.js";
import { home } from "./storage.js";
import { postToWorker } from "./static.js";
import { allDrafts, origin, work } from "./work.js";

/** @import {Fault, Posted, Reply} from "./types.js" */

/** The handler's own account of why it could not do something. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(`${fault.problem} ${fault.fix}`.trim());
    this.fault = fault;
  }
}

/**
 * @param {string} route
 * @param {Posted} posted
 * @param {AbortSignal} [signal]
 * @param {(reply: Reply) => void} [receive] hears each reply as it comes
 * @returns {Promise<Reply>} the last
 */
export async function post(route, posted = {}, signal, receive) {
  const { example, changes, saved } = origin();
  const body = JSON.stringify({ home, file: work.file, drafts: allDrafts(), example, changes: changes.slice(saved), ...posted });
  /** @type {Reply} */
  let last = {};
  let partial = "";
  /** @param {string} text */
  const read = (text) => {
    const lines = (partial + text).split("\n");
    partial = lines.pop() ?? "";
    for (const line of lines) {
      last = JSON.parse(line);
      if (!last.fault && !signal?.aborted) receive?.(last);
    }
  };
  await (home ? postToServer : postToWorker)(route, body, read, signal);
  signal?.throwIfAborted();
  if (last.fault) throw new Refusal(last.fault);
  return last;
}

/** Requests of which only the latest matters. */
export class Latest {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
  }

  /** Cancels the last one, and gives the signal for the next. */
  next() {
    this.cancel();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
