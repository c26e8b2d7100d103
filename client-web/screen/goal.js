/* global COLOURS, Look */
/* exported StarGoal */
"use strict";

// The stars that a lone snake can earn, each with the score that it takes, as display/window/goal.cpp draws them.
const StarGoal = (() => {
  const MOST_STARS = 3;

  /** @param {World} world */
  const shownGoal = ({ snakes, goal = [] }) => (snakes.length === 1 ? goal.slice(0, MOST_STARS) : []);

  /** @param {Brush} brush @param {Point} at @param {number} radius @param {boolean} isEarned @param {string} label */
  const drawStar = (brush, [x, y], radius, isEarned, label) => {
    brush.figure(Look.STAR, [x, y], radius, isEarned ? COLOURS.gold : COLOURS.quiet);
    brush.withoutOutlines(() => {
      if (!isEarned) brush.figure(Look.STAR, [x, y], radius * 0.86, COLOURS.night);
      brush.text(label, { x, y, size: radius * 0.58, room: radius }, isEarned ? COLOURS.night : COLOURS.text);
    });
  };

  // A bar that fills from star to star.
  /** @param {Brush} brush @param {Area} area @param {World} world */
  const drawProgress = (brush, area, world) => {
    const radius = area.height / 2;
    const pitch = area.width / MOST_STARS;
    const [y, width, height] = [area.y + radius, pitch - 1.5 * radius, radius * 0.36];
    shownGoal(world).forEach((needed, star, goal) => {
      const { score } = world.snakes[0];
      const last = star > 0 ? goal[star - 1] : 0;
      const share = Look.clamped((score - last) / Math.max(needed - last, 1));
      const left = area.x + star * pitch;
      const x = left - 0.2 * radius;
      brush.edgedBox({ x, y, width, height }, COLOURS.line);
      if (share > 0) brush.box({ x, y, width: width * share, height }, COLOURS.gold);
      drawStar(brush, [left + pitch - radius * 0.95, y], radius, score >= needed, String(needed));
    });
  };

  /** @param {Brush} brush @param {Point} middle @param {number} radius @param {World} world @param {number} earned */
  const drawEarned = (brush, [x, y], radius, world, earned) => {
    const labels = shownGoal(world).map(String);
    for (let star = 0; star < MOST_STARS; star++)
      drawStar(brush, [x + (star - 1) * 2.1 * radius, y], radius, star < earned, labels[star] || "");
  };

  return { drawProgress, drawEarned };
})();
