// Follows the folder in fray serve, and notices when the server is back. A browser allows few connections, so a hidden tab holds none.

import { Latest, post } from "./api.js";
import { Stopped } from "./server.js";
import { home } from "./storage.js";
import { announce } from "./work.js";

const retryAfter = 1000;
const watching = new Latest();

async function watch() {
  const signal = watching.next();
  while (!document.hidden && !signal.aborted) {
    try {
      await post("watch", { drafts: {} }, signal, () => announce("edited"));
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      announce("editing"); // the files may change unseen
    }
    await new Promise((resolve) => setTimeout(resolve, retryAfter));
  }
}

if (home) {
  document.addEventListener("visibilitychange", watch);
  watch();
}
