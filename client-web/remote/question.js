/* global byId, setText, steadyButtons */
/* exported ask, closeQuestion */
"use strict";

function closeQuestion() {
  byId("question").hidden = true;
  steadyButtons();
}

// Not `confirm`, which stops the page's connection while it is open, and which some apps' browsers never show.
/** @param {{title: string, text: string, answer: string}} question @param {() => void} agreed */
function ask({ title, text, answer }, agreed) {
  setText("question-title", title);
  setText("question-text", text);
  setText("agree", answer);
  byId("question").hidden = false;
  byId("cancel").onclick = closeQuestion;
  byId("agree").onclick = () => {
    closeQuestion();
    agreed();
  };
  steadyButtons();
  byId("question").focus();
}
