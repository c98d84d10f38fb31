// Downloading the designer's files.

import { post } from "./api.js";
import { bytesOf, download, onButtons } from "./dom.js";
import { writeAll } from "./edits.js";
import { finishTyping } from "./form.js";
import { work } from "./work.js";

/** @param {string} path */
export async function downloadFile(path) {
  await writeAll();
  const { drafts = {} } = await post("read", { names: [path] });
  download(path, drafts[path].text);
}

/** A scenario that reads other files comes with them, in an archive. */
export async function downloadScenario() {
  finishTyping();
  if (work.reads.length <= 1) return downloadFile(work.file);
  await writeAll();
  const { data = "" } = await post("zip");
  download(work.file.replace(/\.\w+$/, ".zip"), bytesOf(data));
}

onButtons({ download: downloadScenario });
