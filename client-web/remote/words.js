/* global Language, isolated, t */
/* exported factsText, listText, percentText, questionFor */
"use strict";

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

/** @param {"end" | "give_up" | "anew" | "renew"} topic @param {TextValues} [values] @returns {Question} */
function questionFor(topic, values) {
  return {
    title: t(`remote.ask.${topic}.title`),
    text: t(`remote.ask.${topic}.text`, values),
    answer: t(`remote.ask.${topic}.answer`),
  };
}
