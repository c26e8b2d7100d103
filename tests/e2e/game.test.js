const assert = require("node:assert/strict");
const { describe, it } = require("node:test");
const programs = require("./support/programs.js");
const { RELEASE_BIN, untilEqual, tempFolder, freePort, run, startServer, startGame, remoteLink, assertFails } =
  programs;
const { join, watch, display, remote } = require("./support/sockets.js");
const { startForwarder } = require("./support/middlemen.js");

const resultsOf = (game) =>
  game.out
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("the game", { concurrency: 3 }, () => {
  it("settles at 9.5° right of up and 222 px/s for six votes up and one right", async (t) => {
    const { url } = await startGame(t);
    const watcher = await watch(t, url);
    for (const vote of "1111118") (await join(t, url)).send(vote);
    await untilEqual(watcher.votes, { up: 6, right: 1 });
    await untilEqual(() => watcher.latest.world.snakes[0].velocity, [36.4, -218.6]);
  });

  it("plays whole rounds with a thousand bots, eats, and exits", async (t) => {
    const game = await startGame(t, ["--bots", 1000, "--auto", "--rounds", 2, "--round-seconds", 8, "--seed", 7], {
      bin: RELEASE_BIN,
    });
    await (await watch(t, game.url)).sees("tally", ({ teams: [team] }) => team.players === 1000 && team.voters > 800);
    assert.equal(await game.exited, 0);
    const results = resultsOf(game);
    assert.deepEqual(
      results.map(({ type, mode, seed, ticks }) => [type, mode, seed, ticks]),
      [
        ["result", "coop", 7, 480],
        ["result", "coop", 8, 480],
      ],
    );
    assert.ok(
      results.every(({ scores }) => scores[0] > 0),
      game.out,
    );
    assert.ok(game.log.split("\n").length < 12, game.log);
  });

  it("waits for a player before it starts by itself, and ends a deadly round at the wall", async (t) => {
    const game = await startGame(t, ["--auto", "--rounds", 1, "--mode", "grid", "--tick-ms", 50]);
    await (await watch(t, game.url)).sees("world", (world) => world.phase === "lobby" && world.tick > 30);
    await join(t, game.url);
    assert.equal(await game.exited, 0);
    // At three ticks a move: sixteen moves, and three more in which it waits at the wall.
    assert.equal(resultsOf(game)[0].ticks, 57);
  });

  it("obeys the remote", async (t) => {
    const game = await startGame(t, ["--bots", 5]);
    const [phone, watcher] = [await remote(t, await remoteLink(t)), await watch(t, game.url)];
    const order = (name, more, fits) => (phone.command(name, more), watcher.sees("world", fits));
    await order("mode", { value: "teams" }, (world) => world.snakes.length === 2);
    await untilEqual(() => watcher.players().sort(), [2, 3]);
    await order("pace", { value: "relaxed" }, (world) => world.pace === "relaxed");
    await order("hide", {}, (world) => world.join_hidden && !world.join_url);
    await order("start", {}, (world) => world.phase === "playing" && world.tick > 0);
    const paused = await order("pause", {}, (world) => world.phase === "paused");
    await order("resume", {}, (world) => world.phase === "countdown" && world.tick === paused.tick);
    await order("reset", {}, (world) => world.phase === "lobby");
    assert.ok(!game.log.includes(phone.latest.room.remote_key));
  });

  it("opens a room of its own, which only its own host can reopen or get the remote of", async (t) => {
    const { url, port } = await startServer(t);
    const game = await startGame(t, ["--connect", `localhost:${port}`, "--new-room"]);
    const [, code] = game.joinUrl.match(/^http:\/\/localhost:\d+\/r\/(\w{6})\/$/);
    const player = await join(t, game.joinUrl);
    const typed = `${url}r/${code.toLowerCase()}`;
    await remote(t, await remoteLink(t, [typed]));

    const colleague = { env: { XDG_STATE_HOME: tempFolder(t) } };
    assertFails(
      await run(t, "crowdsnake", ["--view", "none", "--connect", typed], colleague),
      /another host has this room open/,
    );
    assertFails(await run(t, "crowdsnake", ["remote", typed], colleague), /has not been hosted from here/);

    await game.stop("SIGKILL");
    await player.sees("status", (status) => status.phase === "waiting");
    await startGame(t, ["--connect", typed]);
    await player.sees("status", (status) => status.phase === "lobby");
  });

  it("pauses when its line goes dead without a word, and resumes", async (t) => {
    const server = await startServer(t);
    const line = await startForwarder(t, server.port);
    const game = await startGame(t, ["--connect", `127.0.0.1:${line.port}`, "--auto"]);
    const player = await join(t, server.url, "?watch=1");
    await player.sees("world", (world) => world.phase === "playing");
    line.freeze();
    await game.logs(/Lost the server[^]*The server is back/);
    await player.sees("world", (world) => world.phase === "countdown" && world.tick > 0);
  });

  it("stops with a reason when another display takes over", async (t) => {
    const game = await startGame(t);
    await display(t, game.url);
    assertFails({ code: await game.exited, log: game.log }, /another display has taken over/);
  });

  for (const signal of ["SIGINT", "SIGTERM"]) {
    it(`closes every socket with 1001 on ${signal}, as the server alone does`, async (t) => {
      for (const program of [await startGame(t), await startServer(t)]) {
        const [player, watcher, deaf] = [
          await join(t, program.url),
          await watch(t, program.url),
          await join(t, program.url),
        ];
        deaf.socket.pause();
        assert.equal(await program.stop(signal), 0);
        assert.deepEqual([await player.closed(), await watcher.closed()], [1001, 1001]);
      }
    });
  }
});

describe("a mistake on the command line gets one clear line", { concurrency: 3 }, () => {
  const none = ["--view", "none", "--bind", "127.0.0.1"];
  for (const [name, args, pattern] of [
    ["crowdsnake", [...none, "--colour"], /not expected: --colour/],
    ["crowdsnake", [...none, "--mode", "chess"], /--mode: 'chess' is not one of coop\|teams\|classic\|grid/],
    ["crowdsnake", [...none, "--rounds", "0"], /--rounds: '0' is not a whole number from 1/],
    ["crowdsnake", [...none, "--seed", "-1"], /--seed/],
    ["crowdsnake", [...none, "--new-room"], /--new-room requires --connect/],
    ["crowdsnake", [...none, "--record", "/dev/null/x"], /Cannot record into/],
    ["crowdsnake", ["--view", "none", "--connect", "ftp://localhost"], /must start with http/],
    ["crowdsnake", ["--bind", "127.0.0.1"], /no screen.*--view terminal.*--view none/],
    ["crowdsnake", ["--bind", "127.0.0.1", "--view", "terminal"], /needs a terminal/],
    ["crowdsnake", ["replay", "missing.jsonl"], /Cannot read missing.jsonl/],
    ["crowdsnake", ["remote"], /No game has been hosted/],
    ["crowdsnake-server", ["--bind", "wifi"], /--bind: 'wifi' is not an IP address/],
    ["crowdsnake-server", ["--bind", "127.0.0.1", "--port", "70000"], /--port/],
    ["crowdsnake-bots", [], /subcommand is required/],
    ["crowdsnake-bots", ["arena", "sek", "--games", "1"], /'sek' is neither a strategy|sek: not found/],
  ]) {
    it([name, ...args].join(" "), async (t) => {
      const failed = await run(t, name, args);
      assertFails({ ...failed, log: failed.log.replace(/^sh: .*\n/, "") }, pattern);
    });
  }

  it("for a taken port, a wrong key, a missing key and an unreachable server", async (t) => {
    const { url, port } = await startServer(t);
    assertFails(await run(t, "crowdsnake", [...none, "--port", port]), /Port \d+ is already in use/);
    const connect = (to, env) => run(t, "crowdsnake", ["--view", "none", "--connect", to], { env });
    assertFails(await connect(url, { CROWDSNAKE_KEY: "wrong" }), /the host key is wrong/);
    assertFails(await connect(url, { CROWDSNAKE_KEY: undefined }), /No host key/);
    assertFails(await connect(`${url}elsewhere`), /no Crowdsnake server answers there \(HTTP 404\)/);
    const nowhere = `127.0.0.1:${await freePort()}`;
    assertFails(await connect(nowhere), /Connection refused/);
    for (const args of [
      ["swarm", nowhere],
      ["run", nowhere, "cat"],
    ])
      assertFails(await run(t, "crowdsnake-bots", args), /Connection refused/);
  });

  it("for more bots than there are files", async (t) => {
    assertFails(
      await run(t, "crowdsnake", [...none, "--bots", 500], { limits: "ulimit -n 256" }),
      /allows \d+ bots, not 500/,
    );
  });
});
