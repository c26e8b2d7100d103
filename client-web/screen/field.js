/* global TEAMS, FIGURES, COLOURS, faded */
/* exported Field */
"use strict";

// @table figures

// The field with its walls, food and snakes, as display/window/board.cpp draws it.
const Field = (() => {
  const OPEN_WIDTH = 1600;
  // Of four points, which is no team's emblem.
  const STAR = [0, -27, 7.3, -7.3, 27, 0, 7.3, 7.3, 0, 27, -7.3, 7.3, -27, 0, -7.3, -7.3];
  // A canvas has no line that tapers. With this many widths, each step is under a pixel.
  const TAPER_STEPS = 10;

  // A lone snake belongs to no team, and has the game's own colour.
  /** @param {World} world @param {number} team */
  const colourOf = (world, team) => (world.snakes.length > 1 ? TEAMS[team].colour : COLOURS.lime);

  /** @param {{x: number, y: number, width: number}} frame @param {World} world @param {Point} point @returns {Point} */
  const place = (frame, world, [x, y]) => {
    const unit = frame.width / Math.max(world.field[0], 1);
    const middle = world.cells ? 0.5 : 0;
    return [frame.x + (x + middle) * unit, frame.y + (y + middle) * unit];
  };

  /** @param {Point} from @param {Point} to @returns {Point} */
  const midway = (from, to) => [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];

  /** @param {Point} vector @returns {Point} */
  const wayOf = ([x, y]) => {
    const length = Math.hypot(x, y);
    return length > 0 ? [x / length, y / length] : [1, 0];
  };

  /** @param {Point} centre @param {number} side */
  const squareRound = ([x, y], side) => ({ x: x - side / 2, y: y - side / 2, width: side, height: side });

  /** @param {Brush} brush @param {number} team @param {Point} at @param {number} radius @param {string} colour @param {Point} [way] */
  const drawEmblem = (brush, team, at, radius, colour, way) =>
    brush.figure(FIGURES[team].shape, at, radius, colour, way);

  // A curve that cuts each corner, and still starts at the head and ends at the tail.
  /** @param {Brush} brush @param {Point[]} links @param {number} width @param {string} colour */
  const drawBody = (brush, links, width, colour) => {
    const { pen } = brush;
    const stretch = Math.ceil(links.length / TAPER_STEPS);
    for (let first = 0; first < links.length; first += stretch) {
      pen.beginPath();
      pen.moveTo(...midway(links[Math.max(first - 1, 0)], links[first]));
      for (let index = first; index < Math.min(first + stretch, links.length); index++) {
        const [endX, endY] = midway(links[index], links[index + 1] || links[index]);
        pen.quadraticCurveTo(links[index][0], links[index][1], endX, endY);
      }
      brush.stroke(colour, width * (1 - (0.28 * first) / links.length));
    }
  };

  /** @param {Brush} brush @param {number} team @param {Point[]} links @param {number} width */
  const drawPattern = (brush, team, links, width) => {
    const ink = faded(COLOURS.night, 0.55);
    for (let index = 2; index < links.length; index++) {
      const [front, back] = [links[index - 1], links[index]];
      const way = wayOf([front[0] - back[0], front[1] - back[1]]);
      for (const mark of FIGURES[team].pattern) brush.figure(mark, midway(front, back), width, ink, way);
    }
  };

  /** @param {Brush} brush @param {Snake} snake @param {Point} at @param {number} radius @param {string} skin */
  const drawHead = (brush, snake, [x, y], radius, skin) => {
    const way = wayOf(snake.velocity);
    /** @type {(ahead: number, aside: number) => Point} */
    const spot = (ahead, aside) => [
      x + (way[0] * ahead - way[1] * aside) * radius,
      y + (way[1] * ahead + way[0] * aside) * radius,
    ];
    drawEmblem(brush, snake.team, [x, y], radius, skin, way);
    brush.withoutOutlines(() => {
      for (const aside of [-0.42, 0.42]) {
        brush.disc(spot(0.2, aside), radius * 0.33, COLOURS.text);
        brush.disc(spot(0.3, aside), radius * (snake.alive === false ? 0.07 : 0.19), COLOURS.night);
      }
    });
  };

  /** @param {World} world @param {Snake} snake */
  const skinOf = (world, snake) => (snake.alive === false ? COLOURS.alarm : colourOf(world, snake.team));

  /** @param {Brush} brush @param {FieldFrame} frame @param {World} world @param {Snake} snake */
  const drawSnake = (brush, frame, world, snake) => {
    const links = snake.links.map((link) => place(frame, world, link));
    const width = 29 * frame.snakeZoom;
    brush.withoutOutlines(() => {
      // One edge for all stretches, or each would cut into the one before.
      if (brush.transparent) drawBody(brush, links, width + 7, COLOURS.night);
      drawBody(brush, links, width, skinOf(world, snake));
      drawPattern(brush, snake.team, links, width);
    });
    drawHead(brush, snake, links[0], width * 0.7, skinOf(world, snake));
  };

  /** @param {Brush} brush @param {FieldFrame} frame @param {World} world @param {Snake} snake */
  const drawSnakeOfCells = (brush, frame, world, snake) => {
    const links = snake.links.map((link) => place(frame, world, link));
    const cell = frame.width / world.field[0];
    /** @param {number} edge @param {string} colour */
    const drawCells = (edge, colour) => {
      for (let index = 1; index < links.length; index++) {
        // Bridges between the cells show which way a coiled snake runs.
        brush.box(squareRound(midway(links[index - 1], links[index]), cell * 0.56 + edge), colour);
        brush.box(squareRound(links[index], cell * 0.84 + edge), colour);
      }
    };
    if (brush.transparent) drawCells(6, COLOURS.night);
    drawCells(0, skinOf(world, snake));
    drawHead(brush, snake, links[0], cell * 0.52, skinOf(world, snake));
  };

  /** @param {Brush} brush @param {FieldFrame} frame @param {World} world @param {Food} food */
  const drawFood = (brush, frame, world, food) => {
    const at = place(frame, world, food.at);
    const tint = typeof food.team === "number" ? colourOf(world, food.team) : COLOURS.text;
    const reach = ((world.cells ? 34 : food.reach) * frame.width) / OPEN_WIDTH;
    const radius = Math.min(Math.max(reach, 0), frame.height);
    brush.disc(at, radius, faded(tint, 0.09));
    brush.ring(at, radius, 3, faded(tint, 0.5));
    if (typeof food.team === "number") drawEmblem(brush, food.team, at, 17 * frame.markZoom, tint);
    else brush.figure(STAR, at, 100 * frame.markZoom, tint);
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

  // Whether the round is about to end, so that each second is counted.
  /** @param {World} world */
  const isInLastSeconds = ({ phase, seconds_left: left }) =>
    phase === "playing" && typeof left === "number" && left <= 10;

  /** @param {World} world */
  const wallColourOf = (world) => {
    if (!isInLastSeconds(world)) return world.deadly ? faded(COLOURS.alarm, 0.6) : COLOURS.line;
    // One slow beat a second.
    return faded(COLOURS.alarm, 0.7 + 0.3 * Math.cos(2 * Math.PI * (world.seconds_left || 0)));
  };

  /** @param {Brush} brush @param {FieldFrame} frame @param {World} world */
  const draw = (brush, frame, world) => {
    if (brush.transparent) drawWalls(brush, frame, COLOURS.night);
    else brush.box(frame, COLOURS.field);
    drawWalls(brush, frame, wallColourOf(world));
    if (world.cells) drawGridLines(brush, frame, world);
    for (const food of world.food) drawFood(brush, frame, world, food);
    const drawOne = world.cells ? drawSnakeOfCells : drawSnake;
    for (const snake of world.snakes) if (snake.links.length) drawOne(brush, frame, world, snake);
  };

  return { OPEN_WIDTH, colourOf, place, isInLastSeconds, drawEmblem, draw };
})();
