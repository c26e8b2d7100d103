// The pictures of the README. `scripts/screenshots` runs this.
const fs = require("node:fs");
const support = require("../bench/support.js");
const programs = support("programs");
const { watch } = support("sockets");
const { exec, startScreen, launchBrowser, openPhone } = support("screens");
const { BIN, scoped } = require("../bench/rig.js");

const { sleep } = programs;
const OUT = process.argv[2];
const [FRAMES, FRAME_MS] = [100, 80];

scoped(async (scope) => {
  fs.mkdirSync(OUT, { recursive: true });
  const scratch = programs.tempFolder(scope);
  const screen = await startScreen(scope, "1280x720", ["-fbdir", scratch]);
  const args = ["--view", "window", "--mode", "teams", "--bots", 299, "--seed", 11, "--round-seconds", 45];
  const game = await programs.startGame(scope, [...args, "--public-url", "http://192.168.1.20:8080"], {
    bin: BIN,
    env: screen.env,
  });
  const browser = await launchBrowser();
  programs.undo(scope, () => browser.close());
  const [pad, watcher] = [await openPhone(scope, browser, game.url), await watch(scope, game.url)];
  await screen.focus();
  await screen.key("f");
  await sleep(2500);
  await screen.shoot(`${OUT}/lobby.png`);

  await screen.key("Return");
  await watcher.sees("world", (/** @type {World} */ world) => world.phase === "playing" && world.tick > 1200, 60);
  await pad.hold("Up");
  await sleep(200);
  await pad.page.screenshot({ path: `${OUT}/pad.png` });
  const frames = [];
  for (const start = Date.now(); frames.length < FRAMES; await sleep(start + frames.length * FRAME_MS - Date.now())) {
    frames.push(`${scratch}/${frames.length}.xwd`);
    fs.copyFileSync(`${scratch}/Xvfb_screen0`, frames[frames.length - 1]);
  }
  await watcher.sees("world", (/** @type {World} */ world) => world.phase === "results", 60);
  await sleep(1200);
  await screen.shoot(`${OUT}/results.png`);
  await game.stop();

  await exec("mogrify", ["-format", "png", "-resize", "50%", ...frames]);
  const small = frames.map((frame) => frame.replace("xwd", "png"));
  await exec("convert", [
    "-delay",
    String(FRAME_MS / 10),
    ...small,
    "+dither",
    "+remap",
    "-layers",
    "Optimize",
    `${OUT}/round.gif`,
  ]);
});
