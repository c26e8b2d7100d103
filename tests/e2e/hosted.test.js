// Rooms whose match runs in the server, over real sockets. stage.test.js has their pages.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { startNats, startMember } = require("./support/cluster.js");
const { hostLink, metric, openRoom, stage } = require("./support/hosted.js");
const programs = require("./support/programs.js");
const { join, watch, greet, remote, display, verdictOn, request, post, from, bearer } = require("./support/sockets.js");

const { KEY, sleep, until, untilEqual, tempFolder, freePort, start, run, startServer, assertFails } = programs;
const { unixOnly } = programs;
const inPhase = (phase) => (world) => world.phase === phase;

test("a host link opens rooms until it is revoked, and does nothing else", async (t) => {
  const server = await startServer(t);
  await server.logs(/crowdsnake-server host-link/);
  const [url, pass] = (await hostLink(t)).split("#");
  assert.equal(url, `${server.url}host`);
  const room = await openRoom(server.url, pass);
  assert.match(room.code, /^[A-Z\d]{6}$/);

  for (const options of [{}, bearer(pass.slice(0, -1)), bearer(room.remote_key), bearer(room.owner_key)])
    assert.equal((await post(`${server.url}rooms`, "", options)).status, 401);
  assert.equal((await request(`${server.url}metrics`, bearer(pass))).status, 401);
  for (const url of [`${server.url}host-link`, `${room.url}remote`, `${room.url}key`, `${room.url}remote-invite`])
    assert.equal((await post(url, "", bearer(pass))).status, 401);
  for (const url of [`${server.url}ws/display`, `${room.url}ws/display`, `${room.url}ws/stage`])
    assert.equal(await (await greet(t, url, { key: pass })).closed(), 4401);

  const newPass = (await hostLink(t, ["--revoke"])).split("#")[1];
  assert.equal((await post(`${server.url}rooms`, "", bearer(pass))).json[0].code, "revoked");
  assert.equal((await request(`${server.url}rooms`, bearer(newPass))).json.type, "hosting");
  await stage(t, room);
  await server.stop();
  assert.ok(![pass, newPass, room.remote_key].some((secret) => server.log.includes(secret)));

  const again = await startServer(t);
  assert.equal((await post(`${again.url}rooms`, "", bearer(pass))).json[0].code, "revoked");
  await openRoom(again.url, newPass);
  assertFails(
    await run(t, "crowdsnake-server", ["host-link"], { env: { CROWDSNAKE_KEY: "other" } }),
    /another host key/,
  );
});

test("a host link is the key for --new-room, and gives away no other host's room", async (t) => {
  const server = await startServer(t);
  const link = await hostLink(t);
  const options = { env: { CROWDSNAKE_KEY: link, XDG_STATE_HOME: tempFolder(t) } };
  const args = ["--connect", link, "--new-room"];
  const game = await programs.startGame(t, args, options);
  await game.stop("SIGKILL");
  assert.equal((await programs.startGame(t, args, options)).joinUrl, game.joinUrl);

  assertFails(await run(t, "crowdsnake", ["--view", "none", "--connect", link], options), /needs --new-room/);

  const key = link.split("#")[1];
  assert.equal(await (await greet(t, `${game.joinUrl}ws/display`, { key })).closed(), 4401);
  const elsewhere = await startServer(t, ["--state-dir", tempFolder(t)]);
  const colleague = await display(t, `${elsewhere.url}r/MATHS7/`);
  assert.notEqual((await display(t, `${server.url}r/MATHS7/`, { key })).remoteKey, colleague.remoteKey);
});

test("with --open-hosting anyone opens rooms within limits, which leave a host link alone", async (t) => {
  const server = await startServer(t, ["--open-hosting", "--max-open-rooms", 3, "--max-open-rooms-per-address", 2]);
  await server.logs(/Anyone can host at http:\S+host\n/);
  const verdict = async (host) => (await post(`${server.url}rooms`, "", from(host))).status;
  const first = await openRoom(server.url, "", from(2));
  assert.deepEqual([await verdict(2), await verdict(2), await verdict(3), await verdict(4)], [200, 429, 200, 429]);
  await openRoom(server.url, KEY);

  const player = await join(t, first.url);
  (await stage(t, first)).command("close");
  assert.equal(await player.closed(), 4404);
  assert.equal(await verdict(2), 200);
});

test("a hosted room plays without a stage, and its replay is the host's alone and checks out", async (t) => {
  const server = await startServer(t);
  const room = await openRoom(server.url, KEY);
  const [host, watcher] = [await remote(t, room.remoteLink), await watch(t, room.url)];
  assert.equal((await watcher.sees("world")).join_url, room.url);
  const player = await join(t, room.url);
  host.command("bots", { value: 30 });
  await watcher.sees("tally", (tally) => tally.teams[0].players === 31 && tally.teams[0].voters > 5);
  host.command("bots", { value: 1001, id: 1 });
  await host.sees("error", (error) => /0 to 1000/.test(error.message));
  host.command("bots", { value: "0" });
  await untilEqual(watcher.players, [1]);

  host.command("mode", { value: "classic" });
  host.command("start");
  player.send("1");
  const results = await player.sees("status", inPhase("results"));
  const [listing] = (await host.sees("room", (info) => info.replays.length === 1)).replays;
  assert.deepEqual(listing.scores, results.scores);

  assert.equal((await request(`${room.url}replay`)).status, 401);
  assert.equal((await request(`${room.url}replay?id=1`, bearer(room.remote_key))).status, 404);
  const file = path.join(tempFolder(t), listing.name);
  fs.writeFileSync(file, (await request(`${room.url}replay?id=${listing.id}`, bearer(room.remote_key))).bytes);
  const replay = await run(t, "crowdsnake", ["replay", file, "--view", "none"]);
  assert.match(replay.log, /The tallies give the same round, checksum/);
  assert.deepEqual(JSON.parse(replay.out).scores, results.scores);
});

test("after a SIGKILL a hosted room is back with its settings, lock, keys and players", async (t) => {
  const args = ["--port", await freePort()];
  const server = await startServer(t, args);
  const room = await openRoom(server.url, KEY);
  const { token } = await join(t, room.url);
  const host = await stage(t, room);
  host.command("mode", { value: "teams" });
  host.command("pace", { value: "relaxed" });
  host.command("bots", { value: 4 });
  for (const name of ["hide", "lock", "renew"]) host.command(name);
  assert.equal(await host.closed(), 4401);
  await server.stop("SIGKILL");

  await startServer(t, args);
  const renewed = (await post(`${room.url}key`, "", bearer(room.owner_key))).json;
  assert.notEqual(renewed.remote_key, room.remote_key);
  assert.equal(await verdictOn(t, `${room.url}ws/play`), "locked");
  assert.equal((await join(t, room.url, `?token=${token}`)).teams, 2);
  const back = await stage(t, { ...room, ...renewed });
  const { mode, pace, join_hidden, locked } = await back.sees("world");
  assert.deepEqual([mode, pace, join_hidden, locked], ["teams", "relaxed", true, true]);
  await back.sees("tally", (tally) => tally.teams[0].players + tally.teams[1].players === 5);
});

test("in a cluster a hosted room is on every server, and outlives the one that ran it", unixOnly, async (t) => {
  const nats = await startNats(t);
  const folder = tempFolder(t);
  const first = await startServer(t, ["--nats", nats.url, "--state-dir", folder]);
  const second = await startMember(t, nats);
  const pass = (await hostLink(t, ["--state-dir", folder])).split("#")[1];
  const room = await openRoom(first.url, pass);
  const at = (server) => ({ ...room, url: `${server.url}r/${room.code}/` });
  await hostLink(t, ["--state-dir", folder, "--revoke"]);
  await until(async () => (await request(`${second.url}rooms`, bearer(pass))).status === 401);

  const host = await stage(t, at(second));
  const player = await join(t, at(second).url);
  player.send("8");
  await untilEqual(host.votes, { right: 1 });
  host.command("pace", { value: "relaxed" });
  host.command("lock");
  await host.sees("world", (world) => world.pace === "relaxed" && world.locked);
  assert.deepEqual([await metric(first, "matches"), await metric(second, "matches")], [1, 0]);

  const third = await startMember(t, nats);
  const watcher = await until(() => watch(t, at(third).url));
  await first.stop("SIGKILL");
  const killed = Date.now();
  await until(async () => (await metric(second, "matches")) + (await metric(third, "matches")) === 1);
  await sleep(200);
  for (const peer of [host, watcher]) {
    peer.latest.world = undefined;
    await peer.sees("world", (world) => world.pace === "relaxed" && world.locked);
  }
  t.diagnostic(`back after ${Date.now() - killed} ms`);
  player.send("4");
  await untilEqual(host.votes, { left: 1 });
  assert.equal(await verdictOn(t, `${at(third).url}ws/play`), "locked");
});

test("--view browser opens a hosted main room's stage, and is what a desktop without X11 gets", unixOnly, async (t) => {
  const folder = tempFolder(t);
  const [browser, opened] = [path.join(folder, "my browser"), path.join(folder, "opened")];
  fs.writeFileSync(browser, `#!/bin/sh\necho "$1" > "${opened}"\n`, { mode: 0o755 });
  const round = ["--mode", "teams", "--auto", "--bots", 6, "--round-seconds", 1, "--record", folder];
  const game = start(t, "crowdsnake", ["--bind", "127.0.0.1", "--port", 0, ...round], { env: { BROWSER: browser } });
  const [, url, key] = await until(() => fs.readFileSync(opened, "utf8").match(/^(\S+\/)host#(\w+)&owner=\w+\n/));

  const host = await stage(t, { url, remote_key: key });
  assert.equal((await host.sees("world", inPhase("results"))).snakes.length, 2);
  assert.ok(fs.readdirSync(folder).some((name) => name.includes("_teams_")));
  assert.ok((await run(t, "crowdsnake", ["remote"])).out.includes(`${url}host#${key}`));
  assert.equal(await game.stop(), 0);
  assert.ok(!game.log.includes(key));
  assertFails(await run(t, "crowdsnake", ["--view", "browser", "--connect", url]), /host link/);
});

test("a display's room takes the bots command, and has no stage", async (t) => {
  const game = await programs.startGame(t);
  const link = await programs.remoteLink(t);
  const [host, watcher] = [await remote(t, link), await watch(t, game.url)];
  host.command("bots", { value: 12 });
  await untilEqual(watcher.players, [12]);
  host.command("bots", { value: 0 });
  await untilEqual(watcher.players, [0]);
  assert.equal(await (await greet(t, `${game.url}ws/stage`, { key: link.split("#")[1] })).closed(), 4409);
});
