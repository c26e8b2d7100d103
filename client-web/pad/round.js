/* global TEAMS, hasMachine, ordinal, plural, scoresText, teamName, say */
/* exported MOST_SCORES, phaseText, scoreText, cardFor, showsResults */
"use strict";

// What the pad says about the round and the match. `team` is the player's, or -1 where all are one team.

const PHASES = {
  waiting: "Waiting for the game",
  lobby: "Try it: steer the snake",
  countdown: "Get ready",
  playing: "Go!",
  paused: "Paused",
  results: "Round over",
};
const CARDS = { title: "Up next", standings: "Standings", podium: "Well played" };
const SAYS = {
  resting: { title: "Your vote is resting", reward: "it counts again" },
  earning: { title: "Welcome in", reward: "your vote counts" },
};
// Of more teams, a small phone has room only for the player's own score.
const MOST_SCORES = 3;
const MOST_STARS = 3;

/** @param {Status} status */
const showsResults = ({ phase, match }) => phase === "results" || Boolean(match && match.card === "podium");

/** @param {Status} status @param {number} team @param {boolean} playedRound */
function phaseText({ phase, mode, outcome, match, dashes }, team, playedRound) {
  if (match && match.card) return match.card === "podium" && match.winner === team ? "You won!" : CARDS[match.card];
  const leaders = playedRound && outcome ? outcome.leaders : [];
  if (phase === "playing" && dashes) return "Length";
  if (leaders.length === 0) return PHASES[phase];
  if (hasMachine(mode) && !leaders.includes(0)) return "You lost";
  if (!hasMachine(mode) && !leaders.includes(team)) return "Well played";
  return leaders.length > 1 ? "A draw" : "You won!";
}

/** @param {Status} status @param {number} team */
function scoreText({ phase, mode, scores, match }, team) {
  let shown = (phase !== "lobby" && scores) || [];
  if (match && match.card) shown = match.card === "title" ? [] : match.points;
  else if (hasMachine(mode)) return scoresText(mode, shown);
  if (shown.length === 1) return `Score ${shown[0]}`;
  const texts = shown.map((score, index) => `${TEAMS[index].emblem} ${score}`);
  return texts.length > MOST_SCORES ? texts[team] || "" : texts.join(" ");
}

/** @param {MatchState} match @param {number} team */
function placeText({ card, places = [], points }, team) {
  const place = places[team];
  if (!place) return "";
  const verb = card === "podium" ? "came" : "is";
  const shared = places.filter((other) => other === place).length > 1 ? "joint " : "";
  return `${teamName(team)} ${verb} ${shared}${ordinal(place)}, with ${plural(points[team], "point")}.`;
}

/** @param {Status} status @returns {PadCard} */
function cardForSay({ say, hint }) {
  if (say !== "resting" && say !== "earning") return {};
  const advice = hint === undefined ? "Steer toward the food" : "Follow your arrow";
  return { title: SAYS[say].title, text: `${advice} for a few seconds, and ${SAYS[say].reward}.` };
}

/** @param {Outcome | undefined} outcome */
function starsText(outcome) {
  if (!outcome || outcome.stars === undefined) return "";
  return "★".repeat(outcome.stars).padEnd(MOST_STARS, "☆");
}

/** @param {Status} status @param {PlayerReport | null} report @param {number} team @returns {PadCard} */
function cardFor(status, report, team) {
  const { match, outcome } = status;
  if (match && match.card === "title")
    return { title: say(match.title), text: say(match.text), note: say(match.stake) };
  if (!showsResults(status)) return cardForSay(status);

  /** @type {PadCard} */
  const card = { title: say(outcome && outcome.text) };
  if (match && match.card) Object.assign(card, { title: say(match.title), text: placeText(match, team) });
  else card.stars = starsText(outcome);
  if (!report) return card;
  if (report.rank && report.of && !status.rankings_off)
    card.rank = `You: ${ordinal(report.rank)} of ${report.of.toLocaleString("en")}`;
  card.note = `+${plural(report.gained, "point")} for you this round`;
  return card;
}
