const assert = require("node:assert/strict");
const { describe, it } = require("node:test");
const programs = require("./support/programs.js");
const { KEY, RELEASE_BIN, sleep, until, untilEqual, freePort, start, run, startGame, assertFails, blockFrom } =
  programs;
const {
  open,
  join,
  watch,
  greet,
  display,
  remote,
  verdictOn,
  request,
  post,
  raw,
  from,
  keepVoting,
} = require("./support/sockets.js");
const { makeCertificate, startNginx } = require("./support/middlemen.js");
const { metric } = require("./support/hosted.js");
const { startNats, startMember } = require("./support/cluster.js");

async function setUp(t, natsArgs) {
  const nats = await startNats(t, natsArgs);
  const servers = [await startMember(t, nats), await startMember(t, nats), await startMember(t, nats)];
  return { nats, servers, urls: servers.map(({ url }) => url) };
}

async function fill(t, url, count, vote) {
  const players = await Promise.all(Array.from({ length: count }, () => join(t, url)));
  keepVoting(t, players, vote);
  return players;
}

const assertUnique = (players) => assert.equal(new Set(players.map(({ client }) => client)).size, players.length);

describe("a cluster", { concurrency: 2 }, () => {
  it("gives one exact tally, unique numbers, even teams and one world, and keeps keys off NATS", async (t) => {
    const { nats, urls } = await setUp(t);
    const spy = raw(t, nats.port, 'CONNECT {"verbose":false}\r\nSUB > 1\r\n');
    const host = await display(t, urls[0]);
    const crowds = [
      await fill(t, urls[0], 101, "1"),
      await fill(t, urls[1], 1101, "4"),
      await fill(t, urls[2], 51, "8"),
    ];
    await untilEqual(host.votes, { up: 101, left: 1101, right: 51 });
    assertUnique(crowds.flat());
    assert.equal(
      crowds[0].reduce((least, { client }) => Math.min(least, client), Infinity),
      1,
    );

    host.send({ type: "teams", count: 2, balance: true });
    await untilEqual(host.players, [628, 625]);
    host.show({ snakes: [{ score: 7 }] });
    await crowds[2][0].sees("status", (status) => status.scores?.[0] === 7);
    const watcher = await watch(t, urls[1]);
    await watcher.sees("world");
    await untilEqual(watcher.players, [628, 625]);

    const phone = await remote(t, `${urls[2]}remote#${host.remoteKey}`);
    phone.command("pause");
    await host.sees("command", (command) => command.name === "pause");
    await phone.sees(
      "room",
      (room) => room.players === 1253 && room.watchers === 1 && room.addresses[0].players === 1253,
    );
    assert.match(spy.text, /counts/);
    for (const secret of [KEY, host.remoteKey, crowds[1][0].token]) assert.ok(!spy.text.includes(secret));
  });

  it("counts a player once who moves between servers, with number and vote", async (t) => {
    const { urls } = await setUp(t);
    const [host, older] = [await display(t, urls[0]), await join(t, urls[1])];
    older.send("2");
    await untilEqual(host.votes, { down: 1 });
    const checkCountedOnce = async () => {
      await sleep(500);
      await untilEqual(() => [host.players(), host.votes()], [[1], { down: 1 }], 3);
    };

    const newer = await join(t, urls[2], `?token=${older.token}`);
    assert.deepEqual([newer.client, await older.closed()], [older.client, 4001]);
    await checkCountedOnce();
    await post(`${urls[0]}play?token=${older.token}`);
    await checkCountedOnce();
    assert.equal(newer.end, undefined);
    for (const url of urls) {
      await post(`${url}play?token=${older.token}&take=1`);
      await checkCountedOnce();
    }
    assert.equal(await newer.closed(), 4001);
  });

  it("holds locks and removals on every server, also one that starts later", async (t) => {
    const { nats, urls } = await setUp(t);
    const rooms = urls.map((url) => `${url}r/K7M2XP/`);
    const host = await display(t, rooms[0]);
    await until(async () => (await post(`${rooms[1]}play`)).status === 200);
    const [pupil, troll] = [await join(t, rooms[1]), await join(t, rooms[1])];
    assert.equal(await (await greet(t, `${rooms[1]}ws/display`, { key: KEY })).closed(), 4401);
    const phone = await remote(t, `${rooms[2]}remote#${host.remoteKey}`);
    await untilEqual(() => phone.latest.room.roster.map(({ client }) => client), [pupil.client, troll.client]);
    phone.command("remove", { client: troll.client });
    phone.command("lock");
    assert.equal(await troll.closed(), 4403);

    rooms.push(`${(await startMember(t, nats)).url}r/K7M2XP/`);
    const codeFor = async (room, token) => (await post(`${room}play?take=1&token=${token}`)).json[0].code;
    for (const room of rooms) {
      await untilEqual(
        async () => [await codeFor(room, ""), await codeFor(room, troll.token), await codeFor(room, pupil.token)],
        ["locked", "removed", undefined],
      );
    }
    phone.command("unlock");
    for (const room of rooms) await untilEqual(() => codeFor(room, ""), undefined);

    await display(t, rooms[3], { remote_key: host.remoteKey });
    assert.equal(await host.closed(), 4001);
  });

  it("plays on while NATS is away, and is exact again when it is back with an empty store", async (t) => {
    const { nats, urls } = await setUp(t);
    const host = await display(t, urls[0]);
    const [near, far] = [await fill(t, urls[0], 5, "1"), await fill(t, urls[1], 7, "4")];
    host.show();
    await untilEqual(host.votes, { up: 5, left: 7 });

    await nats.program.stop("SIGKILL");
    await untilEqual(host.votes, { up: 5 });
    await far[0].sees("status", (status) => status.phase === "waiting");
    const health = () => request(`${urls[1]}healthz`).then(({ status, text }) => [status, /NATS/.test(text)]);
    await untilEqual(health, [503, true]);
    near.push(...(await fill(t, urls[0], 2, "2")));
    await join(t, urls[2], `?token=${far[0].token}`);
    host.command("remove", { client: near[0].client });
    await untilEqual(host.votes, { up: 4, down: 2 });

    await nats.start();
    assert.equal(await far[0].closed(), 4001);
    await untilEqual(health, [200, false]);
    await untilEqual(() => [host.players(), host.votes().up], [[13], 4]);
    await untilEqual(async () => (await post(`${urls[1]}play?token=${near[0].token}`)).status, 403);
    assertUnique([...near, ...far, await join(t, (await startMember(t, nats)).url)]);
  });

  it("keeps a lock made on one server and a removal made on another while NATS was away", async (t) => {
    const { nats, urls } = await setUp(t);
    const host = await display(t, urls[0]);
    const [pupil, troll] = [await join(t, urls[2]), await join(t, urls[1])];
    const phone = await remote(t, `${urls[1]}remote#${host.remoteKey}`);
    await untilEqual(host.players, [2]);
    await nats.program.stop("SIGKILL");
    host.command("lock");
    await host.sees("room", (room) => room.locked);
    phone.command("remove", { client: troll.client });
    await troll.closed();

    await nats.start();
    const codeFor = async (url, token) => (await post(`${url}play?take=1&token=${token}`)).json[0].code;
    for (const url of urls) {
      await untilEqual(async () => [await codeFor(url, ""), await codeFor(url, troll.token)], ["locked", "removed"]);
    }
    for (const url of urls) await untilEqual(() => codeFor(url, pupil.token), undefined);
  });

  it("finds a player, lets in those who wait, undoes a removal and renews the remote's key on every server", async (t) => {
    const { urls } = await setUp(t);
    const host = await display(t, urls[0]);
    const phone = await remote(t, `${urls[1]}remote#${host.remoteKey}`);
    const [sought] = await fill(t, urls[2], 70, "1");
    phone.command("find", { client: sought.client });
    await phone.sees("room", (room) => room.found[0]?.client === sought.client);

    for (const address of [2, 3, 4, 5, 5, 5, 5]) await join(t, urls[2], "", from(address));
    assert.equal(await verdictOn(t, `${urls[2]}ws/play`, from(5)), "crowded");
    await host.sees("room", (room) => room.waiting === 1);
    host.command("admit");
    await untilEqual(() => verdictOn(t, `${urls[2]}ws/play?pad=a`, from(5)), "in");

    phone.command("remove", { client: sought.client });
    const { removals } = await phone.sees("room", (room) => room.removals.length === 1);
    phone.command("readmit", { removal: removals[0].removal });
    await untilEqual(() => verdictOn(t, `${urls[2]}ws/play?token=${sought.token}`), "in");

    host.command("renew");
    assert.equal(await phone.closed(), 4401);
    const { remote_key } = await host.sees("room", (room) => room.remote_key !== host.remoteKey);
    await until(() => remote(t, `${urls[1]}remote#${remote_key}`));
  });

  it("survives the loss of any server behind the manual's nginx, the display's too", async (t) => {
    const { servers } = await setUp(t);
    const port = await freePort();
    let config = blockFrom("docs/stadium.md", "nginx").replace("listen 80;", `listen 127.0.0.1:${port};`);
    servers.forEach(
      (server, index) => (config = config.replace(`10.0.0.${index + 1}:8080`, `127.0.0.1:${server.port}`)),
    );
    await startNginx(t, port, config);
    const url = `http://127.0.0.1:${port}/`;
    const game = await startGame(t, ["--connect", url, "--auto", "--mode", "teams"]);
    start(t, "crowdsnake-bots", ["swarm", url, "--count", 300], { bin: RELEASE_BIN });

    const displays = await Promise.all(servers.map((server) => metric(server, "displays")));
    const [holder, other, last] = [
      ...servers.filter((_, index) => displays[index]),
      ...servers.filter((_, index) => !displays[index]),
    ];
    const watcher = await watch(t, last.url);
    const checkWhole = async () => {
      await untilEqual(() => watcher.players()[0] + watcher.players()[1], 300);
      await watcher.sees("world", (world) => world.phase === "playing");
    };
    await checkWhole();
    assert.ok((await metric(other, "players")) > 30);
    await other.stop("SIGKILL");
    await untilEqual(async () => (await metric(holder, "players")) + (await metric(last, "players")), 300);
    await sleep(2000);
    await checkWhole();

    await holder.stop("SIGKILL");
    await game.logs(/The server is back/);
    await untilEqual(() => metric(last, "players"), 300);
    await watcher.sees("world", (world) => world.phase === "countdown" && world.tick > 0);
    await checkWhole();
  });

  it("uses NATS's own TLS and passwords, and works without its key-value store", async (t) => {
    const certificate = await makeCertificate(t);
    const { port } = await startNats(t, [
      "--tls",
      "--tlscert",
      certificate.cert,
      "--tlskey",
      certificate.key,
      "--user",
      "snake",
      "--pass",
      "hush-hush",
    ]);
    const nats = { url: `tls://snake:hush-hush@localhost:${port}` };
    for (const [url, env] of [
      [nats.url, {}],
      [nats.url.replace("snake:", "other:"), certificate.env],
      [nats.url.replace("localhost", "127.0.0.1"), certificate.env],
    ]) {
      const refused = await run(t, "crowdsnake-server", ["--bind", "127.0.0.1", "--port", 0, "--nats", url], { env });
      assertFails(refused, /Cannot join NATS at (localhost|127)/);
      assert.ok(!refused.log.includes("hush"));
    }
    const [one, two] = [
      await startMember(t, nats, [], { env: certificate.env }),
      await startMember(t, nats, [], { env: certificate.env }),
    ];
    const host = await display(t, one.url);
    assertUnique([...(await fill(t, one.url, 2, "1")), ...(await fill(t, two.url, 2, "1"))]);
    await untilEqual(host.votes, { up: 4 });

    const stranger = await startMember(t, nats, [], { env: { ...certificate.env, CROWDSNAKE_KEY: "another" } });
    await display(t, `${one.url}r/K7M2XP/`);
    await sleep(500);
    assert.equal(await open(t, `${stranger.url}r/K7M2XP/ws/play`).closed(), 4404);
  });
});
