/* global COLOURS, Look, numberText, playerName, say, t */
/* exported HonourList */
"use strict";

// The players who are named after a round, as display/window/honours.cpp draws them.
const HonourList = (() => {
  /** @param {World} world */
  const namesPlayers = ({ honours }) => honours !== undefined && honours.best.length + honours.awards.length > 0;

  // An outside display may name any award.
  /** @param {Award} award */
  const awardName = ({ award }) => say({ key: `setup.award.${award}` });

  // With the team's emblem, where there are teams.
  /** @param {Brush} brush @param {World} world @param {BestPlayer | Award} player @param {Point} at @param {number} size @param {number} width */
  const drawPlayer = (brush, world, { name, chat_name: chatName, team }, [x, y], size, width) => {
    const tint = Look.colourOf(world, team);
    const hasTeams = Look.hasTeams(world);
    const indent = hasTeams ? size * 1.1 : 0;
    if (hasTeams) Look.drawEmblem(brush, team, [x + size * 0.4, y], size * 0.28, tint);
    brush.text(chatName || playerName(name), { x: x + indent, y, size, align: "left", room: width - indent }, tint);
  };

  /** @param {Brush} brush @param {World} world @param {BestPlayer} player @param {HonourPlace} place @param {number} y */
  const drawBestPlayer = (brush, world, player, { x, width, zoom }, y) => {
    const size = 48 * zoom;
    const taken = brush.text(numberText(player.points), { x: x + width, y, size, align: "right" }, COLOURS.text);
    drawPlayer(brush, world, player, [x, y], size, width - taken - 24);
  };

  /** @param {Brush} brush @param {HonourPlace} place @param {World} world @param {Honours} honours */
  const drawRows = (brush, place, world, { best, awards }) => {
    const { x, width, zoom } = place;
    let y = place.y;
    for (const player of best) {
      drawBestPlayer(brush, world, player, place, y);
      y += 58 * zoom;
    }
    y += 8 * zoom;
    const size = 36 * zoom;
    for (const player of awards) {
      drawPlayer(brush, world, player, [x, y], size, width / 2 - 20);
      brush.text(awardName(player), { x: x + width, y, size, align: "right", room: width / 2 }, COLOURS.quiet);
      y += 46 * zoom;
    }
  };

  /** @param {Brush} brush @param {HonourPlace} place @param {World} world @param {Honours} honours */
  const drawColumn = (brush, place, world, { best, awards }) => {
    const { x, width } = place;
    let y = place.y;
    if (best.length > 0)
      brush.text(t("screen.best.players"), { x, y, size: 36, align: "left", room: width }, COLOURS.quiet);
    for (const player of best) {
      y += 64;
      drawBestPlayer(brush, world, player, place, y);
    }
    y += 100;
    for (const player of awards) {
      brush.text(awardName(player), { x, y, size: 36, align: "left", room: width }, COLOURS.quiet);
      drawPlayer(brush, world, player, [x, y + 52], 48, width);
      y += 128;
    }
  };

  /** @param {Brush} brush @param {HonourPlace} place @param {World} world */
  const draw = (brush, place, world) => {
    const drawList = place.isColumn ? drawColumn : drawRows;
    if (world.honours) drawList(brush, place, world, world.honours);
  };

  return { namesPlayers, draw };
})();
