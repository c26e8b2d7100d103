/* global COLOURS, BotNames, Field, Look, StarGoal, Words, t */
/* exported Scoreboard */
"use strict";

// The scores and the clock above the field.
const Scoreboard = (() => {
  // One or two scores each have a corner.
  /** @param {Brush} brush @param {Layout} layout @param {World} world @param {Snake} snake @param {number} glow */
  const drawCornerScore = (brush, { field, scoreboard: { y, zoom } }, world, { team, score, machine }, glow) => {
    const [align, inward] = team === 0 ? /** @type {const} */ (["left", 1]) : /** @type {const} */ (["right", -1]);
    const tint = Look.colourOfSnake(world, team);
    let x = team === 0 ? field.x : field.x + field.width;
    if (world.snakes.length > 1) {
      Look.drawBadge(brush, world, team, [x + inward * 36 * zoom, y], 28 * zoom);
      x += inward * 92 * zoom;
      const level = machine ? Words.level(world) : "";
      const room = 290 * zoom;
      const levelWidth = brush.text(level, { x, y: y + 38 * zoom, size: 36 * zoom, align, room }, COLOURS.quiet);
      const nameY = level ? y - 20 * zoom : y;
      const nameWidth = brush.text(Words.snakeName(world, team), { x, y: nameY, size: 64 * zoom, align, room }, tint);
      x += inward * Math.max(nameWidth, levelWidth);
    } else {
      const label = BotNames.label(world, team) || t("screen.score");
      x += brush.text(label, { x, y, size: 64 * zoom, align, room: 210 * zoom }, COLOURS.quiet);
    }
    const place = { x: x + inward * 36 * zoom, y: y - 12 * glow, size: 112 * zoom, align };
    brush.text(String(score), place, glow > 0 ? COLOURS.text : tint);
  };

  // More stand in rows, half of each on either side of the clock.
  /** @param {Brush} brush @param {Layout} layout @param {World} world @param {Snake} snake @param {number} glow */
  const drawRowScore = (brush, { field, scoreboard }, world, { team, score }, glow) => {
    const { zoom, gap, perRow } = scoreboard;
    const perSide = Math.ceil(Math.min(world.snakes.length, perRow) / 2);
    const width = (field.width - gap) / 2 / perSide;
    const column = team % perRow;
    const x = field.x + column * width + (column < perSide ? 0 : gap);
    const y = scoreboard.y + Math.floor(team / perRow) * 130 * zoom;
    const tint = Look.colourOfSnake(world, team);
    const level = Look.isMachine(world, team) && Words.levelName(world);
    const name = Words.joined([Words.snakeName(world, team), level]);
    Look.drawBadge(brush, world, team, [x + 30 * zoom, y + 20 * zoom], 21 * zoom);
    brush.text(name, { x, y: y - 42 * zoom, size: 36 * zoom, align: "left", room: width - 12 }, tint);
    const size = (perSide > 3 ? 64 : 84) * zoom;
    brush.text(
      String(score),
      { x: x + 64 * zoom, y: y + 20 * zoom - 12 * glow, size, align: "left", room: width - 72 * zoom },
      glow > 0 ? COLOURS.text : tint,
    );
  };

  /** @param {Brush} brush @param {Layout} layout @param {World} world @param {number[]} glows by team */
  const draw = (brush, layout, world, glows) => {
    // Two corners need the whole width of a wide stage.
    const corners = layout.scoreboard.gap > 0 ? 2 : 1;
    const drawScore = world.snakes.length > corners ? drawRowScore : drawCornerScore;
    for (const snake of world.snakes) drawScore(brush, layout, world, snake, glows[snake.team]);
    StarGoal.drawProgress(brush, layout.scoreboard.goal, world);

    // From a fixed left edge, since digits differ in width.
    const { x, y, size } = layout.scoreboard.clock;
    const left = x - brush.textWidth("0:00", size) / 2;
    const tint = Field.isInLastSeconds(world) ? COLOURS.alarm : COLOURS.text;
    brush.text(Words.clock(world), { x: left, y, size, align: "left" }, tint);
  };

  return { draw };
})();
