/* global Look, say, t, teamWord */
/* exported BotNames */
"use strict";

// What a replay's bots are called on the screen, as in display/bot_names.cpp.
const BotNames = (() => {
  const LONGEST_IN_VERDICT = 32;
  const LONGEST_AMONG_FEW = 16;
  const LONGEST_AMONG_MANY = 10;
  const MOST_OF_FEW = 4;
  // Names often differ only in a number at their end.
  const KEPT_ENDING = 3;

  /** @param {World} world @param {number} team @param {number} longest */
  const shortened = ({ names = [] }, team, longest) => {
    const letters = Array.from(names[team] || "");
    if (letters.length > longest) letters.splice(longest - KEPT_ENDING - 1, letters.length - longest + 1, "…");
    return letters.join("");
  };

  // Short enough for a scoreboard. Empty where the team has no bot.
  /** @param {World} world @param {number} team */
  const label = (world, team) =>
    shortened(world, team, Look.teamCount(world) > MOST_OF_FEW ? LONGEST_AMONG_MANY : LONGEST_AMONG_FEW);

  // It names a bot that has won.
  /** @param {World} world */
  const verdict = (world) => {
    if (!world.outcome) return "";
    const { leaders, text } = world.outcome;
    const name = leaders.length === 1 ? shortened(world, leaders[0], LONGEST_IN_VERDICT) : "";
    return name ? t("game.verdict.team_wins", { team: name }) : say(text, teamWord);
  };

  return { label, verdict };
})();
