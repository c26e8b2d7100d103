/* global TOURNAMENT, Words, botName, byId, counted, hasMachine, numberText, t */
/* exported showArenaSummary */
"use strict";

// Who came first, and what was played.
function showArenaSummary() {
  const { mode, format, bots, games, seed, ranking } = TOURNAMENT;
  const FORMATS = { round_robin: "in a round robin", one_field: "on one field", alone: "each playing alone" };

  const headline = () => {
    const [best] = ranking.table;
    if (bots.length === 1) return [botName(best.bot), ` scores ${best.mean_score.toFixed(2)} on average`];
    const leaders = ranking.table.filter(({ place }) => place === 1).length;
    return leaders > 1 ? [`${leaders} bots share first place`] : ["First place: ", botName(best.bot)];
  };

  const entrants = bots.filter(({ plays }) => plays).length;
  byId("headline").append(...headline());
  byId("summary").textContent = Words.joined([
    `${counted(games, "game")} of ${mode} from seed ${seed}`,
    entrants > 1 && `${entrants} bots ${FORMATS[format]}`,
    hasMachine(mode) && t("screen.level", { level: t(`setup.level.${TOURNAMENT.level}`) }),
    TOURNAMENT.round_seconds !== null && `rounds of ${numberText(TOURNAMENT.round_seconds)} s`,
    TOURNAMENT.pace !== "normal" && `${TOURNAMENT.pace} pace`,
    ...TOURNAMENT.twists.map((twist) => t(`setup.twist.${twist}`)),
    TOURNAMENT.delay_ms > 0 && `worlds seen ${numberText(TOURNAMENT.delay_ms)} ms late`,
  ]);
  byId("interrupted").hidden = !TOURNAMENT.interrupted;
  document.title = `Crowdsnake arena: ${counted(games, "game")} of ${mode}`;
}
