// The pictures of the README. `scripts/screenshots` runs this.
const fs = require("node:fs");
const support = require("../bench/support.js");
const programs = support("programs");
const { watch } = support("sockets");
const { exec, startScreen, launchBrowser, openPhone } = support("screens");
const { BIN, scoped } = require("../bench/rig.js");

/** @typedef {import("../bench/rig.js").Scope} Scope */

const { sleep } = programs;
const OUT = process.argv[2];
const FRAME_MS = 80;
const PATIENCE_SECONDS = 280;

/** A game in its lobby, on a screen whose pixels are a file. @param {Scope} scope @param {(string | number)[]} args */
async function openGame(scope, args) {
  const scratch = programs.tempFolder(scope);
  const screen = await startScreen(scope, "1280x720", ["-fbdir", scratch]);
  const common = ["--view", "window", "--seed", 11, "--public-url", "http://192.168.1.20:8080"];
  const game = await programs.startGame(scope, [...common, ...args], { bin: BIN, env: screen.env });
  const watcher = await watch(scope, game.url);
  await screen.focus();
  await screen.key("f");
  /** @param {(world: World) => unknown} fits */
  const sees = (fits) => watcher.sees("world", fits, PATIENCE_SECONDS);
  return { scratch, screen, game, sees };
}

/**
 * Returns the files of the frames round the first world that fits.
 * @param {Awaited<ReturnType<typeof openGame>>} show @param {(world: World) => unknown} fits
 * @param {number} before frames @param {number} after frames
 */
async function film({ scratch, sees }, fits, before, after) {
  /** @type {string[]} */
  const frames = [];
  const start = Date.now();
  let count = 0;
  const takeFrame = async () => {
    const file = `${scratch}/${count}.xwd`;
    fs.copyFileSync(`${scratch}/Xvfb_screen0`, file);
    frames.push(file);
    count++;
    await sleep(start + count * FRAME_MS - Date.now());
  };
  while (frames.length < before) await takeFrame();

  let hasHappened = false;
  const moment = sees(fits).finally(() => (hasHappened = true));
  while (!hasHappened) {
    await takeFrame();
    for (const file of frames.splice(0, 1)) fs.rmSync(file);
  }
  await moment;
  while (frames.length < before + after) await takeFrame();
  return frames;
}

/** A long cut, clear of the walls, while a snake dashes. @param {World} world */
function hasFineCut({ events = [], snakes, field: [width, height] }) {
  const isClearOfWalls = (/** @type {Point} */ [x, y]) => Math.min(x, y, width - x, height - y) > 200;
  const isCut = events.some(
    ({ kind, places = [] }) => kind === "cut" && places.length >= 6 && isClearOfWalls(places[0]),
  );
  return isCut && snakes.some(({ dash }) => dash && dash.on);
}

/** @param {Scope} scope */
async function filmRaid(scope) {
  const show = await openGame(scope, ["--mode", "raid", "--teams", 3, "--bots", 299, "--round-seconds", 300]);
  const browser = await launchBrowser();
  programs.undo(scope, () => browser.close());
  const pad = await openPhone(scope, browser, show.game.url);
  await sleep(2500);
  await show.screen.shoot(`${OUT}/lobby.png`);

  await show.screen.key("Return");
  await show.sees(({ phase, snakes }) => phase === "playing" && snakes.every(({ dash }) => dash && dash.charge === 1));
  await pad.hold("Up");
  await sleep(200);
  await pad.page.screenshot({ path: `${OUT}/pad.png` });
  await show.sees((world) => world.tick > 1200);
  const frames = await film(show, hasFineCut, 45, 45);
  await show.game.stop();
  return frames;
}

/** @param {Scope} scope */
async function filmFog(scope) {
  const show = await openGame(scope, ["--mode", "fog", "--bots", 300, "--round-seconds", 45]);
  await sleep(2500);
  await show.screen.key("Return");
  await show.sees((world) => world.phase === "playing" && world.tick > 600);
  const frames = await film(show, ({ events = [] }) => events.some(({ kind }) => kind === "ate"), 20, 15);
  await show.sees((world) => world.summary && world.summary.hints);
  await sleep(1200);
  await show.screen.shoot(`${OUT}/results.png`);
  await show.game.stop();
  return frames;
}

/** @param {Scope} scope */
async function filmMachine(scope) {
  const show = await openGame(scope, ["--mode", "machine", "--twists", "gold,rocks", "--bots", 30]);
  await show.screen.key("Return");
  await show.sees((world) => world.phase === "playing" && world.tick > 900);
  const frames = await film(show, (world) => world.food.some(({ kind }) => kind === "gold"), 0, 35);
  await show.game.stop();
  return frames;
}

scoped(async (scope) => {
  fs.mkdirSync(OUT, { recursive: true });
  const frames = [...(await filmRaid(scope)), ...(await filmFog(scope)), ...(await filmMachine(scope))];
  await exec("mogrify", ["-format", "png", "-resize", "50%", ...frames]);
  const small = frames.map((frame) => frame.replace("xwd", "png"));
  const delay = String(FRAME_MS / 10);
  await exec("convert", [
    "-delay",
    delay,
    ...small,
    "+dither",
    "+remap",
    "-fuzz",
    "2%",
    "-layers",
    "Optimize",
    `${OUT}/round.gif`,
  ]);
});
