// Reaches the handler in fray serve.

import { element, isCancelled, notice } from "./dom.js";

/** Nothing answers. Whatever was asked can be asked again later. */
export class Stopped extends Error {}

/** @type {import("./types.js").Transport} */
export async function postToServer(route, body, receive, signal) {
  let response;
  try {
    response = await fetch("api/" + route, { method: "POST", body, signal });
    if (response.ok && response.body) {
      if (!element("stopped").hidden) notice("");
      element("stopped").hidden = true;
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) receive(part.value);
      return;
    }
  } catch (error) {
    signal?.throwIfAborted();
    if (isCancelled(error) || !(error instanceof TypeError)) throw error;
    element("stopped").hidden = false;
    throw new Stopped("fray serve is not running. Start it, and try again.");
  }
  throw new Error(await response.text());
}
