// The manual's pictures, from real games with a simulated crowd. `scripts/screenshots` runs this.
const fs = require("node:fs");
const support = require("../bench/support.js");
const programs = support("programs");
const { watch } = support("sockets");
const { startMockChat } = support("mock-chat");
const { exec, startScreen, launchBrowser, openPhone, openLaptop } = support("screens");
const { BIN, scoped } = require("../bench/rig.js");

/** @typedef {import("../bench/rig.js").Scope} Scope */
/** @typedef {(world: World) => unknown} Moment */
/** @typedef {{file: string, ms: number}} Frame */
/** @typedef {Awaited<ReturnType<typeof openMatch>>} Show */

const { sleep } = programs;
const OUT = process.argv[2];
const FRAME_MS = 80;
const CARD_MS = 2200;
// For a card's animation, and for the ranks that follow a round's end.
const SETTLE_MS = 1200;
const PATIENCE_SECONDS = 90;
const PLAYERS = 300;
const PAD_LOCALES = ["en-US", "ja-JP", "ar-EG"];
// Only drawn. The game listens on loopback, and all that joins it goes there.
const SHOWN_URL = "http://192.168.1.20:8080";

/** The match `opener` in its lobby, on a screen whose pixels are a file. @param {Scope} scope */
async function openMatch(scope) {
  const scratch = programs.tempFolder(scope);
  const screen = await startScreen(scope, "1280x720", ["-fbdir", scratch]);
  const match = ["--match", "opener", "--teams", 3, "--seed", 11, "--bots", PLAYERS - PAD_LOCALES.length];
  const args = ["--view", "window", "--public-url", SHOWN_URL, ...match];
  const game = await programs.startGame(scope, args, { bin: BIN, env: screen.env });
  const watcher = await watch(scope, game.url);
  await screen.focus();
  await screen.key("f");

  /** @param {Moment} fits */
  const sees = (fits) => watcher.sees("world", fits, PATIENCE_SECONDS);
  let frameCount = 0;
  /** @param {number} ms for which it is shown @returns {Frame} */
  const takeFrame = (ms) => {
    frameCount++;
    const file = `${scratch}/${frameCount}.xwd`;
    fs.copyFileSync(`${scratch}/Xvfb_screen0`, file);
    return { file, ms };
  };
  return { screen, game, sees, takeFrame };
}

/** Presses Enter, and returns the picture of the card that it brings. @param {Show} show @param {string} card */
async function showCard(show, card) {
  await show.screen.key("Return");
  await show.sees(({ match }) => match?.card === card);
  await sleep(SETTLE_MS);
  return show.takeFrame(CARD_MS);
}

/** @param {Show} show @param {number} seconds to play before it returns */
async function startRound(show, seconds) {
  await show.screen.key("Return");
  await show.sees(({ phase }) => phase === "playing");
  await sleep(seconds * 1000);
}

/** @param {Show} show */
async function endRound(show) {
  await show.screen.key("End");
  await show.sees(({ phase }) => phase === "results");
}

/**
 * Returns the frames round the first world that fits, or the round's last ones if none does.
 * @param {Show} show @param {Moment} fits @param {number} before frames @param {number} after frames
 */
async function film(show, fits, before, after) {
  /** @type {Frame[]} */
  const frames = [];
  let nextFrameAt = Date.now();
  const addFrame = async () => {
    frames.push(show.takeFrame(FRAME_MS));
    nextFrameAt += FRAME_MS;
    await sleep(Math.max(nextFrameAt - Date.now(), 0));
  };
  while (frames.length < before) await addFrame();

  let hasHappened = false;
  const secondsAfter = (after * FRAME_MS) / 1000;
  const moment = show
    .sees((world) => fits(world) || (world.seconds_left ?? 0) < secondsAfter + 1)
    .finally(() => (hasHappened = true));
  while (!hasHappened) {
    await addFrame();
    for (const { file } of frames.splice(0, 1)) fs.rmSync(file);
  }
  await moment;
  while (frames.length < before + after) await addFrame();
  return frames;
}

/** @type {Moment} */
const hasMeal = ({ events = [] }) => events.some(({ kind }) => kind === "ate");

/** @type {Moment} */
const hasLongCut = ({ events = [] }) => events.some(({ kind, places = [] }) => kind === "cut" && places.length >= 5);

/** @type {Moment} */
const hasGold = ({ food }) => food.some(({ kind }) => kind === "gold");

/** @param {Scope} scope @param {any[]} pads */
async function shootPads(scope, pads) {
  const scratch = programs.tempFolder(scope);
  const files = pads.map((_, index) => `${scratch}/${index}.png`);
  await pads[0].hold("Up");
  for (const [index, pad] of pads.entries()) await pad.page.screenshot({ path: files[index] });
  await pads[0].touch("touchEnd");
  await exec("convert", [...files, "-background", "none", "+smush", "24", "-strip", `${OUT}/pads.png`]);
}

/** @param {Scope} scope @param {unknown} browser */
async function filmMatch(scope, browser) {
  const show = await openMatch(scope);
  const pads = [];
  for (const locale of PAD_LOCALES) pads.push(await openPhone(scope, browser, show.game.url, { locale }));
  await sleep(SETTLE_MS);
  await show.screen.shoot(`${OUT}/lobby.png`);

  const frames = [await showCard(show, "title")];
  await startRound(show, 4);
  frames.push(...(await film(show, hasMeal, 20, 20)));
  await endRound(show);

  frames.push(await showCard(show, "title"));
  await startRound(show, 5);
  await shootPads(scope, pads);
  frames.push(...(await film(show, hasLongCut, 35, 30)));
  await endRound(show);
  frames.push(await showCard(show, "standings"));

  frames.push(await showCard(show, "title"));
  await startRound(show, 4);
  frames.push(...(await film(show, hasMeal, 20, 15)));
  await endRound(show);
  await sleep(SETTLE_MS);
  await show.screen.shoot(`${OUT}/results.png`);

  frames.push(await showCard(show, "title"));
  await startRound(show, 4);
  frames.push(...(await film(show, hasGold, 0, 45)));
  await endRound(show);
  const podium = await showCard(show, "podium");
  await show.game.stop();
  return [...frames, { ...podium, ms: 2 * CARD_MS }];
}

/** @param {Frame[]} frames @param {string} file */
async function writeAnimation(frames, file) {
  await exec("mogrify", ["-format", "ppm", "-scale", "50%", ...frames.map((frame) => frame.file)]);
  const timed = frames.flatMap((frame) => ["-delay", String(frame.ms / 10), frame.file.replace(/xwd$/, "ppm")]);
  await exec("convert", [...timed, "+dither", "+remap", "-fuzz", "2%", "-layers", "Optimize", file]);
}

/** The overlay for OBS, over a gradient that stands for the stream's picture. @param {Scope} scope @param {unknown} browser */
async function shootOverlay(scope, browser) {
  const chat = await startMockChat(scope);
  const round = ["--mode", "teams", "--pace", "stream", "--auto", "--seed", 11, "--bots", 80];
  const args = [...round, "--chat", "snake", "--irc", chat.url, "--hide-address"];
  const game = await programs.startGame(scope, args, { bin: BIN });
  const watcher = await watch(scope, game.url);
  const { page } = await openLaptop(scope, browser, `${game.url}watch?transparent`);
  await watcher.sees("world", (/** @type {World} */ { phase }) => phase === "playing");
  await sleep(4000);
  const overlay = `${programs.tempFolder(scope)}/overlay.png`;
  await page.screenshot({ path: overlay, omitBackground: true });
  await game.stop();
  const backdrop = ["-size", "1280x720", "gradient:#6d8fb3-#3f5a44"];
  await exec("convert", [...backdrop, overlay, "-composite", "-depth", "8", "-strip", `${OUT}/overlay.png`]);
}

scoped(async (scope) => {
  fs.mkdirSync(OUT, { recursive: true });
  const browser = await launchBrowser();
  programs.undo(scope, () => browser.close());
  const frames = await filmMatch(scope, browser);
  await Promise.all([writeAnimation(frames, `${OUT}/match.gif`), shootOverlay(scope, browser)]);
});
