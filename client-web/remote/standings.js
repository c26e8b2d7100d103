/* global TEAMS, byId, hasPoints, matchName, numberText, ordinal, setText, t, teamName */
/* exported showStandings */
"use strict";

/** @param {Status} status */
function showStandings({ match }) {
  byId("standings").hidden = !match;
  if (!match) return;
  const { name, round, rounds, points, places = [] } = match;
  setText("standings-title", t("remote.standings", { match: matchName(name), round, rounds }));

  const list = byId("places");
  while (list.children.length > points.length) list.children[0].remove();
  while (list.children.length < points.length) list.append(document.createElement("li"));
  const bestFirst = points.map((_, team) => team).sort((one, other) => points[other] - points[one] || one - other);
  bestFirst.forEach((team, index) => {
    const row = /** @type {HTMLElement} */ (list.children[index]);
    const place = hasPoints(match) && places[team] ? `${ordinal(places[team])} ` : "";
    setText(row, `${place}${teamName(team)} ${numberText(points[team])}`);
    row.className = "steady";
    row.style.borderColor = TEAMS[team].colour;
  });
}
