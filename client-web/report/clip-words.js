/* global TOURNAMENT, botName, counted, make, numberText */
/* exported ClipWords */
"use strict";

// What the page says about its replays.
const ClipWords = (() => {
  /** @param {ArenaSide} side */
  const sideOf = ({ bot, score, forfeit }) => [
    botName(bot),
    ": ",
    forfeit === null ? make("b", {}, numberText(score)) : make("b", { class: "forfeit" }, "forfeit"),
  ];

  /** @param {ArenaHighlight} about @returns {Content[]} */
  const scores = ({ sides }) =>
    sides.map((side, team) => make("span", { class: "side" }, ...sideOf(side), team < sides.length - 1 ? ", " : ""));

  /** @param {ArenaHighlight} about @returns {Content[]} */
  const occasion = (about) => {
    const name = botName(about.bot);
    const isForfeited = about.sides.some(({ forfeit }) => forfeit !== null);
    const occasions = {
      duel: [isForfeited ? "their first game" : "their highest-scoring game"],
      first: ["the first game"],
      forfeit: ["the first forfeit of ", name],
      win: ["a win for ", name],
      best: ["the best score of ", name],
      worst: ["the worst score of ", name],
    };
    return [`Game ${numberText(about.game)}, seed ${about.seed}: `, ...occasions[about.occasion]];
  };

  /** @param {ArenaHighlight} about */
  const forfeits = ({ sides }) =>
    sides
      .filter(({ forfeit }) => forfeit !== null)
      .map(({ bot, forfeit }) => make("span", { class: "forfeit" }, " ", botName(bot), ` ${forfeit}.`));

  // Which games the page carries.
  const choice = () => {
    const { clips, cut, left_out, has_every_pairing, most_bytes } = TOURNAMENT.reel;
    const hasDuels = TOURNAMENT.format === "round_robin" || clips.some(({ about }) => about.occasion === "duel");
    const first = hasDuels ? "each pairing’s highest-scoring game and a win for either side" : "the first game";
    const lack = has_every_pairing ? "" : ", so some pairings have none";
    const sentences = [
      `This page has ${counted(clips.length, "replay")} from ${counted(TOURNAMENT.games, "game")}, just as they were played:`,
      `${first}, and each bot’s best score, worst score and first forfeit.`,
      `Replays may take up ${most_bytes / 1e6} MB.`,
      cut.last_seconds === null ? "" : `To fit, each shows only the last ${cut.last_seconds} seconds of its game.`,
      left_out > 0 ? `That left no room for ${numberText(left_out)} of these${lack}.` : "",
      "The arena’s option --record keeps every game.",
    ];
    return sentences.filter(Boolean).join(" ");
  };

  return { scores, occasion, forfeits, choice };
})();
