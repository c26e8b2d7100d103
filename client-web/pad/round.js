/* global TEAMS, hasMachine, numberText, ordinal, say, scoresText, t, teamName */
/* exported MOST_SCORES, phaseText, pointsText, scoreText, cardFor, showsResults */
"use strict";

// What the pad says about the round and the match. `team` is the player's, or -1 where all are one team.

// Of more teams, a small phone has room only for the player's own score.
const MOST_SCORES = 3;
const MOST_STARS = 3;

/** @param {number} count */
const pointsText = (count) => t("game.points", { count });

/** @param {Status} status */
const showsResults = ({ phase, match }) => phase === "results" || Boolean(match && match.card === "podium");

/** @param {Status} status @param {number} team @param {boolean} playedRound */
function phaseText({ phase, mode, outcome, match, dashes }, team, playedRound) {
  if (match && match.card === "podium") return t(`pad.verdict.${match.winner === team ? "won" : "well_played"}`);
  if (match && match.card) return t(`pad.phase.${match.card}`);
  const leaders = playedRound && outcome ? outcome.leaders : [];
  if (phase === "playing" && dashes) return t("pad.length");
  if (leaders.length === 0) return t(`pad.phase.${phase}`);
  if (hasMachine(mode) && !leaders.includes(0)) return t("pad.verdict.lost");
  if (!hasMachine(mode) && !leaders.includes(team)) return t("pad.verdict.well_played");
  return t(leaders.length > 1 ? "pad.verdict.draw" : "pad.verdict.won");
}

/** @param {Status} status @param {number} team */
function scoreText({ phase, mode, scores, match }, team) {
  let shown = (phase !== "lobby" && scores) || [];
  if (match && match.card) shown = match.card === "title" ? [] : match.points;
  else if (hasMachine(mode)) return scoresText(mode, shown);
  if (shown.length === 1) return t("pad.score", { score: shown[0] });
  const texts = shown.map((score, index) => `${TEAMS[index].emblem} ${numberText(score)}`);
  return texts.length > MOST_SCORES ? texts[team] || "" : texts.join(" ");
}

/** @param {MatchState} match @param {number} team */
function placeText({ card, places = [], points }, team) {
  const place = places[team];
  if (!place) return "";
  const isJoint = places.filter((other) => other === place).length > 1;
  const values = { team: teamName(team), place: ordinal(place), points: pointsText(points[team]) };
  return t(`pad.place.${card}.${isJoint ? "joint" : "alone"}`, values);
}

/** @param {Status} status @returns {PadCard} */
function cardForSay({ say, hint }) {
  if (say !== "resting" && say !== "earning") return {};
  return { title: t(`pad.say.${say}.title`), text: t(`pad.say.${say}.${hint === undefined ? "food" : "arrow"}`) };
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
    card.rank = t("pad.rank", { place: ordinal(report.rank), players: report.of });
  card.note = t("pad.gained", { points: pointsText(report.gained) });
  return card;
}
