/* global COLOURS, HintLesson, HonourList, Look, StarGoal, Words, drawTitle, faded, t */
/* exported Results */
"use strict";

// The verdict, the final scores and how far the crowd agreed.
const Results = (() => {
  // In multiples of the size. With less room, its figure could not be read from afar.
  const NARROWEST_LEGEND_ENTRY = 2.78;

  /** @param {Brush} brush @param {Layout["results"]} places @param {World} world @param {Point} middle */
  const drawScores = (brush, { veil, scores: { zoom } }, world, [middle, y]) => {
    const count = world.snakes.length;
    const width = Math.min(420 * zoom, (veil.width - 80 * zoom) / count);
    const room = width - 20;
    for (const { team, score } of world.snakes) {
      const offset = (team - (count - 1) / 2) * width;
      const x = middle + offset;
      const tint = Look.colourOfSnake(world, team);
      if (count > 2) {
        Look.drawBadge(brush, world, team, [x, y - 70 * zoom], 28 * zoom);
        brush.text(String(score), { x, y: y + 36 * zoom, size: 128 * zoom, room }, tint);
        continue;
      }
      brush.text(String(score), { x, y, size: 200 * zoom, room }, tint);
      if (count === 2) Look.drawBadge(brush, world, team, [x + Math.sign(offset) * 260 * zoom, y], 44 * zoom);
    }
  };

  /** @param {Brush} brush @param {Layout["results"]} places @param {World} world */
  const drawScoresAndStars = (brush, places, world) => {
    const { y, zoom } = places.scores;
    const middle = places.veil.x + places.veil.width / 2;
    const stars = world.snakes.length === 1 && world.outcome ? world.outcome.stars : undefined;
    if (typeof stars !== "number") return drawScores(brush, places, world, [middle, y]);
    drawScores(brush, places, world, [middle - 380 * zoom, y]);
    StarGoal.drawEarned(brush, [middle + 190 * zoom, y + 4 * zoom], 108 * zoom, world, stars);
  };

  /** @param {Brush} brush @param {Area} plot @param {World} world @param {Agreement[]} agreement */
  const drawPlot = (brush, plot, world, agreement) => {
    /** @param {number} percent */
    const heightOf = (percent) => plot.y + plot.height * (1 - percent / 100);
    for (const percent of [0, 50, 100]) {
      const y = heightOf(percent);
      brush.box({ x: plot.x, y: y - 1, width: plot.width, height: 2 }, COLOURS.line);
      brush.text(t("screen.percent", { percent }), { x: plot.x - 18, y, size: 26, align: "right" }, COLOURS.quiet);
    }
    agreement.forEach(({ samples }, team) => {
      const tint = Look.colourOf(world, team);
      const step = plot.width / (samples.length - 1);
      const points = samples.map((percent, index) => /** @type {Point} */ ([plot.x + index * step, heightOf(percent)]));
      brush.line(points, agreement.length > 2 ? 3 : 6, tint);
      // The teams take turns, so that no emblem covers another.
      const period = 2 * Math.max(agreement.length, 2);
      for (let index = 2 * team; index < points.length; index += period)
        Look.drawEmblem(brush, team, points[index], 9, tint);
    });
  };

  /** @param {Brush} brush @param {Layout["results"]} places @param {Area} plot @param {World} world @param {Agreement[]} agreement */
  const drawLegend = (brush, { legend: { above, size, perRow } }, plot, world, agreement) => {
    const y = plot.y - above;
    const left =
      plot.x + brush.text(t("screen.agreement"), { x: plot.x, y, size, align: "left" }, COLOURS.quiet) + size;
    const width = Math.min(160, (plot.x + plot.width - left) / Math.min(agreement.length, perRow));
    if (width < NARROWEST_LEGEND_ENTRY * size) return;
    agreement.forEach(({ mean }, team) => {
      const x = left + (team % perRow) * width;
      const rowY = y + Math.floor(team / perRow) * size * 1.3;
      const tint = Look.colourOf(world, team);
      Look.drawEmblem(brush, team, [x + size / 3, rowY], size / 3, tint);
      brush.text(
        t("screen.percent", { percent: mean }),
        { x: x + size, y: rowY, size, align: "left", room: width - (size * 4) / 3 },
        tint,
      );
    });
  };

  // The lesson takes the left half, and the agreement's place.
  /** @param {Brush} brush @param {Layout} layout @param {Scene} scene @param {Summary} summary @param {Hints} hints */
  const drawWithLesson = (brush, { results, lesson }, scene, summary, hints) => {
    const { world } = scene;
    // The real food, faint through the veil, would stand beside the lesson's.
    brush.box(results.veil, COLOURS.night);
    HintLesson.draw(brush, lesson, hints);
    brush.text(Words.headline(world), lesson.headline, COLOURS.text);
    drawScores(brush, results, world, lesson.score);
    brush.text(Words.best(summary), lesson.best, COLOURS.text);
    HonourList.draw(brush, lesson.honours, world);
    brush.text(Words.subline(scene), results.besideHonours.subline, COLOURS.quiet);
  };

  /** @param {Brush} brush @param {Layout} layout @param {Scene} scene */
  const draw = (brush, layout, scene) => {
    const { world } = scene;
    const { outcome, summary } = world;
    const places = layout.results;
    brush.box(places.veil, faded(COLOURS.night, 0.9));
    const hints = Words.hintsToShow(world);
    if (summary && hints) return drawWithLesson(brush, layout, scene, summary, hints);

    const isWon = outcome && outcome.leaders.length === 1;
    const tint = isWon ? Look.colourOfSnake(world, outcome.leaders[0]) : COLOURS.text;
    drawTitle(brush, Words.headline(world), outcome && outcome.text && outcome.text.team, places.headline, tint);
    drawScoresAndStars(brush, places, world);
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
