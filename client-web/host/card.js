/* global Language, buttonFor, byId, setText, t */
/* exported hideCard, showCard, wordsFor */
"use strict";

const NEEDS_NEW_LINK = ["no_link", "wrong_link", "revoked"];

// A title, and what to do.
/** @param {string} trouble a refusal's code, or one of the page's own */
function wordsFor(trouble) {
  if (!Language.texts.has(`stage.trouble.${trouble}.title`))
    return { title: t("stage.card.refused"), text: t("stage.refusal.unknown", { code: trouble }) };
  const paragraphs = [t(`stage.trouble.${trouble}.text`)];
  if (NEEDS_NEW_LINK.includes(trouble))
    paragraphs.push(t("stage.card.ask_for_link", { command: "crowdsnake-server host-link" }));
  return { title: t(`stage.trouble.${trouble}.title`), text: paragraphs.join("\n") };
}

/** @param {{title: string, text: string}} words @param {Choice[]} choices */
function showCard({ title, text }, choices) {
  setText("card-title", title);
  setText("card-text", text);
  const buttons = choices.map(buttonFor);
  byId("card-choices").textContent = "";
  byId("card-choices").append(...buttons);
  byId("card").hidden = false;
  byId("stage").hidden = true;
  if (buttons.length > 0 && choices[0].look === "strong") buttons[0].focus({ preventScroll: true });
}

function hideCard() {
  byId("card").hidden = true;
  byId("stage").hidden = false;
}
