/* global COLOURS, DashMeters, FogBanks, FoodArt, Look, SnakeArt, faded */
/* exported Field */
"use strict";

// The field with its walls and all that is on it, as display/window/board.cpp draws it.
const Field = (() => {
  const ROCK = [-35, -102, 45, -95, 104, -25, 88, 62, 15, 106, -72, 80, -106, -18];
  const ROCK_SHADE = [104, -25, 88, 62, 15, 106, -72, 80, 28, 30];

  /** @param {Brush} brush @param {FieldFrame} frame @param {World} world @param {Rock} rock */
  const drawRock = (brush, frame, world, rock) => {
    const at = Look.place(frame, world, rock.at);
    const radius = Math.min(Math.max(rock.radius * Look.unit(frame, world), 0), frame.height);
    brush.figure(ROCK, at, radius, COLOURS.stone);
    brush.withoutOutlines(() => brush.figure(ROCK_SHADE, at, radius, faded(COLOURS.night, 0.35)));
  };

  /** @param {Brush} brush @param {FieldFrame} frame @param {World} world */
  const drawGridLines = (brush, { x, y, width, height }, world) => {
    const cell = width / world.field[0];
    // An outside display may name any size of field.
    if (!(cell >= 4)) return;
    const rule = faded(COLOURS.line, 0.35);
    for (let left = cell; left < width - 1; left += cell) brush.box({ x: x + left - 1, y, width: 2, height }, rule);
    for (let top = cell; top < height - 1; top += cell) brush.box({ x, y: y + top - 1, width, height: 2 }, rule);
  };

  /** @param {Brush} brush @param {FieldFrame} frame @param {string} colour */
  const drawWalls = (brush, { x, y, width, height }, colour) => {
    const edge = 5;
    for (const top of [y - edge, y + height])
      brush.box({ x: x - edge, y: top, width: width + 2 * edge, height: edge }, colour);
    for (const left of [x - edge, x + width]) brush.box({ x: left, y, width: edge, height }, colour);
  };

  // Walls that kill are not only red.
  /** @param {Brush} brush @param {FieldFrame} frame @param {string} colour */
  const drawTeeth = (brush, { x, y, width, height }, colour) => {
    const { pen } = brush;
    const pitch = width / 32;
    /** @type {(start: Point, way: Point, length: number) => void} */
    const traceRow = ([startX, startY], [wayX, wayY], length) => {
      const [halfX, halfY] = [(wayX * pitch) / 4, (wayY * pitch) / 4];
      for (let along = pitch / 2; along < length; along += pitch) {
        const [footX, footY] = [startX + wayX * along, startY + wayY * along];
        pen.moveTo(footX - halfX, footY - halfY);
        pen.lineTo(footX - halfY, footY + halfX);
        pen.lineTo(footX + halfX, footY + halfY);
      }
    };
    pen.beginPath();
    traceRow([x, y], [1, 0], width);
    traceRow([x + width, y], [0, 1], height);
    traceRow([x + width, y + height], [-1, 0], width);
    traceRow([x, y + height], [0, -1], height);
    brush.fill(colour);
  };

  // Whether the round is about to end, so that each second is counted.
  /** @param {World} world */
  const isInLastSeconds = ({ phase, seconds_left: left }) =>
    phase === "playing" && typeof left === "number" && left <= 10;

  /** @param {World} world */
  const wallColourOf = (world) => {
    if (!isInLastSeconds(world)) return world.deadly ? faded(COLOURS.alarm, 0.6) : COLOURS.line;
    if (Look.isCalm()) return COLOURS.alarm;
    // One slow beat a second.
    return faded(COLOURS.alarm, 0.7 + 0.3 * Math.cos(2 * Math.PI * (world.seconds_left || 0)));
  };

  /** @param {Brush} brush @param {FieldFrame} frame @param {World} world */
  const draw = (brush, frame, world) => {
    if (brush.transparent) drawWalls(brush, frame, COLOURS.night);
    else brush.box(frame, COLOURS.field);
    drawWalls(brush, frame, wallColourOf(world));
    if (world.deadly) drawTeeth(brush, frame, wallColourOf(world));
    if (world.cells) drawGridLines(brush, frame, world);
    if (world.fog && world.phase !== "results") FogBanks.draw(brush, frame, world);
    DashMeters.draw(brush, frame, world);
    for (const rock of world.rocks || []) drawRock(brush, frame, world, rock);
    for (const food of world.food) FoodArt.draw(brush, frame, world, food);
    for (const snake of world.snakes) SnakeArt.draw(brush, frame, world, snake);
  };

  return { isInLastSeconds, draw };
})();
