// What people wait for: the window, the swarm, the arena, tournaments and replays.
// Usage: node bench/programs.js [PART…]
const fs = require("node:fs");
const support = require("./support.js");
const programs = support("programs");
const { remote, watch } = support("sockets");
const { startScreen, launchBrowser, openLaptop } = support("screens");
const { BIN, cpuSeconds, median, figure, runParts, report } = require("./rig.js");

const { sleep, tempFolder } = programs;
/** @typedef {import("./rig.js").Scope} Scope */

/** A 1280 × 720 screen whose pixels can be read at once. @param {Scope} scope */
async function openScreen(scope) {
  const folder = tempFolder(scope);
  const screen = await startScreen(scope, "1280x720", ["-fbdir", folder]);
  const file = fs.openSync(`${folder}/Xvfb_screen0`, "r");
  const firstPixel = fs.fstatSync(file).size - 1280 * 720 * 4;
  const pixel = Buffer.alloc(4);
  /** Waits until this point of the window's stage is bright. @param {number} x @param {number} y */
  const lit = async (x, y) => {
    const [column, row] = [128 + (x * 1024) / 1920, 72 + (y * 576) / 1080].map(Math.round);
    for (const deadline = Date.now() + 10000; Date.now() < deadline; await sleep(1)) {
      fs.readSync(file, pixel, 0, 4, firstPixel + 4 * (1280 * row + column));
      if (pixel[1] > 60) return;
    }
    throw new Error("The window never changed");
  };
  return { ...screen, lit };
}

/** @param {Scope} scope @param {string} name @param {(string | number)[]} args */
async function runOnOneCore(scope, name, ...args) {
  const start = performance.now();
  const { code, out, log } = await programs.run(scope, "taskset", ["-c", 0, `${BIN}/${name}`, ...args]);
  if (code !== 0) throw new Error(log);
  return { out, ms: performance.now() - start };
}

/** One seed of a round robin, on all cores. The table is printed before the report is begun. @param {Scope} scope @param {string[]} bots */
async function timeTournament(scope, bots) {
  const folder = tempFolder(scope);
  const start = performance.now();
  const args = ["arena", "--json", "--games", 1, "--report", folder, ...bots];
  const arena = programs.start(scope, "crowdsnake-bots", args, { bin: BIN });
  let isOver = false;
  arena.exited.then(() => (isOver = true));
  while (!arena.out && !isOver) await sleep(2);
  const played = performance.now();
  if ((await arena.exited) !== 0) throw new Error(arena.log);
  return {
    games: JSON.parse(arena.out).games.length,
    playing: played - start,
    writing: performance.now() - played,
    bytes: fs.statSync(`${folder}/index.html`).size,
  };
}

/** @type {Record<string, (scope: Scope) => Promise<void>>} */
const PARTS = {
  async start(scope) {
    const times = [];
    for (let run = 0; run < 5; run++) {
      const screen = await openScreen(scope);
      const start = performance.now();
      const game = programs.start(scope, "crowdsnake", ["--bind", "127.0.0.1", "--port", 0], {
        bin: BIN,
        env: screen.env,
      });
      await screen.lit(90, 90);
      times.push(performance.now() - start);
      await game.stop();
    }
    report("Start to QR code, median of 5, ms", median(times), 1000);
  },

  async pixel(scope) {
    const [screen, browser] = [await openScreen(scope), await launchBrowser()];
    programs.undo(scope, () => browser.close());
    const game = await programs.startGame(scope, ["--view", "window", "--seed", 1], { bin: BIN, env: screen.env });
    const pad = await openLaptop(scope, browser, game.url);
    await pad.says(/Connected/);
    // In a pause the head stands still, and only its vote arrows change.
    const host = await remote(scope, await programs.remoteLink(scope, [], { bin: BIN }));
    for (const name of ["start", "pause"]) host.command(name);
    /** @type {number[]} */
    const times = [];
    for (let press = 0; press < 41; press++) {
      await sleep(450 + Math.random() * 50);
      const start = performance.now();
      await Promise.all([
        pad.page.keyboard.press(press % 2 ? "ArrowUp" : "ArrowDown"),
        screen.lit(828, 602 + (press % 2 ? -94 : 94)).then(() => times.push(performance.now() - start)),
      ]);
    }
    report("Key press in Chromium to a changed pixel in the window, median of 41, ms", median(times), 50);
    report("The same, slowest, ms", Math.max(...times));
  },

  async swarm(scope) {
    const game = await programs.startGame(scope, ["--auto"], { bin: BIN });
    const watcher = await watch(scope, game.url);
    const start = performance.now();
    const swarm = programs.start(scope, "crowdsnake-bots", ["swarm", game.url, "--count", 10000], { bin: BIN });
    await programs.until(() => watcher.players()[0] === 10000);
    report("A swarm of 10,000 joins, s", (performance.now() - start) / 1000);
    const before = cpuSeconds(swarm.pid);
    await sleep(6000);
    report("That swarm at play, % of a core", (100 * (cpuSeconds(swarm.pid) - before)) / 6);
  },

  async arena(scope) {
    /** @param {(string | number)[]} args */
    const speed = async (...args) =>
      JSON.parse((await runOnOneCore(scope, "crowdsnake-bots", "arena", "--json", ...args)).out).times_real_time;
    for (const mode of ["teams", "classic"])
      report(
        `Arena, ${mode}, built-in bots: times real time`,
        await speed("--mode", mode, "seek", "crowd"),
        undefined,
        1000,
      );
    report(
      "Arena, the Python starter bot: times real time",
      await speed("--games", 6, "/usr/bin/python3 examples/arena_bot.py", "seek"),
    );
  },

  async tournament(scope) {
    const strategies = ["seek", "raider", "crowd", "random"];
    for (const [field, first] of [
      ["built-in bots", "seek"],
      ["bots, one the Python starter", "/usr/bin/python3 examples/arena_bot.py"],
    ]) {
      for (const count of [3, 10, 32]) {
        const others = Array.from({ length: count - 1 }, (_, index) => strategies[index % strategies.length]);
        const { games, playing, writing, bytes } = await timeTournament(scope, [first, ...others]);
        report(`A tournament of ${count} ${field}: ${games} games, s`, playing / 1000);
        report(`Its report (${figure(bytes / 1e6)} MB) is written, s`, writing / 1000);
      }
    }
  },

  async replay(scope) {
    for (const seconds of [90, 3600]) {
      const folder = tempFolder(scope);
      await runOnOneCore(
        scope,
        "crowdsnake-bots",
        "arena",
        "--games",
        1,
        "--round-seconds",
        seconds,
        "--record",
        folder,
        "seek",
        "seek",
      );
      const file = `${folder}/${fs.readdirSync(folder)[0]}`;
      const { ms } = await runOnOneCore(scope, "crowdsnake", "replay", file, "--view", "none");
      report(
        `A replay of ${figure(seconds)} s (${figure(fs.statSync(file).size / 1e6)} MB) is read and checked, ms`,
        ms,
      );
    }
  },
};

runParts(PARTS);
