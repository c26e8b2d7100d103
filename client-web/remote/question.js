/* global buttonFor, byId, setText, steadyButtons, tabAmong */
/* exported ask, askWhich, closeQuestion, closeStaleQuestion */
"use strict";

/** @type {Question | null} */
let openQuestion = null;
/** @type {HTMLElement | null} */
let focusedBefore = null;

function closeQuestion() {
  openQuestion = null;
  byId("question").hidden = true;
  if (focusedBefore) focusedBefore.focus({ preventScroll: true });
  focusedBefore = null;
  steadyButtons();
}

function closeStaleQuestion() {
  if (openQuestion && openQuestion.stands && !openQuestion.stands()) closeQuestion();
}

// Escape cancels, and Tab goes round the question's own buttons.
/** @param {KeyboardEvent} event */
function keepKeysInQuestion(event) {
  if (event.key === "Escape") closeQuestion();
  if (event.key !== "Tab") return;
  const buttons = Array.from(byId("question").querySelectorAll("button")).filter(({ hidden }) => !hidden);
  tabAmong(buttons, event);
}

/** @param {() => void} act */
const closing = (act) => () => {
  closeQuestion();
  act();
};

// Not `confirm`, which stops the page's connection while it is open, and which some apps' browsers never show.
/** @param {Question} question @param {Choice[]} choices */
function askWhich(question, choices) {
  openQuestion = question;
  focusedBefore = /** @type {HTMLElement | null} */ (document.activeElement);
  setText("question-title", question.title);
  setText("question-text", question.text);
  setText("agree", question.answer || "");
  byId("agree").hidden = !question.answer;
  byId("answers").textContent = "";
  for (const { label, act } of choices) byId("answers").append(buttonFor({ label, act: closing(act) }));
  byId("question").hidden = false;
  byId("question").scrollTop = 0;
  byId("question").onkeydown = keepKeysInQuestion;
  byId("cancel").onclick = closeQuestion;
  steadyButtons();
  byId("question").focus();
}

/** @param {Question} question @param {() => void} agreed */
function ask(question, agreed) {
  byId("agree").onclick = closing(agreed);
  askWhich(question, []);
}
