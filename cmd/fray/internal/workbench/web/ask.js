// Questions that take longer than the odds, and their answers.

import { Latest, post } from "./api.js";
import { element, isCancelled, messageOf, onButtons, onSubmit, typed } from "./dom.js";
import { queue, writeAll } from "./edits.js";
import { patch } from "./patch.js";
import { showReport } from "./report.js";
import { offer } from "./share.js";
import { show, view } from "./views.js";
import { on, work } from "./work.js";

/** @import {Question, Reply} from "./types.js" */

const asking = new Latest();
const listing = new Latest();
const checking = new Latest();
const progress = typed("progress", HTMLProgressElement);
/** @type {{question: Question, title: string, answer?: Reply} | undefined} */
let last;

/** @param {"asking" | "working" | "answered"} stage */
function showStage(stage) {
  for (const id of ["asking", "working", "answered"]) element(id).hidden = id !== stage;
}

/** @param {string} message */
function showFault(message) {
  element("unanswered").textContent = message;
}

/** @param {Reply} reply */
function showProgress({ progress: fights }) {
  if (!fights?.total) return;
  progress.value = fights.done / fights.total;
  element("played").textContent = `${fights.done.toLocaleString("en")} fights played.`;
}

/**
 * @param {Question} question
 * @param {string} title
 * @param {(message: string) => void} tellFault
 */
export async function ask(question, title, tellFault = showFault) {
  await writeAll();
  const signal = asking.next();
  const asked = { question, title, answer: /** @type {Reply | undefined} */ (undefined) };
  last = asked;
  progress.removeAttribute("value");
  element("asked").textContent = title;
  element("played").textContent = "Getting ready.";
  showFault("");
  showStage("working");
  show("ask");
  element("asked").focus();
  try {
    asked.answer = await post("ask", { question }, signal, showProgress);
    showAnswer(question, asked.answer);
  } catch (error) {
    if (last !== asked) return;
    if (!isCancelled(error)) tellFault(messageOf(error));
    showStage("asking");
  }
}

/**
 * @param {Question} question
 * @param {Reply} answer
 */
function showAnswer(question, answer) {
  offer("ask", answer);
  showReport(element("answer"), answer.text ?? "");
  element("adopt").hidden = !answer.changes;
  element("adopt").textContent = question.command === "tune" ? "Use this value" : "Adopt these tactics";
  element("ask-fully").hidden = !question.isQuick || ["tune", "check"].includes(question.command);
  markOutdated(false);
  showStage("answered");
  if (document.activeElement === document.body || element("working").contains(document.activeElement)) element("answer").focus({ preventScroll: true });
  checkAnswer();
}

/** @param {boolean} isOutdated */
function markOutdated(isOutdated) {
  element("outdated").hidden = !isOutdated;
  element("answer").classList.toggle("outdated", isOutdated);
  typed("adopt", HTMLButtonElement).disabled = isOutdated;
}

/** An answer holds for as long as the files that it read are as they were. */
async function checkAnswer() {
  const answer = last?.answer;
  if (!answer) return;
  const { stamp } = await post("stamp", { names: answer.reads ?? [] }, checking.next());
  if (answer === last?.answer) markOutdated(stamp !== answer.stamp);
}

/** Lists what can be asked, here and in the other views. */
export async function listQuestions() {
  patch((await post("questions", {}, listing.next())).html);
}

onSubmit("questions", ({ target: form }) => {
  if (!(form instanceof HTMLFormElement)) return;
  const filled = new FormData(form);
  const question = { ...Object.fromEntries(filled), vary: filled.getAll("vary").map(String), command: form.dataset.command ?? "", isQuick: true };
  return ask(question, form.dataset.title ?? form.querySelector("h3")?.textContent ?? "");
});

function closeAnswer() {
  asking.cancel();
  last = undefined;
  showFault("");
  showStage("asking");
}

function askAnother() {
  closeAnswer();
  element("view-ask").focus();
}

onButtons({
  stop: askAnother,
  "close-answer": askAnother,
  "ask-again": () => last && ask(last.question, last.title),
  "ask-fully": () => last && ask({ ...last.question, isQuick: false }, last.title),
  adopt() {
    for (const change of last?.answer?.changes ?? []) queue({ kind: "set", value: change }, { group: `adopt ${last?.answer?.report}` });
    show("odds");
    element("view-odds").focus();
  },
});

on("opened", closeAnswer);
on("editing", () => {
  if (!element("working").hidden) showFault("The question was stopped, because the fight was changed.");
  asking.cancel();
  checking.cancel();
  markOutdated(true);
});
on("read", checkAnswer);
for (const happening of /** @type {const} */ (["read", "viewed"])) {
  on(happening, () => (work.file && ["ask", "replay"].includes(view() ?? "") ? listQuestions() : undefined));
}
