// Runs the handler as WebAssembly, off the page's thread. Package wasm is the other half.

/** @import {FromWorker, ToWorker} from "./types.js" */

/**
 * @typedef {object} Scope
 * @property {new () => {importObject: WebAssembly.Imports, run: (instance: WebAssembly.Instance) => Promise<void>}} Go
 * @property {(id: number, route: string, body: string) => void} frayPost
 * @property {(id: number) => void} frayCancel
 * @property {(id: number, text: string, resume: () => void) => void} fraySend
 * @property {(id: number, status: number, text: string) => void} frayEnd
 * @property {(message: FromWorker) => void} postMessage
 * @property {(event: MessageEvent<ToWorker>) => void} onmessage
 */
const scope = /** @type {Scope} */ (/** @type {unknown} */ (globalThis));

// A request goes on from a message to itself, which waits its turn behind the page's. A timer would add milliseconds.
const turns = new MessageChannel();
/** @type {(() => void)[]} */
const waiting = [];
turns.port1.onmessage = () => waiting.shift()?.();

/** @type {Scope["fraySend"]} */
scope.fraySend = (id, text, resume) => {
  scope.postMessage({ id, text });
  waiting.push(resume);
  turns.port2.postMessage(0);
};
/** @type {Scope["frayEnd"]} */
scope.frayEnd = (id, status, text) => scope.postMessage({ id, status, text });
/** @type {Scope["onmessage"]} */
scope.onmessage = ({ data: { id, route, body = "", program } }) => {
  if (program) run(program).finally(() => scope.postMessage({ hasEnded: true }));
  else if (route) scope.frayPost(id, route, body);
  else scope.frayCancel(id);
};

/** @param {WebAssembly.Module} program */
async function run(program) {
  await import(new URL("wasm_exec.js", import.meta.url).href);
  const go = new scope.Go();
  const ended = go.run(await WebAssembly.instantiate(program, go.importObject));
  scope.postMessage({ isReady: true });
  await ended;
}
