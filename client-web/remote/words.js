/* global Language, t */
/* exported isolated, factsText, listText, percentText, matchName, questionFor */
"use strict";

// Keeps an address or a number in its own order among words that run from right to left.
/** @param {string} text */
function isolated(text) {
  return Language.isRightToLeft ? `\u2068${text}\u2069` : text;
}

// Leaves out the empty ones.
/** @param {string[]} facts */
function factsText(facts) {
  return facts.filter(Boolean).map(isolated).join(" · ");
}

/** @param {string[]} items */
function listText(items) {
  return items.map(isolated).join(t("remote.separator"));
}

/** @param {number} percent */
function percentText(percent) {
  const text = (percent / 100).toLocaleString(Language.rules.numbers.resolvedOptions().locale, { style: "percent" });
  return text.replace("-", "−");
}

// A match that is not built in has the name that its host gave it.
/** @param {string} name */
function matchName(name) {
  return Language.texts.get(`setup.match.${name}`) || name;
}

/** @param {"end" | "give_up" | "anew" | "renew"} topic @param {TextValues} [values] @returns {Question} */
function questionFor(topic, values) {
  return {
    title: t(`remote.ask.${topic}.title`),
    text: t(`remote.ask.${topic}.text`, values),
    answer: t(`remote.ask.${topic}.answer`),
  };
}
