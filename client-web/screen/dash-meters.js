/* global COLOURS, Look, faded, t */
/* exported DashMeters */
"use strict";

// Along the top of the field, each under its team's score, as display/window/dash_meters.cpp draws them.
const DashMeters = (() => {
  const CLOCK_WIDTH = 340;

  /** @param {FieldFrame} frame @param {number} index @param {number} count @returns {Area} */
  const placeOf = (frame, index, count) => {
    const isUnderScores = frame.width >= Look.OPEN_WIDTH;
    const [perRow, gap] = isUnderScores ? [8, CLOCK_WIDTH] : [4, 0];
    const perSide = Math.ceil(Math.min(count, perRow) / 2);
    const slot = (frame.width - gap) / 2 / perSide;
    const margin = 6 * frame.snakeZoom;
    const width = Math.min(slot - 2 * margin, 400 * frame.snakeZoom);
    const height = (count > 4 ? 56 : 76) * frame.snakeZoom;

    const [column, row] = [index % perRow, Math.floor(index / perRow)];
    const left = column < perSide ? column * slot + margin : (column + 1) * slot + gap - margin - width;
    return { x: frame.x + left, y: frame.y + margin + row * height * 1.5, width, height };
  };

  /** @param {Brush} brush @param {Area} bar @param {number} share @param {string} tint */
  const drawShare = (brush, bar, share, tint) => {
    if (brush.transparent) brush.edgedBox(bar, COLOURS.field);
    brush.box(bar, faded(COLOURS.line, 0.5));
    if (share > 0) brush.box(Object.assign({}, bar, { width: bar.width * Math.min(share, 1) }), tint);
  };

  /** @param {Brush} brush @param {Area} meter @param {Dash} dash @param {number} team @param {string} tint */
  const drawMeter = (brush, meter, { charge, cheer, on }, team, tint) => {
    const { x, y, width, height } = meter;
    const isReady = !on && charge >= 1;
    const isCharging = !on && !isReady;
    if (isCharging) drawShare(brush, meter, charge, faded(tint, 0.35));
    else brush.edgedBox(meter, on ? COLOURS.text : tint);
    if (isReady) drawShare(brush, { x, y: y + height * 1.08, width, height: height * 0.3 }, cheer, COLOURS.text);

    // A narrow one has its emblem in the score above it.
    const indent = width > 3.2 * height ? height * 0.8 : 0;
    const ink = isCharging ? tint : COLOURS.night;
    const place = { x: x + (width + indent) / 2, y: y + height / 2, size: height * 0.84, room: width - indent - 8 };
    brush.withoutOutlines(() => {
      if (indent > 0) Look.drawEmblem(brush, team, [x + height / 2, y + height / 2], height * 0.22, ink);
      if (!isCharging) brush.text(t(on ? "field.dash" : "field.cheer"), place, ink);
    });
  };

  /** @param {Brush} brush @param {FieldFrame} frame @param {World} world */
  const draw = (brush, frame, world) => {
    if (world.phase === "results") return;
    world.snakes.forEach(({ dash, team }, index) => {
      if (dash) drawMeter(brush, placeOf(frame, index, world.snakes.length), dash, team, Look.colourOf(world, team));
    });
  };

  return { draw };
})();
