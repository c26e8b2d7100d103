/* global FIGURES, COLOURS, Look, faded, t */
/* exported SnakeArt */
"use strict";

// A snake with all that its state adds: armour, dash, stun and peril, as display/window/snakes.cpp draws it.
const SnakeArt = (() => {
  // A canvas has no line that tapers. With this many widths, each step is under a pixel.
  const TAPER_STEPS = 10;
  // Each mark or bead is a shape of its own, and more would not fit into a frame where the browser draws in software.
  const MOST_MARKED_LINKS = 500;
  const MACHINE_PLATE = [-52, -27, 52, -27, 52, 27, -52, 27];

  /** @param {Point} from @param {Point} to @returns {Point} */
  const midway = (from, to) => [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];

  /** @param {Point} vector @returns {Point} */
  const wayOf = ([x, y]) => {
    const length = Math.hypot(x, y);
    return length > 0 ? [x / length, y / length] : [1, 0];
  };

  // Toward the link before it.
  /** @param {Point[]} links @param {number} index */
  const wayAt = (links, index) => wayOf([links[index - 1][0] - links[index][0], links[index - 1][1] - links[index][1]]);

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

  // The number of links from one mark or bead to the next. It is 1 unless the snakes are very long.
  /** @param {FieldFrame} frame @param {World} world */
  const strideOf = (frame, { snakes }) => {
    const allLinks = snakes.reduce((sum, { links }) => sum + links.length, 0);
    return Math.ceil(allLinks / (MOST_MARKED_LINKS * (frame.width / Look.OPEN_WIDTH)));
  };

  /** @param {Brush} brush @param {number} team @param {Point[]} links @param {number} width @param {number} stride */
  const drawPattern = (brush, team, links, width, stride) => {
    const ink = faded(COLOURS.night, 0.55);
    for (let index = 2; index < links.length; index += stride) {
      const [at, way] = [midway(links[index - 1], links[index]), wayAt(links, index)];
      for (const mark of FIGURES[team].pattern) brush.figure(mark, at, width, ink, way);
    }
  };

  // What can be cut looks it: beads on a thread.
  /** @param {Brush} brush @param {Point[]} links @param {number} width @param {string} skin @param {number} stride */
  const drawBeads = (brush, links, width, skin, stride) => {
    if (links.length < 2) return;
    brush.line(links, width * 0.14, skin);
    for (let index = 1; index < links.length; index += stride) brush.disc(links[index], width * 0.27, skin);
  };

  /** @param {Brush} brush @param {Snake} snake @param {Point} at @param {number} radius @param {string} skin */
  const drawHead = (brush, snake, [x, y], radius, skin) => {
    const way = wayOf(snake.velocity);
    const isAwake = snake.alive !== false && !snake.stunned;
    /** @type {(ahead: number, aside: number) => Point} */
    const spot = (ahead, aside) => [
      x + (way[0] * ahead - way[1] * aside) * radius,
      y + (way[1] * ahead + way[0] * aside) * radius,
    ];
    Look.drawEmblem(brush, snake.team, [x, y], radius, skin, way);
    brush.withoutOutlines(() => {
      for (const aside of [-0.42, 0.42]) {
        brush.disc(spot(0.2, aside), radius * 0.33, COLOURS.text);
        brush.disc(spot(0.3, aside), radius * (isAwake ? 0.19 : 0.07), COLOURS.night);
      }
    });
  };

  /** @param {Brush} brush @param {Snake} snake @param {Point[]} links @param {number} width @param {string} skin @param {number} stride */
  const drawLivingSnake = (brush, snake, links, width, skin, stride) => {
    const armoured = typeof snake.armour === "number" ? links.slice(0, Math.max(snake.armour, 1)) : links;
    const isDashing = snake.dash && snake.dash.on;
    // One edge for all stretches, or each would cut into the one before.
    /** @param {number} bodyWidth @param {string} colour */
    const drawEdgedBody = (bodyWidth, colour) =>
      brush.withoutOutlines(() => {
        if (brush.transparent) drawBody(brush, armoured, bodyWidth + 7, COLOURS.night);
        drawBody(brush, armoured, bodyWidth, colour);
      });
    if (isDashing) {
      drawEdgedBody(width * 1.7, COLOURS.text);
      Look.drawEmblem(brush, snake.team, links[0], width * 1.05, COLOURS.text, wayOf(snake.velocity));
    }
    drawBeads(brush, links.slice(armoured.length - 1), width, skin, stride);
    drawEdgedBody(width, skin);
    brush.withoutOutlines(() => drawPattern(brush, snake.team, armoured, width, stride));
    drawHead(brush, snake, links[0], width * 0.7, skin);
  };

  /** @param {Brush} brush @param {Point[]} links @param {number} width @param {string} skin */
  const drawMachine = (brush, links, width, skin) => {
    brush.line(links, width * 0.4, COLOURS.stone);
    for (let index = 1; index < links.length; index++)
      brush.figure(MACHINE_PLATE, links[index], width, skin, wayAt(links, index));
    Look.drawRobot(brush, links[0], width * 0.9, skin);
  };

  /** @param {Brush} brush @param {Snake} snake @param {Point[]} links @param {number} cell @param {string} skin */
  const drawSnakeOfCells = (brush, snake, links, cell, skin) => {
    /** @param {number} edge @param {string} colour */
    const drawCells = (edge, colour) => {
      for (let index = 1; index < links.length; index++) {
        // Bridges between the cells show which way a coiled snake runs.
        brush.box(Look.squareRound(midway(links[index - 1], links[index]), cell * 0.56 + edge), colour);
        brush.box(Look.squareRound(links[index], cell * 0.84 + edge), colour);
      }
    };
    if (brush.transparent) drawCells(6, COLOURS.night);
    drawCells(0, skin);
    drawHead(brush, snake, links[0], cell * 0.52, skin);
  };

  /** @param {Brush} brush @param {Point} head @param {number} width @param {number} tick */
  const drawDizziness = (brush, head, width, tick) => {
    const stars = 5;
    const turnsPerTick = 0.4 / 60;
    for (let star = 0; star < stars; star++) {
      const at = Look.around(head, tick * turnsPerTick + star / stars, width * 1.7);
      brush.figure(Look.STAR, at, width * 0.6, COLOURS.gold);
    }
  };

  // It fades in, so that a head that only brushes a wall makes nothing flash.
  /** @param {Brush} brush @param {FieldFrame} frame @param {Point} head @param {number} width @param {number} peril */
  const drawPeril = (brush, frame, head, width, peril) => {
    const opacity = Look.clamped(4 * peril);
    brush.disc(head, width * 2.2, faded(COLOURS.alarm, opacity * 0.3));
    brush.arc(head, width * 2.2, width * 0.5, peril, COLOURS.alarm);
    // In the other half of the field, clear of the votes.
    const down = head[1] < frame.y + frame.height / 2 ? 0.8 : 0.2;
    const size = (220 * frame.width) / Look.OPEN_WIDTH;
    const place = { x: frame.x + frame.width / 2, y: frame.y + frame.height * down, size, room: frame.width };
    brush.text(t("field.turn"), place, faded(COLOURS.alarm, opacity));
  };

  /** @param {Brush} brush @param {FieldFrame} frame @param {World} world @param {Snake} snake */
  const draw = (brush, frame, world, snake) => {
    if (!snake.links.length) return;
    const links = snake.links.map((link) => Look.place(frame, world, link));
    const width = 29 * frame.snakeZoom;
    const isAlive = snake.alive !== false;
    const skin = isAlive ? Look.colourOfSnake(world, snake.team) : COLOURS.alarm;
    const peril = snake.peril || 0;
    if (world.phase === "playing" && isAlive && peril > 0) drawPeril(brush, frame, links[0], width, peril);

    if (world.cells) drawSnakeOfCells(brush, snake, links, Look.unit(frame, world), skin);
    else if (snake.machine) drawMachine(brush, links, width, skin);
    else drawLivingSnake(brush, snake, links, width, skin, strideOf(frame, world));
    if (snake.stunned) drawDizziness(brush, links[0], width, Look.isCalm() ? 0 : world.tick);
  };

  return { draw };
})();
