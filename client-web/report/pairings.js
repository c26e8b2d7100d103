/* global TOURNAMENT, botName, byId, counted, make, numberText */
/* exported showArenaPairings */
"use strict";

// A grid with a row and a column for each bot, the best first.
/** @param {(bot: number, rival: number) => void} watch */
function showArenaPairings(watch) {
  const { bots, format, ranking } = TOURNAMENT;
  const ABOUT = {
    round_robin: "How many games the bot of the row won and lost against the bot of the column.",
    one_field: "How often the bot of the row finished ahead of the bot of the column, and how often behind it.",
    alone: "On how many seeds the bot of the row scored more than the bot of the column, and on how many less.",
  };

  /** @type {Map<string, {ahead: number, behind: number, level: number}>} */
  const records = new Map();
  for (const { first, second, first_ahead, second_ahead, level } of ranking.pairings) {
    records.set(`${first} ${second}`, { ahead: first_ahead, behind: second_ahead, level });
    records.set(`${second} ${first}`, { ahead: second_ahead, behind: first_ahead, level });
  }

  /** @param {number} lead from -1 to 1 */
  const tintOf = (lead) => `rgba(${lead > 0 ? "38, 112, 58" : "140, 44, 66"}, ${Math.abs(lead)})`;

  /** @param {number} bot @param {number} rival */
  const cellOf = (bot, rival) => {
    const record = records.get(`${bot} ${rival}`);
    if (!record) return make("td", {}, bot === rival ? "" : "not met");
    const { ahead, behind, level } = record;
    const score = `${numberText(ahead)}–${numberText(behind)}`;
    const draws = level > 0 ? counted(level, "draw") : "";
    const label = `${score} ${draws}: watch ${bots[bot].name} and ${bots[rival].name}`;
    const button = make("button", { "aria-label": label }, score, " ", make("small", {}, draws));
    const tint = tintOf((ahead - behind) / Math.max(ahead + behind + level, 1));
    button.style.backgroundImage = `linear-gradient(${tint}, ${tint})`;
    button.addEventListener("click", () => watch(bot, rival));
    return make("td", {}, button);
  };

  const order = ranking.table.map(({ bot }) => bot);
  const heads = order.map((bot) => make("th", { scope: "col" }, botName(bot)));
  const rows = order.map((bot) =>
    make("tr", {}, make("th", { scope: "row" }, botName(bot)), ...order.map((rival) => cellOf(bot, rival))),
  );
  byId("pairings").append(make("thead", {}, make("tr", {}, make("td", {}), ...heads)), make("tbody", {}, ...rows));
  byId("about-pairings").textContent = ABOUT[format];
  byId("pairings-part").hidden = bots.length < 2;
}
