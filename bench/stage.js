// How smoothly Chromium draws the projector's picture, without a GPU. The stage and the watch page share that code.
// Usage: node bench/stage.js [PART…]
const support = require("./support.js");
const programs = support("programs");
const { display } = support("sockets");
const { teamTally } = support("scenes");
const { launchBrowser, openPhone } = support("screens");
const { BIN, runParts, report } = require("./rig.js");

/** @typedef {import("./rig.js").Scope} Scope */

const SECONDS = 10;
// A screen's 60 are 59.94 on some machines, and a sample may begin or end between two frames.
const LEAST_FRAMES_A_SECOND = 59;

/** Runs in the page. @param {number} seconds @returns {Promise<number[]>} the milliseconds from each frame to the next */
function timeFrames(seconds) {
  return new Promise((resolve) => {
    /** @type {number[]} */
    const times = [];
    /** @param {number} now */
    const frame = (now) => {
      times.push(now);
      if (now - times[0] < seconds * 1000) requestAnimationFrame(frame);
      else resolve(times.slice(1).map((time, index) => time - times[index]));
    };
    requestAnimationFrame(frame);
  });
}

/** @param {Scope} scope @param {string} name @param {string} url of the room */
async function measure(scope, name, url) {
  const browser = await launchBrowser();
  programs.undo(scope, () => browser.close());
  const options = { viewport: { width: 1920, height: 1080 }, hasTouch: false, isMobile: false };
  const { page, devtools } = await openPhone(scope, browser, `${url}watch`, options);
  await page.getByRole("img", { name: /playing/ }).waitFor();
  await page.evaluate(timeFrames, 1);

  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  // In software, a canvas is painted on the page's own thread.
  const busySeconds = async () => {
    /** @type {{metrics: {name: string, value: number}[]}} */
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Number(metrics.find((metric) => metric.name === "TaskDuration")?.value);
  };
  const before = await busySeconds();
  /** @type {number[]} */
  const gaps = await page.evaluate(timeFrames, SECONDS);
  const busy = (await busySeconds()) - before;

  const milliseconds = gaps.reduce((sum, gap) => sum + gap);
  report(`${name}: frames a second`, (1000 * gaps.length) / milliseconds, undefined, LEAST_FRAMES_A_SECOND);
  report(`${name}: script and paint, ms a frame`, (1000 * busy) / gaps.length);
  report(`${name}: longest frame, ms`, Math.max(...gaps));
}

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

/** No crowd grows such snakes in a few seconds, so a script is the display. @param {Scope} scope @param {(tick: number) => object} worldAt */
async function startBusyRoom(scope, worldAt) {
  const server = await programs.startServer(scope, [], { bin: BIN });
  const host = await display(scope, server.url);
  let tick = 0;
  const timer = setInterval(() => host.show(worldAt((tick += 2))), 1000 / 30);
  programs.undo(scope, () => clearInterval(timer));
  return server.url;
}

runParts({
  /** @param {Scope} scope */
  async round(scope) {
    const game = await programs.startGame(scope, ["--mode", "teams", "--bots", 30, "--auto"], { bin: BIN });
    await measure(scope, "A round of teams with 30 bots", game.url);
  },
  /** @param {Scope} scope */
  async long(scope) {
    await measure(scope, "Two snakes of 200 links", await startBusyRoom(scope, (tick) => busyWorld(2, 200, tick)));
  },
  /** @param {Scope} scope */
  async eight(scope) {
    await measure(scope, "Eight snakes of 50 links", await startBusyRoom(scope, (tick) => busyWorld(8, 50, tick)));
  },
  /** @param {Scope} scope */
  async raid(scope) {
    await measure(scope, "A raid of eight with 300 scraps", await startBusyRoom(scope, busyRaid));
  },
  /** @param {Scope} scope */
  async fog(scope) {
    const game = await programs.startGame(scope, ["--mode", "fog", "--bots", 30, "--auto"], { bin: BIN });
    await measure(scope, "A round of fog with 30 bots", game.url);
  },
});
