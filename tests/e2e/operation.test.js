const assert = require("node:assert/strict");
const fs = require("node:fs");
const https = require("node:https");
const { describe, it } = require("node:test");
const programs = require("./support/programs.js");
const { sleep, until, untilEqual, undo, tempFolder, freePort, start, run, startServer, assertFails } = programs;
const { join, watch, display, request } = require("./support/sockets.js");
const { makeCertificate, startProxy } = require("./support/middlemen.js");
const { startTerminal } = require("./support/screens.js");
const { prepareNats, startNats, startMember } = require("./support/cluster.js");

// A named pipe with no room left, which nobody reads until `text` is called.
async function fullPipe(t) {
  const path = `${tempFolder(t)}/pipe`;
  await run(t, "mkfifo", [path]);
  const file = fs.openSync(path, fs.constants.O_RDWR | fs.constants.O_NONBLOCK);
  undo(t, () => fs.closeSync(file));
  const repeatUntilItWouldWait = (step) =>
    assert.throws(() => {
      for (;;) step();
    }, /EAGAIN/);
  const block = Buffer.alloc(4096, " ");
  repeatUntilItWouldWait(() => fs.writeSync(file, block));

  let read = "";
  const text = () => {
    repeatUntilItWouldWait(() => (read += block.toString("utf8", 0, fs.readSync(file, block))));
    return read.trimStart();
  };
  return { path, text };
}

// For a program whose log cannot tell when it listens.
async function startUnheard(t, name, args, limits) {
  const port = await freePort();
  const program = start(t, name, ["--bind", "127.0.0.1", "--port", port, ...args], { limits });
  const url = `http://127.0.0.1:${port}/`;
  await until(() => request(`${url}healthz`, { signal: AbortSignal.timeout(2000) }));
  return Object.assign(program, { url });
}

async function assertVoteArrives(t, playerUrl, displayUrl = playerUrl) {
  const host = await display(t, displayUrl);
  (await join(t, playerUrl)).send("1");
  await untilEqual(host.votes, { up: 1 });
}

describe("a hang-up", () => {
  it("ends no program that was started as nohup starts it, and ends the others in good order", async (t) => {
    const asNohup = { limits: "trap '' HUP" };
    const server = await startServer(t, [], asNohup);
    const game = await programs.startGame(t, ["--connect", server.url], asNohup);
    const bots = start(t, "crowdsnake-bots", ["swarm", server.url, "--count", 2], asNohup);
    const watcher = await watch(t, server.url);
    await untilEqual(watcher.players, [2]);

    const plain = await startServer(t);
    for (const program of [server, game, bots]) program.signal("SIGHUP");
    assert.equal(await plain.stop("SIGHUP"), 0);
    const { tick } = await watcher.sees("world");
    await watcher.sees("world", (world) => world.tick > tick + 60);
    assert.deepEqual(watcher.players(), [2]);
  });
});

describe("output that nobody reads", { concurrency: 3 }, () => {
  it("holds up no vote, and comes later", async (t) => {
    const pipe = await fullPipe(t);
    const server = await startUnheard(t, "crowdsnake-server", [], `exec 2>${pipe.path}`);
    await assertVoteArrives(t, server.url);
    await until(() => /^\S+ Listening on/.test(pipe.text()));
  });

  it("does not keep a server from stopping", async (t) => {
    const pipe = await fullPipe(t);
    const server = await startUnheard(t, "crowdsnake-server", [], `exec 2>${pipe.path}`);
    assert.equal(await server.stop(), 0);
  });

  it("is all there when a game ends by itself", async (t) => {
    const [log, results] = [await fullPipe(t), await fullPipe(t)];
    const args = ["--view", "none", "--auto", "--rounds", 1, "--round-seconds", 1];
    const game = await startUnheard(t, "crowdsnake", args, `exec >${results.path} 2>${log.path}`);
    await (await join(t, game.url)).closed();
    await until(() => /^{"type":"result".*}\n$/.test(results.text()));
    await until(() => /Listening on[^]*Round 1 .* ended/.test(log.text()));
    assert.equal(await game.exited, 0);
  });

  it("comes before the line that says why a program failed", async (t) => {
    const pipe = await fullPipe(t);
    const file = `${tempFolder(t)}/round.jsonl`;
    const lines = fs.readFileSync(`${programs.ROOT}/tests/replays/coop.jsonl`, "utf8").split("\n");
    fs.writeFileSync(file, lines.slice(0, 20).join("\n"));
    const replay = start(t, "crowdsnake", ["replay", file], { limits: `exec 2>${pipe.path}` });
    await sleep(500);
    await until(() => /was cut short[^]*\ncrowdsnake: There is no screen.*\n$/.test(pipe.text()));
    assert.equal(await replay.exited, 1);
  });

  for (const view of ["none", "terminal"]) {
    it(`after Ctrl+S stops no game with --view ${view}`, async (t) => {
      const args = ["--view", view, "--bind", "127.0.0.1", "--port", 0, "--auto", "--round-seconds", 1];
      const terminal = await startTerminal(t, args);
      const [, url] = (await terminal.shows(/(Join at|Crowdsnake ) http/)).match(/(http:\S+\/)/);
      await terminal.key("C-s");
      const player = await join(t, url, "?watch=1");
      await player.sees("world", (world) => world.phase === "results" && world.seconds_left < 6.5);
      await terminal.key("C-q");
      await terminal.shows(/"type":"result"|Next round in/);
    });
  }
});

describe("a bad option", () => {
  it("is blamed on the flag, the file or the variable that it came from", async (t) => {
    const file = `${tempFolder(t)}/server.toml`;
    fs.writeFileSync(file, 'max_players = "many"\n');
    const attempt = (args, env, name = "crowdsnake-server") => run(t, name, ["--bind", "127.0.0.1", ...args], { env });
    const lots = { CROWDSNAKE_MAX_PLAYERS: "lots" };
    assertFails(await attempt([], lots), /: CROWDSNAKE_MAX_PLAYERS: 'lots'/);
    assertFails(await attempt(["--max-players", "all"], lots), /: --max-players: 'all'/);
    assertFails(await attempt(["--config", file], lots), /: max-players in \S+server.toml: 'many'/);
    assertFails(await attempt([], { CROWDSNAKE_CONFIG: file }), /: max-players in \S+server.toml: 'many'/);
    assertFails(await attempt([], { CROWDSNAKE_CONFIG: "missing.toml" }), /: CROWDSNAKE_CONFIG: missing.toml/);
    assertFails(
      await attempt(["--config", file, "--max-players", 5], { CROWDSNAKE_TRUSTED_PROXY: "127.0.0.1,nginx" }),
      /: CROWDSNAKE_TRUSTED_PROXY: 'nginx'/,
    );
    assertFails(
      await attempt(["--connect", "127.0.0.1:1"], { CROWDSNAKE_PORT: "8080" }, "crowdsnake"),
      /--connect excludes CROWDSNAKE_PORT|CROWDSNAKE_PORT excludes --connect/,
    );
  });
});

describe("a cluster's server", { concurrency: 2 }, () => {
  it("starts before NATS, can be stopped meanwhile, and joins when NATS comes", async (t) => {
    const nats = await prepareNats(t);
    const [one, two, stopped] = await Promise.all([1, 2, 3].map(() => startMember(t, nats)));
    await one.logs(/Cannot join NATS at .* \(still trying\)/);
    assert.equal(await stopped.stop(), 0);

    await nats.start();
    for (const server of [one, two]) await server.logs(/Joined cluster/);
    await assertVoteArrives(t, one.url, two.url);
    await until(async () => (await join(t, one.url)).client < 10000);
    assert.doesNotMatch(one.log, /key-value store/);
  });

  it("returns to a NATS that refused its password for a while", async (t) => {
    const withPassword = (password) => ["-js", "--user", "snake", "--pass", password];
    const nats = await startNats(t, withPassword("hush-hush"));
    const login = { url: nats.url.replace("//", "//snake:hush-hush@") };
    const servers = [await startMember(t, login), await startMember(t, login)];

    await nats.program.stop();
    await nats.start(withPassword("another"));
    // By itself, the client library gives up at its second refusal.
    await until(() => nats.program.log.match(/authentication error/g)?.length > 2 * servers.length);
    for (const server of servers) await server.logs(/Authentication Violation \(still trying\)/);
    await nats.program.stop();
    await nats.start();

    for (const server of servers) await server.logs(/NATS is back/);
    await assertVoteArrives(t, servers[0].url, servers[1].url);
    assert.doesNotMatch(servers[0].log, /hush/);
  });
});

it("the manual's Caddy offers no HTTP/3, over which Safari's WebSockets would fail", async (t) => {
  const [server, certificate, port] = [await startServer(t), await makeCertificate(t), await freePort()];
  await startProxy(t, "caddyfile", port, server.port, certificate);
  const reply = await new Promise((resolve, reject) =>
    https
      .get(`https://localhost:${port}/snake/healthz`, { ca: certificate.ca, family: 4, agent: false }, resolve)
      .on("error", reject),
  );
  reply.resume();
  assert.deepEqual([reply.statusCode, reply.headers["alt-svc"]], [200, undefined]);
});

it("a number beyond 64 bits is ignored in an unknown field, and named in a known one", async (t) => {
  const server = await startServer(t);
  const host = await display(t, server.url);
  host.send('{"type":"teams","count":2,"id":123456789012345678901234567890}');
  await untilEqual(host.players, [0, 0]);
  host.send('{"type":"teams","count":123456789012345678901234567890}');
  await host.sees("error", ({ message }) => /^count must be/.test(message));
});
