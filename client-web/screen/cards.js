/* global TEAMS, COLOURS, HonourList, Standings, Words, say, teamWord */
/* exported Cards */
"use strict";

// What stands between the rounds of a match, as display/window/cards.cpp draws it.
const Cards = (() => {
  // On two lines where one would be too small, broken at the space nearest the middle.
  /** @param {Brush} brush @param {TextPlace} place @param {string} text */
  const drawSentence = (brush, place, text) => {
    const { y, size, room = Infinity } = place;
    const half = Math.floor(text.length / 2);
    const [before, after] = [text.lastIndexOf(" ", half), text.indexOf(" ", half)];
    const isBeforeNearer = before >= 0 && (after < 0 || half - before <= after - half);
    const space = isBeforeNearer ? before : after;
    if (space < 0 || brush.textWidth(text, size) <= room) {
      brush.text(text, place, COLOURS.text);
      return;
    }
    const [first, second] = [text.slice(0, space), text.slice(space + 1)];
    const widest = Math.max(brush.textWidth(first, size), brush.textWidth(second, size));
    // Both lines get smaller together.
    const line = Object.assign({}, place, { size: widest > room ? Math.floor((size * room) / widest) - 1 : size });
    brush.text(first, Object.assign({}, line, { y: y - size * 0.64 }), COLOURS.text);
    brush.text(second, Object.assign({}, line, { y: y + size * 0.64 }), COLOURS.text);
  };

  /** @param {Brush} brush @param {Layout["card"]} places @param {World} world @param {MatchState} match */
  const drawTitleCard = (brush, { title, sentence, twists, stake, teamsY, body, zoom }, world, match) => {
    brush.text(say(match.title, teamWord), title, COLOURS.lime);
    drawSentence(brush, sentence, say(match.text, teamWord));
    brush.text(Words.twists(world), twists, COLOURS.gold);
    brush.text(say(match.stake, teamWord), stake, match.worth > 1 ? COLOURS.notice : COLOURS.quiet);
    if (match.worth > 0) Standings.drawRow(brush, Standings.of(match), [title.x, teamsY], body.width, zoom);
  };

  /** @param {Brush} brush @param {Layout["card"]} places @param {Scene} scene @param {MatchState} match */
  const draw = (brush, places, scene, match) => {
    brush.text(Words.step(scene), places.footer, COLOURS.quiet);
    if (match.card === "title") return drawTitleCard(brush, places, scene.world, match);

    const tint = typeof match.winner === "number" ? TEAMS[match.winner].colour : COLOURS.text;
    brush.text(say(match.title, teamWord), places.heading, tint);
    HonourList.draw(brush, places.honours, scene.world);
    const body = HonourList.namesPlayers(scene.world) ? places.bodyBesideHonours : places.body;
    const drawTeams = match.card === "podium" ? Standings.drawPodium : Standings.drawBars;
    drawTeams(brush, Standings.of(match), body, places.zoom);
  };

  return { draw };
})();
