/* global MODES, numberText, t */
/* exported LEVELS, modeNamed, hasMachine, scoresText */
"use strict";

// @table modes

/** @type {Level[]} */
const LEVELS = ["easy", "normal", "hard"];

/** @param {string | undefined} name */
function modeNamed(name) {
  return MODES.find((mode) => mode.name === name);
}

// The last score of such a game is the machine's, which is no team.
/** @param {string | undefined} name */
function hasMachine(name) {
  const mode = modeNamed(name);
  return mode !== undefined && mode.machine;
}

/** @param {string | undefined} mode @param {number[]} scores */
function scoresText(mode, scores) {
  if (!hasMachine(mode) || scores.length !== 2) return scores.map(numberText).join(" : ");
  return t("game.room_and_machine", { room: scores[0], machine: scores[1] });
}
