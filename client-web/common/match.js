/* global Language */
/* exported PACES, isBetweenRounds, isInLobby, hasPoints, matchName */
"use strict";

// What several pages ask of a world or a status.

const PACES = ["normal", "relaxed", "stream"];

/** @param {{phase: Phase}} game */
function isBetweenRounds({ phase }) {
  return phase === "lobby" || phase === "results";
}

// A title card is shown in the lobby's phase too.
/** @param {{phase: Phase, match?: MatchState}} game */
function isInLobby({ phase, match }) {
  return phase === "lobby" && !(match && match.card);
}

// From then on the teams are fixed.
/** @param {MatchState | undefined} match */
function hasPoints(match) {
  return match !== undefined && match.points.some((points) => points > 0);
}

// A match that is not built in has the name that its host gave it.
/** @param {string} name */
function matchName(name) {
  return Language.texts.get(`setup.match.${name}`) || name;
}
