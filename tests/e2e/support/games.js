// Worlds of the fog and of a raid, for a display that a test plays itself.
const { undo } = require("./programs.js");

const MASKS = [1, 9, 8, 10, 2, 6, 4, 5];

const snakeAt = (head, more = {}) => ({ team: 0, score: 0, alive: true, velocity: [0, 0], links: [head], ...more });

// The food lies at this bearing from the head.
function inFog(bearing, salt = 77) {
  const angle = (bearing * Math.PI) / 180;
  const food = [800 + 300 * Math.sin(angle), 450 - 300 * Math.cos(angle)];
  return { mode: "fog", fog: true, snakes: [snakeAt([800, 450])], secret: { food, salt } };
}

const inRaid = (...dashes) => ({
  mode: "raid",
  snakes: dashes.map((dash, team) =>
    snakeAt([400, 450], { team, score: 12 + team, dash: { charge: 0, cheer: 0, on: false, ...dash } }),
  ),
});

// A server takes a display for hung once its stream of worlds stops. Returns a function that changes the world.
function keepShowing(t, host, first = { phase: "lobby", snakes: [snakeAt([800, 450])] }) {
  let fields = first;
  const timer = setInterval(() => host.show(fields), 100);
  undo(t, () => clearInterval(timer));
  return (next) => host.show((fields = next));
}

const voteToward = (degrees) => String.fromCharCode(48 + MASKS[Math.round(degrees / 45) % 8]);
const degreesBetween = (one, other) => Math.abs(((((one - other) % 360) + 540) % 360) - 180);

module.exports = { snakeAt, inFog, inRaid, keepShowing, voteToward, degreesBetween };
