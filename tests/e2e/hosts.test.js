const assert = require("node:assert/strict");
const fs = require("node:fs");
const { describe, it } = require("node:test");
const programs = require("./support/programs.js");
const { unixOnly, KEY, sleep, until, untilEqual, tempFolder, freePort, startServer, startGame, remoteLink } = programs;
const { open, join, watch, greet, display, remote, request, post, from, bearer } = require("./support/sockets.js");

const remoteOf = (t, base, host) => remote(t, `${base}remote#${host.remoteKey}`);
const refusalOf = async (t, url, options) => {
  const peer = open(t, url, options);
  return `${await peer.closed()} ${peer.end.reason.split(":")[0]}`;
};

describe("keys", { concurrency: 4 }, () => {
  it("are needed before anything is sent or obeyed, from loopback too", async (t) => {
    const { url } = await startServer(t);
    const host = await display(t, url);
    const strangers = [
      await greet(t, `${url}ws/display`, { key: "wrong" }),
      await greet(t, `${url}ws/display`, { key: host.remoteKey }),
      await greet(t, `${url}ws/remote`, { key: KEY }),
      await greet(t, `${url}ws/remote`, {}),
      await greet(t, `${url}ws/remote`, { type: "command", name: "lock", key: host.remoteKey }),
    ];
    for (const stranger of strangers) {
      stranger.command("lock");
      stranger.command("start");
      assert.deepEqual([await stranger.closed(), stranger.messages], [4401, []]);
    }
    await join(t, url);
    assert.deepEqual([host.end, host.latest.command], [undefined, undefined]);
  });

  it("are made on the first start, for their owner alone, and kept", unixOnly, async (t) => {
    const folder = `${tempFolder(t)}/state`;
    const start = () => startServer(t, ["--state-dir", folder], { env: { CROWDSNAKE_KEY: undefined } });
    const first = await start();
    const key = fs.readFileSync(`${folder}/host-key`, "utf8").trim();
    assert.equal(fs.statSync(`${folder}/host-key`).mode & 0o777, 0o600);
    const { remoteKey } = await display(t, first.url, { key });
    assert.ok(!first.log.includes(key) && !first.log.includes(remoteKey));

    await first.stop();
    fs.writeFileSync(`${folder}/host-key`, `\uFEFF${key}\r\n`);
    assert.equal((await display(t, (await start()).url, { key })).remoteKey, remoteKey);
  });

  it("guard the metrics", async (t) => {
    const { url } = await startServer(t);
    const [host, player] = [await display(t, url), await join(t, url)];
    player.send("1");
    await untilEqual(host.votes, { up: 1 });
    const metrics = (key) => request(`${url}metrics`, bearer(key));
    assert.deepEqual([(await request(`${url}metrics`)).status, (await metrics(host.remoteKey)).status], [401, 401]);
    const { text } = await metrics(KEY);
    for (const line of [
      "crowdsnake_players 1",
      "crowdsnake_votes_total 1",
      'crowdsnake_refusals_total{code="bad_key"} 2',
    ])
      assert.ok(text.includes(`\n${line}\n`), text);
    for (const line of text.trim().split("\n")) assert.match(line, /^(# (HELP|TYPE) \w+ .+|\w+(\{code="\w+"\})? \d+)$/);
  });
});

describe("the remote", { concurrency: 4 }, () => {
  it("passes commands to the newest display, and says when there is none", async (t) => {
    const { url } = await startServer(t);
    const [older, host] = [await display(t, url), await display(t, url)];
    assert.equal(await older.closed(), 4001);
    const phone = await remoteOf(t, url, host);
    phone.command("mode", { value: "chess" });
    await phone.sees("error", (error) => /coop teams classic grid/.test(error.message));
    phone.command("mode", { value: "teams" });
    phone.command("start");
    await untilEqual(
      () => host.all("command"),
      [
        { type: "command", name: "mode", value: "teams" },
        { type: "command", name: "start" },
      ],
    );
    host.socket.close();
    await host.closed();
    phone.command("pause");
    await phone.sees("error", (error) => error.code === "no_display");
  });

  it("is told whether each command with an id was carried out, over a socket or by POST", async (t) => {
    const { url } = await startServer(t);
    const host = await display(t, url);
    const phone = await remoteOf(t, url, host);
    phone.command("remove", { client: 9, id: 1 });
    phone.command("start", { id: 2 });
    phone.send({ type: "ping" });
    await phone.sees("pong");
    assert.deepEqual([phone.latest.error.id, phone.latest.error.code, phone.latest.done.id], [1, "no_player", 2]);
    assert.deepEqual(await host.sees("command"), { type: "command", name: "start" });

    const ask = (key, body) => post(`${url}remote`, body, bearer(key));
    const [done, room, status] = (await ask(host.remoteKey, '{"type":"command","name":"lock","id":3}')).json;
    assert.deepEqual([done.id, room.locked, room.roster, status.phase], [3, true, [], "waiting"]);
    const refused = await ask(KEY, '{"type":"command","name":"unlock"}');
    assert.deepEqual([refused.status, (await ask(host.remoteKey, "")).json[0].locked], [401, true]);
  });

  it("hears that there is no display while the game hangs", async (t) => {
    const { url } = await startServer(t);
    const game = await startGame(t, ["--connect", url]);
    const [phone, watcher] = [await remote(t, await remoteLink(t)), await watch(t, url)];
    await watcher.sees("world", (world) => world.tick > 60);
    game.signal("SIGSTOP");
    await phone.sees("status", (status) => status.phase === "waiting", 8);
    phone.command("start", { id: 1 });
    await phone.sees("error", (error) => error.code === "no_display");
    game.signal("SIGCONT");
    await phone.sees("status", (status) => status.phase === "lobby");
  });

  it("lists votes in a small room, and the busiest addresses in any", async (t) => {
    const { url } = await startServer(t);
    const phone = await remoteOf(t, url, await display(t, url));
    (await join(t, url, "", from(2))).send("9");
    await untilEqual(
      () => phone.latest.room.roster,
      [{ client: 1, team: 0, vote: "up_right", address: "127.0.0.2", name: "Otter 1" }],
    );
    await Promise.all(Array.from({ length: 70 }, () => join(t, url, "", from(3))));
    const room = await phone.sees("room", ({ players }) => players === 71);
    assert.deepEqual(
      [room.roster, room.addresses],
      [
        null,
        [
          { address: "127.0.0.3", players: 70, watchers: 0, waiting: 0 },
          { address: "127.0.0.2", players: 1, watchers: 0, waiting: 0 },
        ],
      ],
    );
  });

  it("locks and removes, across reconnects and a restart", async (t) => {
    const port = await freePort();
    const server = await startServer(t, ["--port", port]);
    const { url } = server;
    const host = await display(t, url);
    const [pupil, napper, troll, farm] = [
      await join(t, url),
      await join(t, url),
      await join(t, url),
      await join(t, url, "", from(5)),
    ];
    napper.socket.close();
    await untilEqual(host.players, [3]);

    const phone = await remoteOf(t, url, host);
    phone.command("remove", { client: troll.client });
    phone.command("remove", { address: "127.0.0.5" });
    assert.deepEqual([await troll.closed(), await farm.closed()], [4403, 4403]);
    await untilEqual(host.players, [1]);
    phone.command("lock");
    await host.sees("room", (room) => room.locked);

    const checkDoor = async () => {
      assert.equal(await refusalOf(t, `${url}ws/play`), "4403 locked");
      assert.equal(await refusalOf(t, `${url}ws/play?token=${troll.token}`), "4403 removed");
      assert.equal(await refusalOf(t, `${url}ws/play`, from(5)), "4403 removed");
      const refused = await post(`${url}play`);
      assert.deepEqual([refused.status, refused.json[0].code], [403, "locked"]);
      for (const { token } of [pupil, napper]) await join(t, url, `?token=${token}`);
      await watch(t, url);
    };
    await checkDoor();
    await server.stop("SIGKILL");
    await startServer(t, ["--port", port]);
    await checkDoor();

    const again = await remoteOf(t, url, host);
    again.command("readmit");
    again.command("unlock");
    await again.sees("room", (room) => !room.locked && room.removed === 0);
    await join(t, url, `?token=${troll.token}`, from(5));
  });
});

describe("coded rooms", { concurrency: 4 }, () => {
  it("open for a display, and share nothing", async (t) => {
    const { url } = await startServer(t);
    const [one, two] = [`${url}r/K7M2XP/`, `${url}r/w9t6cc/`];
    assert.equal(await refusalOf(t, `${one}ws/play`), "4404 no_room");
    assert.deepEqual([(await post(`${one}play`)).json[0].code, (await request(one)).status], ["no_room", 404]);
    assert.equal(await (await greet(t, `${one}ws/display`, { key: "wrong" })).closed(), 4401);
    assert.equal(await refusalOf(t, `${one}ws/watch`), "4404 no_room");

    const [first, second] = [await display(t, one), await display(t, two)];
    assert.equal(second.latest.room.code, "W9T6CC");
    await join(t, one);
    const player = await join(t, one.toLowerCase());
    const stray = await join(t, two, `?token=${player.token}`);
    assert.deepEqual([player.client, stray.client, player.end], [2, 1, undefined]);
    player.send("1");
    first.command("lock");
    await untilEqual(first.votes, { up: 1 });
    await join(t, two);
    assert.deepEqual(second.votes(), {});
    for (const base of [two, url])
      assert.equal(await (await greet(t, `${base}ws/remote`, { key: first.remoteKey })).closed(), 4401);
  });

  it("make a pad that asks first stay out of the main room", async (t) => {
    const { url } = await startServer(t);
    await join(t, url, "?ask=1");
    await display(t, `${url}r/K7M2XP/`);
    assert.equal(await refusalOf(t, `${url}ws/play?ask=1`), "4409 which_room");
    assert.equal((await post(`${url}play?ask=1`)).status, 409);
    assert.equal((await join(t, url)).client, 2);
  });

  it("cannot be taken by another host of the same server", async (t) => {
    const { url } = await startServer(t);
    const room = `${url}r/K7M2XP/`;
    const owner = await display(t, room);
    assert.equal(await (await greet(t, `${room}ws/display`, { key: KEY })).closed(), 4401);
    assert.equal(owner.end, undefined);
    await display(t, room, { remote_key: owner.remoteKey });
    assert.equal(await owner.closed(), 4001);
  });

  it("are slow to guess, while a hall at the guesser's address still gets in", async (t) => {
    const { url } = await startServer(t);
    const room = `${url}r/K7M2XP/`;
    await display(t, room);
    const guess = (index) => post(`${url}r/${String(index).padStart(6, "0")}/play`, "", from(7));
    const verdicts = await Promise.all(Array.from({ length: 300 }, (_, index) => guess(index)));
    const answered = verdicts.filter(({ status }) => status === 404).length;
    assert.ok(answered >= 20 && answered < 150, `${answered} guesses were answered`);

    // A right guess waits like a wrong one, or a quick answer would give it away.
    const first = open(t, `${room}ws/play`, from(7));
    await sleep(300);
    assert.deepEqual(first.messages, []);
    await first.sees("welcome");
    await Promise.all(Array.from({ length: 100 }, () => join(t, room, "", from(7))));
  });

  it("are slow to open by guessing the key, while the host still gets in", async (t) => {
    const { url } = await startServer(t);
    const guesses = await Promise.all(
      Array.from({ length: 150 }, (_, index) => greet(t, `${url}ws/display`, { key: `k${index}` })),
    );
    await until(() => guesses.every((guess) => guess.end));
    assert.ok(guesses.filter((guess) => guess.end.code === 4401).length < 120);
    const host = await greet(t, `${url}ws/display`, { key: KEY });
    host.send({ type: "teams", count: 2 });
    await host.sees("tally", (tally) => tally.teams.length === 2);
  });
});
