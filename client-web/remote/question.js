/* global byId, setText, steadyButtons */
/* exported ask, askWhich, closeQuestion, closeStaleQuestion */
"use strict";

/** @type {Question | null} */
let openQuestion = null;

function closeQuestion() {
  openQuestion = null;
  byId("question").hidden = true;
  steadyButtons();
}

function closeStaleQuestion() {
  if (openQuestion && openQuestion.stands && !openQuestion.stands()) closeQuestion();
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
  setText("question-title", question.title);
  setText("question-text", question.text);
  setText("agree", question.answer || "");
  byId("agree").hidden = !question.answer;
  byId("answers").textContent = "";
  for (const { label, act } of choices) {
    const button = byId("answers").appendChild(document.createElement("button"));
    setText(button, label);
    button.onclick = closing(act);
  }
  byId("question").hidden = false;
  byId("cancel").onclick = closeQuestion;
  steadyButtons();
  byId("question").focus();
}

/** @param {Question} question @param {() => void} agreed */
function ask(question, agreed) {
  byId("agree").onclick = closing(agreed);
  askWhich(question, []);
}
