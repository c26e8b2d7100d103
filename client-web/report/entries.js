/* global TOURNAMENT, botName, byId, counted, make, numberText */
/* exported showArenaForfeits, showArenaBots */
"use strict";

function showArenaForfeits() {
  const { forfeits } = TOURNAMENT;
  byId("about-forfeits").textContent =
    forfeits.length > 0
      ? "A forfeit scores 0 and loses to any score, whatever its replay shows. A bot that keeps hanging is withdrawn."
      : "No bot forfeited a game.";
  for (const { bot, reason, games, first_game, first_seed } of forfeits) {
    const deed = make("span", { class: "forfeit" }, reason === null ? "forfeited for other reasons" : reason);
    const when = `${counted(games, "game")}, first in game ${numberText(first_game)} (seed ${first_seed})`;
    byId("forfeits").append(make("li", {}, make("b", {}, botName(bot)), " ", deed, make("small", {}, when)));
  }
}

// With the strategy or command that each plays.
function showArenaBots() {
  for (const { bot } of TOURNAMENT.ranking.table) {
    const { plays } = TOURNAMENT.bots[bot];
    if (plays) byId("bots").append(make("li", {}, make("b", {}, botName(bot)), make("code", {}, plays)));
  }
}
