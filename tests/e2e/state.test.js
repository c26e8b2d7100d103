// Where secrets go, and what a host's settings survive.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { describe, it } = require("node:test");
const { WebSocketServer } = require("ws");
const programs = require("./support/programs.js");
const { BIN, sleep, until, untilEqual, undo, tempFolder, freePort, start, run } = programs;
const { startServer, startGame, remoteLink, assertFails } = programs;
const { join, watch, greet, display, remote, verdictOn, request, post, bearer } = require("./support/sockets.js");
const { startForwarder } = require("./support/middlemen.js");

const keyOnDisk = { env: { CROWDSNAKE_KEY: undefined } };
const keyOf = (link) => link.split("#")[1];
const isRefused = async (t, url, key) => (await (await greet(t, `${url}ws/remote`, { key })).closed()) === 4401;

// Someone else's server, which notes all that it is sent.
async function startStranger(t, port = 0) {
  const server = new WebSocketServer({ host: "127.0.0.1", port });
  await new Promise((resolve) => server.once("listening", resolve));
  const stranger = { url: `http://127.0.0.1:${server.address().port}/`, heard: [], visits: 0 };
  server.on("connection", (socket) => {
    stranger.visits++;
    socket.on("error", () => {}).on("message", (data) => (stranger.heard.push(String(data)), socket.close()));
  });
  undo(t, () => server.close());
  return stranger;
}

describe("the state folder's key", { concurrency: 3 }, () => {
  it("goes to no other server, though that be on loopback", async (t) => {
    await startGame(t, [], keyOnDisk);
    const stranger = await startStranger(t);
    assertFails(
      await run(t, "crowdsnake", ["--view", "none", "--connect", stranger.url], keyOnDisk),
      /No host key for this server: set CROWDSNAKE_KEY/,
    );
    assertFails(await run(t, "crowdsnake", ["remote", stranger.url], keyOnDisk), /No host key for this server/);
    assert.deepEqual(stranger.heard, []);
  });

  it("goes to the folder's own server, also after a restart, and not to whoever has its port meanwhile", async (t) => {
    const port = await freePort();
    const server = await startServer(t, ["--port", port], keyOnDisk);
    await remote(t, await remoteLink(t, [server.url], keyOnDisk));
    const game = await startGame(t, ["--connect", `localhost:${port}`], keyOnDisk);
    await server.stop("SIGKILL");
    const again = await startServer(t, ["--port", port], keyOnDisk);
    await game.logs(/The server is back/);

    await again.stop("SIGKILL");
    const stranger = await startStranger(t, port);
    await until(() => stranger.visits >= 2);
    assert.deepEqual(stranger.heard, []);
  });

  it("is not followed by a remote key of another server's room with the same code", async (t) => {
    const server = await startServer(t);
    await startGame(t, ["--connect", `${server.url}r/K7M2XP/`]);
    const stranger = await startStranger(t);
    const room = `${stranger.url}r/K7M2XP/`;
    await run(t, "crowdsnake", ["--view", "none", "--connect", room], {
      env: { CROWDSNAKE_KEY: "the-stranger's-own-key" },
    });
    assert.deepEqual(stranger.heard.map(JSON.parse), [{ type: "hello", key: "the-stranger's-own-key" }]);
    assertFails(await run(t, "crowdsnake", ["remote", room]), /No game that runs here plays at/);
  });
});

describe("what a host has set", { concurrency: 3 }, () => {
  const worldOf = async (t, game) => (await watch(t, game.url)).sees("world");

  it("survives a crash, and a hidden address is in no world meanwhile", async (t) => {
    const server = await startServer(t);
    const args = ["--connect", server.url, "--pace", "relaxed"];
    const game = await startGame(t, args);
    const [phone, watcher] = [await remote(t, await remoteLink(t)), await watch(t, server.url)];
    phone.command("mode", { value: "teams" });
    phone.command("pace", { value: "stream" });
    phone.command("hide");
    await watcher.sees("world", (world) => world.join_hidden);
    watcher.messages.length = 0;
    await game.stop("SIGKILL");
    await watcher.sees("status", (status) => status.phase === "waiting");

    const restarted = await startGame(t, args);
    await watcher.sees("status", (status) => status.phase === "lobby");
    await sleep(200);
    assert.deepEqual(
      new Set(watcher.all("world").map(({ mode, pace, join_url }) => `${mode} ${pace} ${join_url}`)),
      new Set(["teams stream undefined"]),
    );

    await restarted.stop();
    await startGame(t, args);
    await watcher.sees("world", (world) => world.pace === "relaxed" && world.mode === "teams" && world.join_hidden);
  });

  it("keeps the address hidden from --hide-address until it is shown", async (t) => {
    const first = await startGame(t, ["--hide-address", "--mode", "grid"]);
    assert.equal((await worldOf(t, first)).join_hidden, true);
    await first.stop();
    const second = await startGame(t);
    assert.deepEqual((({ join_hidden, mode }) => [join_hidden, mode])(await worldOf(t, second)), [true, "coop"]);
    assert.equal((await request(`${second.url}invite`)).status, 404);
    (await remote(t, await remoteLink(t))).command("show");
    await (await watch(t, second.url)).sees("world", (world) => world.join_url);
    await second.stop("SIGKILL");
    assert.ok((await worldOf(t, await startGame(t))).join_url);
  });

  it("is each game's own where two share a state folder, whichever restarts first", async (t) => {
    const ports = [await freePort(), await freePort()];
    const first = await startGame(t, ["--port", ports[0]]);
    const firstLink = await remoteLink(t);
    const firstPhone = await remote(t, firstLink);
    firstPhone.command("lock");
    await firstPhone.sees("room", (room) => room.locked);

    const second = await startGame(t, ["--port", ports[1]]);
    assert.equal(await verdictOn(t, `${second.url}ws/play`), "in");
    assert.ok(await isRefused(t, second.url, keyOf(firstLink)));
    const secondLink = await remoteLink(t);
    assert.equal(await remoteLink(t, [first.url]), firstLink);
    const secondPhone = await remote(t, secondLink);
    secondPhone.command("unlock", { id: 1 });
    await secondPhone.sees("done");

    for (const game of [first, second]) await game.stop("SIGKILL");
    for (const port of ports.toReversed()) await startGame(t, ["--port", port]);
    assert.deepEqual(
      [await verdictOn(t, `${first.url}ws/play`), await verdictOn(t, `${second.url}ws/play`)],
      ["locked", "in"],
    );
    for (const link of [firstLink, secondLink]) await remote(t, link);
  });

  it("takes --new-room back to its room after a crash, unless another is asked for", async (t) => {
    const { url } = await startServer(t);
    const args = ["--connect", url, "--new-room"];
    const game = await startGame(t, args);
    const pupil = await join(t, game.joinUrl);
    await game.stop("SIGKILL");
    await pupil.sees("status", (status) => status.phase === "waiting");
    const restarted = await startGame(t, args);
    assert.equal(restarted.joinUrl, game.joinUrl);
    await pupil.sees("status", (status) => status.phase === "lobby");

    const beside = await startGame(t, args);
    await restarted.stop("SIGKILL");
    const another = await startGame(t, [...args, "--another-room"]);
    assert.equal(new Set([game, beside, another].map(({ joinUrl }) => joinUrl)).size, 3);
  });

  it("is said truly to be lost where the state folder cannot be written", async (t) => {
    const [folder, port] = [tempFolder(t), await freePort()];
    const args = ["--bind", "127.0.0.1", "--port", port, "--state-dir", folder];
    const first = await startServer(t, args.slice(2));
    const before = await display(t, first.url);
    before.command("lock");
    await before.sees("room", (room) => room.locked);
    await first.stop("SIGKILL");

    const readOnly = 'mount --bind "$0" "$0" && mount -o remount,bind,ro "$0" && exec "$@"';
    const server = start(t, "unshare", ["-rm", "sh", "-c", readOnly, folder, `${BIN}/crowdsnake-server`, ...args]);
    await server.logs(/Listening/);
    const phone = await remote(t, `${first.url}remote#${before.remoteKey}`);
    phone.command("unlock");
    await server.logs(/After a restart the room would be locked again/);
    await phone.sees("room", (room) => !room.locked && /would be locked again/.test(room.problem));
  });
});

describe("the remote's link", { concurrency: 3 }, () => {
  it("can be renewed, which ends the old one for good and tells its holders nothing", async (t) => {
    const args = ["--port", await freePort()];
    const game = await startGame(t, args);
    const old = await remoteLink(t);
    const onlooker = await remote(t, old);
    const renewed = await remoteLink(t, ["--renew"]);
    assert.equal(await onlooker.closed(), 4401);
    assert.ok(!JSON.stringify(onlooker.messages).includes(keyOf(renewed)));
    assert.equal(await remoteLink(t), renewed);

    await game.stop("SIGKILL");
    await startGame(t, args);
    assert.ok(await isRefused(t, game.url, keyOf(old)));
    const reply = await post(`${game.url}remote`, '{"type":"command","name":"renew","id":1}', bearer(keyOf(renewed)));
    assert.deepEqual(reply.json, [{ type: "done", id: 1 }]);
    await until(async () => (await remoteLink(t)) !== renewed);
    await remote(t, await remoteLink(t));
  });

  it("of a coded room can be renewed while its game cannot hear, and the game still gets back in", async (t) => {
    const server = await startServer(t);
    const forwarder = await startForwarder(t, server.port);
    const game = await startGame(t, ["--connect", `127.0.0.1:${forwarder.port}`, "--new-room"]);
    const old = await remoteLink(t);
    const phone = await remote(t, old.replace(forwarder.port, server.port));
    forwarder.freeze();
    phone.command("renew");
    await game.logs(/The server is back/);
    await until(async () => (await remoteLink(t)) !== old);
  });

  it("is the running game's, or else there is a message", async (t) => {
    const [first, second] = [await startGame(t), await startGame(t)];
    await second.stop();
    assert.ok((await remoteLink(t)).startsWith(first.url));
    await first.stop("SIGKILL");
    assertFails(await run(t, "crowdsnake", ["remote"]), /No game is running here/);
    assertFails(await run(t, "crowdsnake", ["remote", first.url]), /Connection refused/);
  });

  it("of a public server's main room comes from the host key, on any computer", async (t) => {
    const server = await startServer(t, ["--state-dir", tempFolder(t)]);
    const printed = await run(t, "crowdsnake", ["remote", server.url]);
    const host = await display(t, server.url);
    assert.ok(printed.out.includes(`${server.url}remote#${host.remoteKey}\n`), printed.out);
    assert.ok(printed.out.includes(`${server.url}watch?screen=${host.latest.room.screen_key}\n`), printed.out);
    assertFails(await run(t, "crowdsnake", ["remote", server.url], { env: { CROWDSNAKE_KEY: "x" } }), /key is wrong/);
  });
});

it("a state folder of the first release opens whole", async (t) => {
  const folder = tempFolder(t);
  fs.cpSync(`${programs.ROOT}/tests/state/0.1.0`, folder, { recursive: true });
  // A door lapses after ten minutes, so these are brought up to now.
  for (const name of fs.readdirSync(`${folder}/rooms`)) {
    const file = `${folder}/rooms/${name}`;
    const seen = `"display_seen":${Math.floor(Date.now() / 1000)}`;
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(/"display_seen":\d+/, seen));
  }
  const tokens = JSON.parse(fs.readFileSync(`${programs.ROOT}/tests/state/0.1.0-tokens.json`, "utf8"));
  const savedKey = (name) => keyOf(fs.readFileSync(`${folder}/remotes/${name}`, "utf8").trim());
  const args = ["--state-dir", folder];
  const { url } = await startServer(t, args, keyOnDisk);
  const verdicts = ["", tokens.pupil, tokens.troll].map((token) => verdictOn(t, `${url}ws/play?token=${token}`));
  assert.deepEqual(await Promise.all(verdicts), ["locked", "in", "removed"]);
  assert.equal(await verdictOn(t, `${url}ws/play`, { localAddress: "127.0.0.5" }), "removed");
  await remote(t, `${url}remote#${savedKey("main")}`);

  // The saved link shows that a coded room which is still open is this host's.
  const room = `${url}r/K7M2XP/`;
  const key = fs.readFileSync(`${folder}/host-key`, "utf8").trim();
  const older = await display(t, room, { key });
  await startGame(t, ["--connect", room, ...args], keyOnDisk);
  assert.equal(await older.closed(), 4001);
  await untilEqual(() => verdictOn(t, `${room}ws/play`), "locked");
});
