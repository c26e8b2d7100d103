// The zip's programs under Wine, beside the Linux build. `scripts/test-downloads speed` runs this. All phones are simulated.
const support = require("./support.js");
const { BIN: ZIP, KEY, run, startGame, startServer, until } = support("programs");
const { BIN, scoped, secondsFor, startLoad, checkTally, median, figure, printHead, printRow } = require("./rig.js");

/** @typedef {import("./rig.js").Scope} Scope */

/** @param {(scope: Scope, bin: string) => Promise<number[]>} measure @param {string[]} names of its figures */
async function compare(measure, ...names) {
  const wine = await scoped((scope) => measure(scope, ZIP));
  const linux = await scoped((scope) => measure(scope, BIN));
  names.forEach((name, index) => printRow(name, wine[index], linux[index]));
}

/** @param {Scope} _ @param {string} bin */
async function timeStart(_, bin) {
  const times = [];
  while (times.length < 5) times.push(await scoped((scope) => secondsFor(() => startGame(scope, [], { bin }))));
  return [1000 * median(times)];
}

/** @param {Scope} scope @param {string} bin */
async function timeArena(scope, bin) {
  const words = ["arena", "--games", 100, "--jobs", 1, "seek", "raider"];
  const seconds = await secondsFor(async () => {
    const { code, log } = await run(scope, "crowdsnake-bots", words, { bin });
    if (code !== 0) throw new Error(log);
  });
  return [seconds];
}

/** @param {number} phones @returns {(scope: Scope, bin: string) => Promise<number[]>} */
const timeVotes = (phones) => async (scope, bin) => {
  const [server, load] = [await startServer(scope, [], { bin }), startLoad(scope)];
  const where = [server.port, "websocket", "/"];
  await load("display", ...where, KEY);
  await load("probe", ...where);
  const { seconds } = await load("join", ...where, phones);
  const { p50, p99 } = await load("vote", 6, 1, "playing");
  // Where the server has fallen behind, the delays show it. A held vote lapses after 8 s.
  await until(async () => {
    checkTally(await load("compare"));
    return true;
  }, 6);
  return [seconds, p50, p99];
};

async function main() {
  printHead("Measure", "Wine", "Linux");
  await compare(timeStart, "Start to the join address, median of 5, ms");
  await compare(timeArena, "100 arena games of built-in bots, s");
  for (const phones of [30, 300, 1000, 3000]) {
    const names = ["all have joined, s", "median delay, ms", "p99 delay, ms"];
    await compare(timeVotes(phones), ...names.map((name) => `${figure(phones)} phones: ${name}`));
  }
}

main();
