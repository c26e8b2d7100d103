const assert = require("node:assert/strict");
const { it } = require("node:test");
const {
  BIN,
  RELEASE_BIN,
  until,
  untilEqual,
  freePort,
  start,
  startServer,
  startGame,
  remoteLink,
} = require("./support/programs.js");
const { watch, remote } = require("./support/sockets.js");
const { chaos } = require("./support/chaos.js");

async function killServerAndDisplay(t, count, bin) {
  const serverArgs = ["--port", await freePort()];
  const server = await startServer(t, serverArgs, { bin });
  const { url } = server;
  const game = await startGame(t, ["--connect", url, "--mode", "teams", "--seed", 3]);
  const swarm = start(t, "crowdsnake-bots", ["swarm", url, "--count", count, "--json"], { bin: RELEASE_BIN });
  let watcher = await watch(t, url);
  await untilEqual(watcher.players, [count / 2, count / 2], 60);

  // Uneven teams show whether players return to their own, or are only dealt out evenly again.
  const phone = await remote(t, await remoteLink(t));
  phone.command("start");
  await watcher.sees("world", (world) => world.phase === "countdown");
  for (let client = 1; client <= 40; client += 2) phone.command("remove", { client });
  await until(() => watcher.players()[0] + watcher.players()[1] === count - 20);
  const teams = watcher.players();
  assert.notEqual(teams[0], teams[1]);
  const before = await watcher.sees("world", (world) => world.snakes.some((snake) => snake.score > 0), 60);

  await server.stop("SIGKILL");
  await startServer(t, serverArgs, { bin });
  watcher = await watch(t, url);
  // The display waits its turn among the bots, and has its socket a tick before it knows of that.
  const resumed = await until(() => watcher.all("world").find(({ phase }) => phase !== "paused"), 60);
  assert.equal(resumed.phase, "countdown");
  assert.ok(
    resumed.tick >= before.tick && resumed.snakes.every((snake, team) => snake.score >= before.snakes[team].score),
  );
  await untilEqual(watcher.players, teams, 60);
  await watcher.sees("world", (world) => world.phase === "playing");

  await game.stop("SIGKILL");
  await watcher.sees("status", (status) => status.phase === "waiting");
  await startGame(t, ["--connect", url, "--mode", "teams"]);
  await watcher.sees("status", (status) => status.phase === "lobby");
  assert.deepEqual(watcher.players(), teams);
  await swarm.stop();
  assert.deepEqual((({ connected, refused }) => [connected, refused])(JSON.parse(swarm.out)), [count - 20, 20]);
}

it("200 players and their round survive a killed server, and then a killed display", (t) =>
  killServerAndDisplay(t, 200, BIN));
// On a busy machine, a sanitized server takes minutes to let so many back in.
it("2,000 do too", (t) => killServerAndDisplay(t, 2000, RELEASE_BIN));

it("a short spell of chaos ends with an exact tally, no ghost and no open file", async (t) => {
  await chaos(t, await startServer(t), { players: 300, seconds: 12, seed: 1 });
});
