/* global COLOURS, Look, faded */
/* exported FoodArt */
"use strict";

// Food of any kind, with its reach, its worth and the time that it has left, as display/window/food.cpp draws it.
const FoodArt = (() => {
  // Of twelve points.
  const SEAL = Array.from({ length: 24 }, (_, corner) =>
    Look.around([0, 0], (corner + 1) / 24, corner % 2 ? 115 : 141),
  );
  const SEAL_FIGURE = /** @type {number[]} */ ([]).concat(...SEAL);

  // A plain square, since there may be hundreds.
  /** @param {Brush} brush @param {Point} at @param {number} life @param {number} zoom */
  const drawScrap = (brush, at, life, zoom) =>
    brush.edgedBox(Look.squareRound(at, (10 + 8 * life) * zoom), faded(COLOURS.text, 0.25 + 1.5 * life));

  /** @param {Brush} brush @param {Point} at @param {number} worth @param {number} life @param {number} zoom */
  const drawGold = (brush, [x, y], worth, life, zoom) => {
    brush.figure(SEAL_FIGURE, [x, y], 42 * zoom, COLOURS.gold);
    brush.arc([x, y], 76 * zoom, 12 * zoom, life, COLOURS.text);
    const place = { x, y, size: 56 * zoom, room: 88 * zoom };
    brush.withoutOutlines(() => brush.text(Look.changeText(worth), place, COLOURS.night));
  };

  /** @param {Brush} brush @param {FieldFrame} frame @param {World} world @param {Food} food */
  const draw = (brush, frame, world, { at: spot, reach = 0, team, kind, worth = 1, life }) => {
    const at = Look.place(frame, world, spot);
    const zoom = frame.markZoom;
    const left = typeof life === "number" ? Look.clamped(life) : 1;
    if (kind === "scrap") return drawScrap(brush, at, left, zoom);
    if (kind === "gold") return drawGold(brush, at, worth, left, zoom);

    const tint = typeof team === "number" ? Look.colourOf(world, team) : COLOURS.text;
    // On the grid the food's own cell is always in reach.
    const leastReach = world.cells ? 0.68 : 0;
    const radius = Math.min(Math.max(reach, leastReach) * Look.unit(frame, world), frame.height);
    brush.disc(at, radius, faded(tint, 0.09));
    brush.ring(at, radius, 3, faded(tint, 0.5));
    if (typeof team === "number") Look.drawEmblem(brush, team, at, 17 * zoom, tint);
    else brush.figure(Look.COMMON_FOOD, at, 27 * zoom, tint);
    if (worth <= 1) return;
    const [x, y] = [at[0] + 24 * zoom, at[1] - 30 * zoom];
    brush.text(Look.changeText(worth), { x, y, size: 48 * zoom, align: "left" }, tint);
  };

  return { draw };
})();
