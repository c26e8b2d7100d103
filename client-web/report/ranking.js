/* global TOURNAMENT, botName, byId, make, numberText */
/* exported showArenaRanking */
"use strict";

function showArenaRanking() {
  const { table } = TOURNAMENT.ranking;
  const lowest = Math.min(...table.map(({ rating, margin }) => rating - margin));
  const highest = Math.max(...table.map(({ rating, margin }) => rating + margin));

  /** @param {ArenaRank} rank */
  const intervalOf = ({ rating, margin }) => {
    const bar = make("span", { role: "img", "aria-label": `${rating - margin} to ${rating + margin}` });
    bar.style.left = `${(100 * (rating - margin - lowest)) / (highest - lowest)}%`;
    bar.style.width = `${(200 * margin) / (highest - lowest)}%`;
    return make("td", { class: "interval" }, make("div", { class: "track" }, bar));
  };

  // No number of games gives certainty.
  /** @param {number | null} chance */
  const chanceText = (chance) => {
    if (chance === null) return "";
    return chance > 0.99 ? ">99%" : `${Math.round(100 * chance)}%`;
  };

  /** @param {Content[]} contents */
  const cell = (...contents) => make("td", {}, ...contents);

  /** @type {Record<string, (rank: ArenaRank) => HTMLElement>} By heading. */
  const cells = {
    Place: ({ place }) => cell(String(place)),
    Bot: ({ bot }) => make("th", { scope: "row", class: "name" }, botName(bot)),
    Rating: ({ rating, margin }) => cell(make("b", {}, String(rating)), " ", make("small", {}, `±${margin}`)),
    "95% interval": intervalOf,
    "Above next": (rank) => cell(chanceText(rank.above_next)),
    Games: ({ games }) => cell(numberText(games)),
    Wins: ({ wins }) => cell(numberText(wins)),
    Draws: ({ draws }) => cell(numberText(draws)),
    Forfeits: ({ forfeits }) => make("td", forfeits > 0 ? { class: "forfeit" } : {}, numberText(forfeits)),
    "Mean score": (rank) => cell(rank.mean_score.toFixed(2)),
  };

  const hasRivals = table.length > 1;
  const headings = hasRivals ? Object.keys(cells) : ["Bot", "Games", "Forfeits", "Mean score"];
  /** @param {string} heading */
  const headOf = (heading) =>
    make("th", { scope: "col", class: ["Bot", "95% interval"].includes(heading) ? "name" : "" }, heading);
  const rows = table.map((rank) => make("tr", {}, ...headings.map((heading) => cells[heading](rank))));
  byId("ranking").append(make("thead", {}, make("tr", {}, ...headings.map(headOf))), make("tbody", {}, ...rows));
  byId("about-ratings").hidden = !hasRivals;
}
