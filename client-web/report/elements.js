/* global byId, numberText */
/* exported TOURNAMENT, make, botName, counted */
"use strict";

/** @type {ArenaTournament} */
const TOURNAMENT = JSON.parse(byId("tournament").textContent || "");

// Text goes in as text and never as markup, since much of it is the bots' own.
/** @param {string} tag @param {Record<string, string>} attributes @param {Content[]} contents */
function make(tag, attributes, ...contents) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...contents);
  return element;
}

// Isolated, or a name that is read from the right would reorder what stands around it.
/** @param {number} bot */
function botName(bot) {
  return make("bdi", {}, TOURNAMENT.bots[bot].name);
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${numberText(count)} ${noun}${count === 1 ? "" : "s"}`;
}
