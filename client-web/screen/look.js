/* global TEAMS, FIGURES, COLOURS */
/* exported Look */
"use strict";

// @table figures

// Who is who, in colours and shapes, as display/window/look.cpp has it.
const Look = (() => {
  const OPEN_WIDTH = 1600;
  // Of four points, which is no team's emblem.
  const COMMON_FOOD = [0, -100, 27, -27, 100, 0, 27, 27, 0, 100, -27, 27, -100, 0, -27, -27];
  const STAR = [0, -100, 34, -47, 95, -31, 55, 18, 59, 81, 0, 58, -59, 81, -55, 18, -95, -31, -34, -47];

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  // Whether only the game itself may move.
  const isCalm = () => reducedMotion.matches;

  /** @param {World} world */
  const hasMachine = ({ snakes }) => snakes.length > 0 && Boolean(snakes[snakes.length - 1].machine);

  /** @param {World} world @param {number} team */
  const isMachine = (world, team) => hasMachine(world) && team === world.snakes[world.snakes.length - 1].team;

  // The machine has a snake and a score, but is no team.
  /** @param {World} world */
  const teamCount = (world) => world.snakes.length - (hasMachine(world) ? 1 : 0);

  /** @param {World} world */
  const hasTeams = (world) => teamCount(world) > 1;

  // A lone snake belongs to no team, and has the game's own colour.
  /** @param {World} world @param {number} team */
  const colourOf = (world, team) => (hasTeams(world) ? TEAMS[team].colour : COLOURS.lime);

  // The same, but for the machine's snake, whose number may also be that of some players' team.
  /** @param {World} world @param {number} team */
  const colourOfSnake = (world, team) => (isMachine(world, team) ? COLOURS.steel : colourOf(world, team));

  // Of one of the world's pixels or cells.
  /** @param {{width: number}} frame @param {World} world */
  const unit = (frame, world) => frame.width / Math.max(world.field[0], 1);

  /** @param {{x: number, y: number, width: number}} frame @param {World} world @param {Point} point @returns {Point} */
  const place = (frame, world, [x, y]) => {
    const scale = unit(frame, world);
    const middle = world.cells ? 0.5 : 0;
    return [frame.x + (x + middle) * scale, frame.y + (y + middle) * scale];
  };

  // The point at that distance, so many turns clockwise from up.
  /** @param {Point} centre @param {number} turns @param {number} distance @returns {Point} */
  const around = ([x, y], turns, distance) => {
    const angle = 2 * Math.PI * turns;
    return [x + Math.sin(angle) * distance, y - Math.cos(angle) * distance];
  };

  // Each link, that share of the way to its fellow among the others. One that has none stays.
  /** @param {Point[]} links @param {Point[]} others @param {number} share @returns {Point[]} */
  const linksToward = (links, others, share) =>
    links.map((link, index) => {
      const other = others[index] || link;
      return [link[0] + (other[0] - link[0]) * share, link[1] + (other[1] - link[1]) * share];
    });

  /** @param {Point} centre @param {number} side @returns {Area} */
  const squareRound = ([x, y], side) => ({ x: x - side / 2, y: y - side / 2, width: side, height: side });

  /** @param {number} share */
  const clamped = (share) => Math.min(Math.max(share, 0), 1);

  /** @param {number} change */
  const changeText = (change) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;

  /** @param {Brush} brush @param {number} team @param {Point} at @param {number} radius @param {string} colour @param {Point} [way] */
  const drawEmblem = (brush, team, at, radius, colour, way) =>
    brush.figure(FIGURES[team].shape, at, radius, colour, way);

  // The machine's head, which always stands upright.
  /** @param {Brush} brush @param {Point} at @param {number} radius @param {string} colour */
  const drawRobot = (brush, [x, y], radius, colour) => {
    /** @type {(left: number, top: number, width: number, height: number) => Area} */
    const part = (left, top, width, height) => ({
      x: x + left * radius,
      y: y + top * radius,
      width: width * radius,
      height: height * radius,
    });
    brush.edgedBox(part(-0.1, -1.4, 0.2, 0.6), colour);
    brush.edgedBox(part(-1.1, -0.9, 2.2, 1.85), colour);
    for (const left of [-0.75, 0.2]) brush.box(part(left, -0.45, 0.55, 0.55), COLOURS.night);
    brush.box(part(-0.6, 0.42, 1.2, 0.2), COLOURS.night);
    brush.disc([x, y - 1.5 * radius], 0.26 * radius, COLOURS.alarm);
  };

  // What stands beside a snake's score: its team's emblem, or the machine's head.
  /** @param {Brush} brush @param {World} world @param {number} team @param {Point} at @param {number} radius */
  const drawBadge = (brush, world, team, at, radius) => {
    if (isMachine(world, team)) drawRobot(brush, at, radius, COLOURS.steel);
    else drawEmblem(brush, team, at, radius, colourOf(world, team));
  };

  return {
    OPEN_WIDTH,
    COMMON_FOOD,
    STAR,
    isCalm,
    isMachine,
    teamCount,
    hasTeams,
    colourOf,
    colourOfSnake,
    unit,
    place,
    around,
    linksToward,
    squareRound,
    clamped,
    changeText,
    drawEmblem,
    drawRobot,
    drawBadge,
  };
})();
