// What passes between the page and the handler. The Go types of the same names say what each key means.

/** @typedef {{text: string, base: string}} Draft */
/** @typedef {Record<string, Draft>} Drafts */
/** @typedef {{problem: string, fix: string, file?: string, line?: number}} Fault */
/** @typedef {{path: string, state: "saved" | "changed" | "conflict", version: string}} Status */
/** @typedef {{format: number, file: string, texts: Record<string, string>}} Pack */
/** @typedef {{kind: string, path?: string, value?: string, line?: number, key?: string, action?: string, card?: {id?: string, path?: string}}} Edit */
/** @typedef {{open: string[], edited?: string, refused?: Fault, typed?: string}} Shown */
/** @typedef {{fighter: number, position: number, hp: number, maxHP: number, isOut: boolean, conditions: string[]}} State */
/** @typedef {{command: string, vary?: string[], metric?: string, goal?: string, for?: string, file?: string, isQuick?: boolean}} Question */

/**
 * @typedef {object} Posted
 * @property {string} [file]
 * @property {Drafts} [drafts]
 * @property {Shown} [shown]
 * @property {Edit} [edit]
 * @property {{pack: Pack, since: string[]}} [pin]
 * @property {boolean} [isNarrow]
 * @property {Question} [question]
 * @property {{where: string, after: number}} [search]
 * @property {string} [name]
 * @property {string[]} [names]
 * @property {string} [text]
 * @property {string} [data]
 * @property {string} [report]
 */

/**
 * @typedef {object} Reply
 * @property {Fault} [fault]
 * @property {Record<string, string>} [html]
 * @property {{done: number, total: number}} [progress]
 * @property {string} [file]
 * @property {string} [example]
 * @property {Drafts} [drafts]
 * @property {Drafts} [before]
 * @property {string[]} [changes]
 * @property {string[]} [scenarios]
 * @property {string} [title]
 * @property {Status[]} [statuses]
 * @property {string[]} [reads]
 * @property {string} [stamp]
 * @property {string[]} [unfolded]
 * @property {string} [version]
 * @property {string} [report]
 * @property {string} [command]
 * @property {boolean} [needsSaving]
 * @property {string[]} [needs]
 * @property {string} [notice]
 * @property {Pack} [pack]
 * @property {string} [text]
 * @property {string} [data]
 */

/** @typedef {(route: string, body: string, receive: (text: string) => void, signal?: AbortSignal) => Promise<void>} Transport */

// What passes between the page and the worker. The first has the program. After that, one with no route cancels its request.

/** @typedef {{id: number, route?: string, body?: string, program?: WebAssembly.Module}} ToWorker */
/** One with a status ends its request. @typedef {{id?: number, text?: string, status?: number, isReady?: boolean, hasEnded?: boolean}} FromWorker */

export {};
