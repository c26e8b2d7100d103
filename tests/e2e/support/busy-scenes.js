// Worlds that are costly to draw, for the benchmarks.
const { RELEASE_BIN, startServer, undo } = require("./programs.js");
const { teamTally } = require("./scenes.js");
const { display } = require("./sockets.js");

/**
 * Snakes that wind across each other, with votes in every direction, everyone cheering and a meal every second.
 * @param {number} teams @param {number} length in links @param {number} tick
 */
function busyWorld(teams, length, tick) {
  const snakes = Array.from({ length: teams }, (_, team) => {
    const links = Array.from({ length }, (_, link) => {
      const along = tick / 180 - link / 30 + 1.7 * team;
      return [800 + 700 * Math.sin(along), 450 + 380 * Math.sin(1.6 * along + team)].map(Math.round);
    });
    return { team, score: length, alive: true, velocity: [0, 1].map((axis) => links[0][axis] - links[1][axis]), links };
  });
  const votes = { up: 900, up_right: 400, right: 90, down_right: 30, down: 8, down_left: 20, left: 50, up_left: 200 };
  const crowd = teamTally(votes);
  const eater = snakes[Math.floor(tick / 60) % teams];
  return {
    tick,
    mode: "teams",
    seconds_left: 90 - tick / 60,
    round_seconds_left: 90 - tick / 60,
    snakes,
    food: snakes.flatMap(({ team }) => [200, 700].map((y) => ({ at: [150 + 180 * team, y], reach: 48, team }))),
    desk: { teams: snakes.map(() => ({ ...crowd, action: crowd.players })) },
    events: tick % 60 === 0 ? [{ kind: "ate", team: eater.team, places: [eater.links[0]] }] : [],
  };
}

/** Every meter is ready, and half of each snake can be cut. @param {number} tick */
function busyRaid(tick) {
  const world = busyWorld(8, 50, tick);
  const dash = { charge: 1, cheer: 0.5, on: false };
  const scraps = Array.from({ length: 300 }, (_, index) => {
    const at = [60 + 50 * (index % 30), 200 + 66 * Math.floor(index / 30)];
    return { at, reach: 36, team: null, kind: "scrap", life: 1 - ((index + tick) % 600) / 600 };
  });
  const snakes = world.snakes.map((snake) => ({ ...snake, armour: 25, dash }));
  return { ...world, mode: "raid", snakes, food: [...world.food, ...scraps] };
}

/** No crowd grows such snakes in a few seconds, so a script is the display. @param {object} scope @param {(tick: number) => object} worldAt */
async function startBusyRoom(scope, worldAt) {
  const server = await startServer(scope, [], { bin: RELEASE_BIN });
  const host = await display(scope, server.url);
  let tick = 0;
  const timer = setInterval(() => host.show(worldAt((tick += 2))), 1000 / 30);
  undo(scope, () => clearInterval(timer));
  return { url: server.url, host };
}

module.exports = { busyWorld, busyRaid, startBusyRoom };
