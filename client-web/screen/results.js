/* global COLOURS, Field, HonourList, Words, faded */
/* exported Results */
"use strict";

// The verdict, the final scores and how far the crowd agreed.
const Results = (() => {
  // In multiples of the size. With less room, its figure could not be read from afar.
  const NARROWEST_LEGEND_ENTRY = 2.78;

  /** @param {Brush} brush @param {Layout["results"]} places @param {World} world */
  const drawScores = (brush, { veil, scores: { y, zoom } }, world) => {
    const teams = world.snakes.length;
    const width = Math.min(420 * zoom, (veil.width - 80 * zoom) / teams);
    const room = width - 20;
    for (const { team, score } of world.snakes) {
      const offset = (team - (teams - 1) / 2) * width;
      const x = veil.x + veil.width / 2 + offset;
      const tint = Field.colourOf(world, team);
      if (teams > 2) {
        Field.drawEmblem(brush, team, [x, y - 70 * zoom], 28 * zoom, tint);
        brush.text(String(score), { x, y: y + 36 * zoom, size: 128 * zoom, room }, tint);
        continue;
      }
      brush.text(String(score), { x, y, size: 200 * zoom, room }, tint);
      if (teams === 2) Field.drawEmblem(brush, team, [x + Math.sign(offset) * 260 * zoom, y], 44 * zoom, tint);
    }
  };

  /** @param {Brush} brush @param {Area} plot @param {World} world @param {Agreement[]} agreement */
  const drawPlot = (brush, plot, world, agreement) => {
    /** @param {number} percent */
    const heightOf = (percent) => plot.y + plot.height * (1 - percent / 100);
    for (const percent of [0, 50, 100]) {
      const y = heightOf(percent);
      brush.box({ x: plot.x, y: y - 1, width: plot.width, height: 2 }, COLOURS.line);
      brush.text(`${percent}%`, { x: plot.x - 18, y, size: 26, align: "right" }, COLOURS.quiet);
    }
    agreement.forEach(({ samples }, team) => {
      const tint = Field.colourOf(world, team);
      const step = plot.width / (samples.length - 1);
      const points = samples.map((percent, index) => /** @type {Point} */ ([plot.x + index * step, heightOf(percent)]));
      brush.line(points, agreement.length > 2 ? 3 : 6, tint);
      // The teams take turns, so that no emblem covers another.
      const period = 2 * Math.max(agreement.length, 2);
      for (let index = 2 * team; index < points.length; index += period)
        Field.drawEmblem(brush, team, points[index], 9, tint);
    });
  };

  /** @param {Brush} brush @param {Layout["results"]} places @param {Area} plot @param {World} world @param {Agreement[]} agreement */
  const drawLegend = (brush, { legend: { above, size, perRow } }, plot, world, agreement) => {
    const y = plot.y - above;
    const left = plot.x + brush.text("Agreement", { x: plot.x, y, size, align: "left" }, COLOURS.quiet) + size;
    const width = Math.min(160, (plot.x + plot.width - left) / Math.min(agreement.length, perRow));
    if (width < NARROWEST_LEGEND_ENTRY * size) return;
    agreement.forEach(({ mean }, team) => {
      const x = left + (team % perRow) * width;
      const rowY = y + Math.floor(team / perRow) * size * 1.3;
      const tint = Field.colourOf(world, team);
      Field.drawEmblem(brush, team, [x + size / 3, rowY], size / 3, tint);
      brush.text(`${mean}%`, { x: x + size, y: rowY, size, align: "left", room: width - (size * 4) / 3 }, tint);
    });
  };

  /** @param {Brush} brush @param {Layout["results"]} places @param {Scene} scene */
  const draw = (brush, places, scene) => {
    const { world } = scene;
    const { outcome, summary } = world;
    brush.box(places.veil, faded(COLOURS.night, 0.9));
    const isWon = outcome && outcome.leaders.length === 1;
    brush.text(
      Words.headline(world),
      places.headline,
      isWon ? Field.colourOf(world, outcome.leaders[0]) : COLOURS.text,
    );
    drawScores(brush, places, world);
    HonourList.draw(brush, places.honours, world);
    const { plot, subline } = HonourList.namesPlayers(world) ? places.besideHonours : places;
    brush.text(Words.subline(scene), subline, COLOURS.quiet);
    if (!summary) return;

    brush.text(Words.best(summary), places.best, COLOURS.text);
    const agreement = summary.agreement || [];
    if (!plot || !agreement.length || agreement[0].samples.length < 2) return;
    drawPlot(brush, plot, world, agreement);
    drawLegend(brush, places, plot, world, agreement);
  };

  return { draw };
})();
