/* global TEAMS, COLOURS, HonourList, LineBreaks, Standings, Words, drawTitle, say, teamWord */
/* exported Cards */
"use strict";

// What stands between the rounds of a match, as display/window/cards.cpp draws it.
const Cards = (() => {
  // On as few lines as fit. Where the most do not, all get smaller together.
  /** @param {Brush} brush @param {TextPlace} place @param {number} mostLines @param {string} text */
  const drawSentence = (brush, { x, y, size, room = Infinity }, mostLines, text) => {
    let lines = [text];
    const widest = () => Math.max(...lines.map((line) => brush.textWidth(line, size)));
    for (let count = 2; count <= mostLines && widest() > room; count++) lines = LineBreaks.split(text, count);
    const fitting = widest() > room ? Math.floor((size * room) / widest()) - 1 : size;
    lines.forEach((line, index) => {
      const lineY = y + (index - (lines.length - 1) / 2) * size * 1.28;
      brush.text(line, { x, y: lineY, size: fitting, room }, COLOURS.text);
    });
  };

  /** @param {Brush} brush @param {Layout["card"]} places @param {World} world @param {MatchState} match */
  const drawTitleCard = (brush, { title, sentence, mostLines, twists, stake, teamsY, body, zoom }, world, match) => {
    brush.text(say(match.title, teamWord), title, COLOURS.lime);
    drawSentence(brush, sentence, mostLines, say(match.text, teamWord));
    brush.text(Words.twists(world), twists, COLOURS.gold);
    brush.text(say(match.stake, teamWord), stake, match.worth > 1 ? COLOURS.notice : COLOURS.quiet);
    if (match.worth > 0) Standings.drawRow(brush, Standings.of(match), [title.x, teamsY], body.width, zoom);
  };

  /** @param {Brush} brush @param {Layout["card"]} places @param {Scene} scene @param {MatchState} match */
  const draw = (brush, places, scene, match) => {
    brush.text(Words.step(scene), places.footer, COLOURS.quiet);
    if (match.card === "title") return drawTitleCard(brush, places, scene.world, match);

    const tint = typeof match.winner === "number" ? TEAMS[match.winner].colour : COLOURS.text;
    drawTitle(brush, say(match.title, teamWord), match.title && match.title.team, places.heading, tint);
    HonourList.draw(brush, places.honours, scene.world);
    const body = HonourList.namesPlayers(scene.world) ? places.bodyBesideHonours : places.body;
    const drawTeams = match.card === "podium" ? Standings.drawPodium : Standings.drawBars;
    drawTeams(brush, Standings.of(match), body, places.zoom);
  };

  return { draw };
})();
