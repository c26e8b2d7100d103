/* exported feelFood */
"use strict";

const BUZZ_MS = 40;
const PULSE_MS = 200;
// Keeps the pulses under three a second.
const PULSE_GAP_MS = 400;

let lastPulse = -Infinity;

// Buzzes and pulses if the team's snake has eaten between the two statuses.
/** @param {Status} before @param {Status} after @param {number} team */
function feelFood(before, after, team) {
  const [old, fresh] = [before, after].map(({ scores = [] }) => scores[team]);
  const ate = before.phase === "playing" && fresh > old;
  if (!ate || performance.now() - lastPulse < PULSE_GAP_MS) return;
  lastPulse = performance.now();
  if (navigator.vibrate) navigator.vibrate(BUZZ_MS);
  document.body.classList.add("fed");
  setTimeout(() => document.body.classList.remove("fed"), PULSE_MS);
}
