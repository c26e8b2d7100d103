// One participant against the room.
const assert = require("node:assert/strict");
const http = require("node:http");
const { describe, it } = require("node:test");
const programs = require("./support/programs.js");
const { KEY, RELEASE_BIN, unixOnly, sleep, until, untilEqual, undo, freePort, startServer, startGame } = programs;
const sockets = require("./support/sockets.js");
const {
  open,
  join,
  watch,
  greet,
  display,
  remote,
  verdictOn,
  times,
  countOf,
  request,
  post,
  from,
  bearer,
  keepVoting,
} = sockets;

async function setUp(t, args, options) {
  const server = await startServer(t, args, options);
  const host = await display(t, server.url);
  const phone = await remote(t, `${server.url}remote#${host.remoteKey}`);
  return { server, url: server.url, host, phone };
}

async function phonesOfTheirOwn(t, url, count) {
  const phones = await times(count, (index) => join(t, url, "", from(100 + index)));
  keepVoting(t, phones, "1");
  return phones;
}

async function openSockets(t, url, count, options) {
  const peers = await times(count, async () => {
    const peer = open(t, url, options);
    await until(() => peer.end || peer.messages.length);
    return peer;
  });
  return peers.filter((peer) => !peer.end);
}

function oneConnection(t, options) {
  const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
  undo(t, () => agent.destroy());
  return { agent, ...options };
}

async function joinByPost(url, vote, options) {
  const [first] = (await post(`${url}play`, "", options)).json;
  return first.code ?? (await post(`${url}play?token=${first.token}`, vote, options)).json[0].code ?? "in";
}

async function collectTokens(t, url, count, options) {
  const visit = async () => {
    const socket = open(t, `${url}ws/play`, options).socket;
    const [welcome] = await new Promise((resolve) => socket.once("message", (...data) => resolve(data)));
    await new Promise((resolve) => socket.once("close", resolve).close());
    return JSON.parse(welcome).token;
  };
  return times(count, visit, 1);
}

describe("an address on the server's own network", { concurrency: 2 }, () => {
  it("has four votes beside 30 phones, with 1,000 sockets", async (t) => {
    const { url, host } = await setUp(t);
    await phonesOfTheirOwn(t, url, 30);
    keepVoting(t, await openSockets(t, `${url}ws/play`, 1000, from(31)), "2");
    await untilEqual(() => [host.players(), host.votes()], [[34], { up: 30, down: 4 }]);
  });

  it("has four votes beside 30 phones, with 1,000 players by POST", async (t) => {
    const { url, host } = await setUp(t);
    await phonesOfTheirOwn(t, url, 30);
    const options = oneConnection(t, from(31));
    const tokens = await times(1000, async () => (await post(`${url}play`, "", options)).json[0].token);
    const vote = async (index) => {
      // The first four go on voting, or on a slow machine they would lapse and others get in.
      await post(`${url}play?token=${tokens[index % 4]}`, "2", options);
      return post(`${url}play?token=${tokens[index]}`, "2", options);
    };
    const replies = await times(1000, vote, 20);
    assert.deepEqual(countOf(replies.map(({ json }) => json[0].code ?? "in")), { in: 4, crowded: 996 });
    await untilEqual(() => [host.players(), host.votes()], [[34], { up: 30, down: 4 }]);
  });

  it("keeps only four of the votes that it took before the room came", async (t) => {
    const { url, host } = await setUp(t);
    const early = await openSockets(t, `${url}ws/play`, 50, from(31));
    keepVoting(t, early, "2");
    await phonesOfTheirOwn(t, url, 2);
    await untilEqual(host.votes, { up: 2, down: 50 });
    await join(t, url, "", from(99));
    await untilEqual(host.votes, { up: 2, down: 4 });
    await until(() => early.filter(({ end }) => end?.reason.startsWith("crowded")).length === 46);
  });

  for (const [which, options] of [
    ["a router's", from(31)],
    ["the server's own, beside other phones", {}],
  ]) {
    it(`may be a hall of 1,000: ${which}`, async (t) => {
      const { url, host } = await setUp(t);
      const others = options.localAddress ? 2 : 30;
      await phonesOfTheirOwn(t, url, others);
      keepVoting(t, await times(1000, () => join(t, url, "", options)), "4");
      await untilEqual(host.votes, { up: others, left: 1000 });
    });
  }

  it("shows the host who waits, lets them in on one command, and remembers that after a crash", async (t) => {
    const args = ["--port", await freePort()];
    const { server, url, host, phone } = await setUp(t, args);
    const fill = async () => (await phonesOfTheirOwn(t, url, 3), times(4, () => join(t, url, "", from(31))));
    const [first] = await fill();
    for (const pad of ["a", "b", "a"])
      assert.equal(await verdictOn(t, `${url}ws/play?pad=${pad}`, from(31)), "crowded");
    await host.sees("room", (room) => room.waiting === 2);
    await phone.sees("room", ({ addresses: [{ address, waiting }] }) => address === "127.0.0.31" && waiting === 2);

    // A reload does not give the vote to one who waits.
    first.socket.close();
    await untilEqual(host.players, [6]);
    assert.equal(await verdictOn(t, `${url}ws/play?pad=a`, from(31)), "crowded");
    await join(t, url, `?token=${first.token}`, from(31));

    host.command("admit");
    await host.sees("room", (room) => room.waiting === 0);
    await join(t, url, "", from(31));
    await server.stop("SIGKILL");
    await startServer(t, args);
    await fill();
    await join(t, url, "", from(31));
  });

  it("has no limit if it is a trusted proxy's or has shown a key", async (t) => {
    const { url, host } = await setUp(t, ["--trusted-proxy", "127.0.0.9"]);
    await phonesOfTheirOwn(t, url, 3);
    await (await greet(t, `${url}ws/remote`, { key: host.remoteKey }, from(32))).sees("room");
    for (const [options, expected] of [
      [from(9), { in: 6 }],
      [from(32), { in: 6 }],
      [{ ...from(33), ...bearer(KEY) }, { in: 6 }],
      [
        { ...from(34), ...bearer("wrong") },
        { in: 4, crowded: 2 },
      ],
      [
        { ...from(9), headers: { "X-Forwarded-For": "127.0.0.35" } },
        { in: 4, crowded: 2 },
      ],
    ]) {
      assert.deepEqual(countOf(await times(6, () => verdictOn(t, `${url}ws/play`, options))), expected);
    }
  });
});

describe("a full server", { concurrency: 3 }, () => {
  it("takes newcomers in where one connection has filled it by POST", async (t) => {
    const { url, host } = await setUp(t, ["--max-players", 100]);
    const options = oneConnection(t, from(31));
    assert.deepEqual(countOf(await times(110, () => joinByPost(url, "2", options), 1)), { in: 100, full: 10 });
    await join(t, url, "", from(31));
    await join(t, url, "", from(40));
    assert.equal(await joinByPost(url, "1", from(41)), "in");
    await untilEqual(host.players, [100]);
  });

  it("keeps the place of a pad and of the projector's page while they reload", async (t) => {
    const { url, host } = await setUp(t, ["--max-players", 3]);
    const page = open(t, `${url}ws/watch?screen=abc`, from(50));
    await page.sees("tally");
    const pads = await times(3, (index) => join(t, url, "", from(60 + index)));
    for (const peer of [page, pads[0]]) peer.socket.close(1001);
    await untilEqual(host.players, [2]);
    assert.equal(await verdictOn(t, `${url}ws/play`, from(70)), "full");
    assert.equal(await verdictOn(t, `${url}ws/watch?screen=abc`, from(50)), "in");
    assert.equal((await join(t, url, `?token=${pads[0].token}`, from(60))).client, pads[0].client);

    pads[1].socket.close();
    await until(async () => (await sleep(500), (await verdictOn(t, `${url}ws/play`, from(70))) === "in"));
  });

  it("tells all of a rush that it is full, though it has few files left", unixOnly, async (t) => {
    const { url } = await startServer(t, [], { limits: "ulimit -n 128", bin: RELEASE_BIN });
    const verdicts = await times(400, () => verdictOn(t, `${url}ws/play`), 400);
    assert.deepEqual(countOf(verdicts), { in: 64, full: 336 });
  });

  it("lets the host in while silent connections take all its files", unixOnly, async (t) => {
    const { url, port } = await startServer(t, [], { limits: "ulimit -n 128" });
    await times(64, () => join(t, url), 16);
    const silence = setInterval(() => Array.from({ length: 20 }, () => sockets.raw(t, port, "")), 50);
    const ended = sleep(4000).then(() => clearInterval(silence));
    await sleep(500);
    const host = open(t, `${url}ws/display`, from(2));
    await host.opened();
    await sleep(300);
    host.send({ type: "hello", key: KEY });
    await host.sees("room");
    await ended;
  });
});

describe("watchers", { concurrency: 2 }, () => {
  it("cost no player a place, are listed on the remote, and go with their address", async (t) => {
    const { url, phone } = await setUp(t, ["--max-players", 50]);
    const [player, projector] = [await join(t, url, "", from(2)), await watch(t, url)];
    player.socket.close();
    const flood = await openSockets(t, `${url}ws/watch`, 80, from(31));
    assert.equal(flood.length, 50);
    await phone.sees("room", ({ addresses: [{ address, watchers }] }) => address === "127.0.0.31" && watchers === 50);
    await join(t, url, `?token=${player.token}`, from(2));
    await watch(t, url, from(3));

    phone.command("remove", { address: "127.0.0.31" });
    await until(() => flood.every(({ end }) => end));
    assert.equal(await verdictOn(t, `${url}ws/watch?screen=abc`, from(31)), "removed");
    assert.equal((await post(`${url}watch`, "", from(31))).json[0].code, "removed");
    assert.equal(projector.end, undefined);
  });

  it("at one address share a limit on messages, which leaves the others alone", async (t) => {
    const { url } = await setUp(t, [], { bin: RELEASE_BIN });
    const bystander = await watch(t, url, from(2));
    const flood = await openSockets(t, `${url}ws/watch`, 300, from(31));
    for (const { socket } of flood) {
      socket._socket.cork();
      for (let count = 0; count < 250; count++) socket.pong();
    }
    for (const { socket } of flood) socket._socket.uncork();
    await until(() => flood.filter(({ end }) => end?.code === 1008).length > 100);
    bystander.send({ type: "ping" });
    await bystander.sees("pong");
  });

  it("cannot keep out a page with the screen key, even by passing for pages at the host's address", async (t) => {
    const { url, host } = await setUp(t, ["--max-players", 5]);
    const verdicts = await times(20, (index) => verdictOn(t, `${url}ws/watch?screen=fake${index}`), 1);
    assert.deepEqual(countOf(verdicts), { in: 13, full: 7 });
    const projector = open(t, `${url}ws/watch?screen=${host.latest.room.screen_key}`);
    await projector.sees("tally");
    await times(20, (index) => verdictOn(t, `${url}ws/watch?screen=more${index}`));
    await times(5, () => join(t, url));
    host.show({ tick: 7 });
    await projector.sees("world", (world) => world.tick === 7);
  });
});

describe("a lock", { concurrency: 3 }, () => {
  for (const [order, address] of [
    [["remove", "lock"], from(31)],
    [["lock", "remove"], from(31)],
    [["remove", "lock"], {}],
  ]) {
    it(`keeps out collected tokens, and not a phone that slept: ${order}, ${address.localAddress ?? "one address"}`, async (t) => {
      const { url, host, phone } = await setUp(t);
      const sleeper = await join(t, url);
      await sleep(1200);
      sleeper.socket.close();
      const tokens = await collectTokens(t, url, 500, address);
      const troll = await join(t, url, "", address);
      for (const name of order) phone.command(name, { client: troll.client });
      await troll.closed();
      await host.sees("room", (room) => room.locked);

      const verdicts = await times(500, (index) => verdictOn(t, `${url}ws/play?token=${tokens[index]}`, address));
      assert.deepEqual(countOf(verdicts), { locked: 500 });
      assert.equal((await join(t, url, `?token=${sleeper.token}`)).client, sleeper.client);
    });
  }

  it("keeps out a token that was only fetched, and one from another game with the same key", async (t) => {
    const [{ url, host, phone }, other] = [await setUp(t), await setUp(t)];
    const fetchToken = async (query) => (await post(`${url}play${query}`)).json[0].token;
    const unused = await fetchToken("");
    const used = await fetchToken(`?token=${await fetchToken("")}`);
    phone.command("lock");
    await host.sees("room", (room) => room.locked);
    const foreign = (await join(t, other.url)).token;
    const verdicts = [unused, foreign, used].map((token) => verdictOn(t, `${url}ws/play?token=${token}`));
    assert.deepEqual(await Promise.all(verdicts), ["locked", "locked", "in"]);
  });

  it("admits someone who joined just before it, at an address where tokens were being collected", async (t) => {
    const { url, host, phone } = await setUp(t);
    await collectTokens(t, url, 20, {});
    const late = await join(t, url);
    phone.command("lock");
    await host.sees("room", (room) => room.locked);
    late.socket.close();
    await untilEqual(host.players, [0]);
    assert.equal((await join(t, url, `?token=${late.token}`)).client, late.client);
  });
});

describe("guessers at the host's address", { concurrency: 3 }, () => {
  function keepAsking(t, url, key) {
    const statuses = [];
    const end = Date.now() + 30000;
    let asking = true;
    const askers = times(45, async () => {
      while (asking && Date.now() < end) {
        statuses.push((await request(`${url}metrics`, bearer(key))).status);
        await sleep(20);
      }
    });
    undo(t, () => ((asking = false), askers));
    return statuses;
  }

  for (const key of [undefined, "wrong"]) {
    it(`keep out neither remote, game nor monitoring, with ${key ? "a wrong" : "no"} key`, async (t) => {
      const { url, host } = await setUp(t);
      const statuses = keepAsking(t, url, key);
      await until(() => statuses.length > 100);
      for (let count = 0; count < 20; count++) await remote(t, `${url}remote#${host.remoteKey}`);
      await startGame(t, ["--connect", url]);
      assert.equal((await request(`${url}metrics`, bearer(KEY))).status, 200);
      assert.equal(statuses.includes(429), key !== undefined);
    });
  }

  it("do not keep out a game whose key is short, though they cannot find that key any faster", async (t) => {
    const options = { env: { CROWDSNAKE_KEY: "short" } };
    const { url } = await startServer(t, [], options);
    const statuses = keepAsking(t, url, "wrong");
    await until(() => statuses.includes(429));
    await startGame(t, ["--connect", url], options);
    const lucky = await times(60, () => request(`${url}metrics`, bearer("short")));
    assert.ok(lucky.some(({ status }) => status === 429));
  });
});

describe("the host of a hall on one address", { concurrency: 2 }, () => {
  it("finds one player, removes a flood but not the room, and undoes that alone", async (t) => {
    const { url, host, phone } = await setUp(t);
    const hall = await times(70, () => join(t, url, "", { headers: { "User-Agent": "a phone" } }));
    const flood = await times(200, () => join(t, url), 200);
    phone.command("find", { client: 33 });
    await phone.sees("room", (room) => room.found[0].client === 33 && room.found.length === 20);
    phone.command("remove", { client: 33 });

    // A busy machine may break the flood into several waves.
    const floodsIn = (room) => room.waves.filter(({ first }) => first > 70);
    const waves = floodsIn(await phone.sees("room", (room) => room.players === 269 && room.removed === 1));
    for (const { wave } of waves) phone.command("remove", { wave });
    const removed = waves.reduce((sum, { players }) => sum + players, 0);
    assert.ok(removed > 180, JSON.stringify(waves));
    await untilEqual(host.players, [269 - removed]);
    assert.equal(hall.filter(({ end }) => end).length, 1);

    const { removals } = await phone.sees("room", (room) => room.removals.length === 1 + waves.length);
    phone.command("readmit", { removal: removals[0].removal, id: 5 });
    await phone.sees("done", ({ id }) => id === 5);
    await join(t, url, `?token=${hall.find(({ client }) => client === 33).token}`);
    assert.equal(await verdictOn(t, `${url}ws/play?token=${flood.find(({ end }) => end).token}`), "removed");
  });

  it("removes a player who has just left", async (t) => {
    const { url, host, phone } = await setUp(t);
    const dodger = await join(t, url);
    await untilEqual(host.players, [1]);
    dodger.socket.close();
    await untilEqual(host.players, [0]);
    phone.command("remove", { client: dodger.client });
    await phone.sees("room", (room) => room.removed === 1);
    assert.equal(await verdictOn(t, `${url}ws/play?token=${dodger.token}`), "removed");
  });
});
