// The buttons and keys of Undo and Redo.

import { onButtons } from "./dom.js";
import { latest, writeAll } from "./edits.js";
import { finishTyping } from "./form.js";
import { stepBack, stepForward } from "./history.js";
import { announce } from "./work.js";

async function undo() {
  finishTyping();
  await writeAll();
  if (latest.field && latest.refused) announce("editing", "edited"); // it never reached the drafts
  else await stepBack();
}

async function redo() {
  await writeAll();
  await stepForward();
}

onButtons({ undo, redo });

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const hasOwnUndo = event.target instanceof Element && event.target.matches("dialog *, #replay-search input, #start input");
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || hasOwnUndo) return;
  event.preventDefault();
  return key === "y" || event.shiftKey ? redo() : undo();
});
