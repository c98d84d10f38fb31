// The live odds, and the pin that they are compared with.

import { Latest, post } from "./api.js";
import { element, onButtons, typed } from "./dom.js";
import { writeAll } from "./edits.js";
import { patch } from "./patch.js";
import { offer } from "./share.js";
import { byScenario, on, origin, work } from "./work.js";

/** changes counts those that the forms had made. @type {import("./storage.js").Stored<{pack: import("./types.js").Pack, changes: number}>} */
const pins = byScenario("pin", { isOfTab: true });
const playing = new Latest();
/** A report's page shows its narrow plots at the same width. */
const isNarrow = matchMedia("(max-width: 620px)");
/** The stamp of the files that are being played, or have been. */
let played = "";

/**
 * @param {string} id
 * @param {boolean} isStale
 */
const mark = (id, isStale) => element(id).setAttribute("aria-busy", String(isStale));

function stop() {
  playing.cancel();
  played = "";
  element("odds").classList.remove("playing");
  for (const id of ["summary", "headline", "plots", "notes"]) mark(id, true);
  showReport({});
}

/** @param {import("./types.js").Reply} reply */
function showReport(reply) {
  offer("odds", reply);
  for (const id of ["odds-report", "odds-command"]) typed(id, HTMLButtonElement).disabled = !reply.report;
}

async function play() {
  stop();
  played = work.stamp;
  const pinned = pins.get(work.file);
  const pin = pinned && { pack: pinned.pack, since: origin().changes.slice(pinned.changes) };
  const signal = playing.next();
  element("odds").classList.add("playing");
  try {
    await post("odds", { pin, isNarrow: isNarrow.matches }, signal, (reply) => {
      patch(reply.html);
      for (const id of Object.keys(reply.html ?? {})) mark(id, false);
      if (reply.report) showReport(reply); // until the next, it is that of the plots shown
    });
  } catch (error) {
    if (!signal.aborted) stop();
    throw error;
  }
}

onButtons({
  async pin() {
    await writeAll();
    const { pack } = await post("pack");
    pins.set(work.file, pack && { pack, changes: origin().changes.length });
    return play();
  },
  unpin() {
    pins.set(work.file, undefined);
    element("pin").focus();
    return play();
  },
});

isNarrow.addEventListener("change", () => played && play());
on("opened", () => {
  stop();
  patch({ summary: "", headline: "", plots: "", notes: "" });
});
on("editing", stop);
on("read", () => (played === work.stamp ? undefined : play()));
