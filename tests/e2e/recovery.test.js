const assert = require("node:assert/strict");
const { it } = require("node:test");
const {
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

it("2,000 players and their round survive a killed server, and then a killed display", async (t) => {
  const serverArgs = ["--port", await freePort()];
  const server = await startServer(t, serverArgs);
  const { url } = server;
  const game = await startGame(t, ["--connect", url, "--mode", "teams", "--seed", 3]);
  const swarm = start(t, "crowdsnake-bots", ["swarm", url, "--count", 2000, "--json"], { bin: RELEASE_BIN });
  let watcher = await watch(t, url);
  await untilEqual(watcher.players, [1000, 1000], 60);

  // Uneven teams show whether players return to their own, or are only dealt out evenly again.
  const phone = await remote(t, await remoteLink(t));
  phone.command("start");
  await watcher.sees("world", (world) => world.phase === "countdown");
  for (let client = 1; client <= 40; client += 2) phone.command("remove", { client });
  await until(() => watcher.players()[0] + watcher.players()[1] === 1980);
  const teams = watcher.players();
  assert.notEqual(teams[0], teams[1]);
  const before = await watcher.sees("world", (world) => world.snakes.some((snake) => snake.score > 0), 60);

  await server.stop("SIGKILL");
  await startServer(t, serverArgs);
  watcher = await watch(t, url);
  // The display waits its turn among the bots, which takes a sanitized server long on a busy machine.
  const resumed = await watcher.sees("world", () => true, 60);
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
  assert.deepEqual((({ connected, refused }) => [connected, refused])(JSON.parse(swarm.out)), [1980, 20]);
});

it("a short spell of chaos ends with an exact tally, no ghost and no open file", async (t) => {
  await chaos(t, await startServer(t), { players: 300, seconds: 12, seed: 1 });
});
