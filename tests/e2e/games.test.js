// Fog, raid and the machine, over real sockets. game-pages.test.js has their pages.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { describe, it } = require("node:test");
const { startNats, startMember } = require("./support/cluster.js");
const { inFog, inRaid, keepShowing, voteToward, degreesBetween } = require("./support/games.js");
const { openRoom, stage } = require("./support/hosted.js");
const { startIrcServer, makeCertificate } = require("./support/middlemen.js");
const programs = require("./support/programs.js");
const { join, watch, remote, display, request, post, raw, times, bearer } = require("./support/sockets.js");

const { KEY, until, untilEqual, tempFolder, start, run, startServer, startGame, remoteLink } = programs;
const [UP, UP_AND_CHEER] = ["1", "A"];
const inPhase = (phase) => (message) => message.phase === phase;

async function hostRoom(t, server, choices) {
  const room = await openRoom(server.url, KEY);
  const host = await stage(t, room);
  for (const [name, value] of Object.entries(choices)) host.command(name, { value });
  await host.sees("world", (world) => world.mode === choices.mode);
  return { room, host };
}

async function downloadReplay(t, room, host) {
  const [listing] = (await host.sees("room", (info) => info.replays.length === 1)).replays;
  const file = path.join(tempFolder(t), listing.name);
  fs.writeFileSync(file, (await request(`${room.url}replay`, bearer(room.remote_key))).bytes);
  return file;
}

function meanBearing(hints) {
  const sum = (part) => hints.reduce((all, hint) => all + part((hint * Math.PI) / 180), 0);
  return (Math.atan2(sum(Math.sin), sum(Math.cos)) * 180) / Math.PI;
}

describe("the fog", { concurrency: 3 }, () => {
  it("keeps its food from everyone for a whole round, on every server of a cluster", async (t) => {
    const nats = await startNats(t);
    const [first, second] = [await startMember(t, nats), await startMember(t, nats)];
    const { room, host } = await hostRoom(t, first, { mode: "fog", seconds: 4, rankings: "off", bots: 20 });
    const bases = [room.url, room.url.replace(first.url, second.url)];
    await until(async () => (await post(`${bases[1]}watch`)).status === 200);
    const readers = [host, await remote(t, room.remoteLink)];
    const polls = [
      ["stage", bearer(room.remote_key)],
      ["remote", bearer(room.remote_key)],
      ["watch"],
      ["play?watch=1"],
    ];
    for (const base of bases) readers.push(await watch(t, base), await join(t, base, "?watch=1"));

    host.command("start");
    await host.sees("world", inPhase("countdown"));
    assert.equal((await request(`${room.url}replay`, bearer(room.remote_key))).status, 404);
    const polled = [];
    while (host.latest.world.phase !== "results") {
      for (const base of bases)
        for (const [target, options] of polls) polled.push(...(await post(base + target, "", options)).json);
      await programs.sleep(200);
    }
    const { summary } = await host.sees("world", (world) => world.summary?.hints?.players === 22);
    assert.equal(summary.hints.errors.length, 22);

    const replay = fs.readFileSync(await downloadReplay(t, room, host), "utf8");
    const lines = replay
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const secrets = lines.flatMap((line) => line.secret ?? []);
    assert.ok(secrets.length > 100);
    const [salts, foods] = ["salt", "food"].map((key) => new Set(secrets.map((secret) => JSON.stringify(secret[key]))));
    for (const messages of [polled, ...readers.map((reader) => reader.messages)]) {
      assert.ok(messages.some(inPhase("playing")));
      for (const { events = [], ...message } of messages) {
        const text = JSON.stringify(message);
        for (const word of ['"secret"', "seed", ...salts]) assert.ok(!text.includes(word), text);
        if (message.type !== "world" || message.phase === "results") continue;
        assert.deepEqual([message.food, message.hint], [[], undefined]);
        const hidden = lines.find((line) => line.secret && line.tick === message.tick)?.secret.food;
        assert.ok(events.every(({ places = [] }) => places.every((place) => String(place) !== String(hidden))));
        for (const food of foods) assert.ok(!text.includes(food), text);
      }
    }
    const hasHints = readers.map((reader) => reader.messages.some((message) => "hint" in message));
    assert.deepEqual(hasHints, [false, false, false, true, false, true]);
  });

  it("gives hints that differ, whose mean points at the food, also over POST", async (t) => {
    const server = await startServer(t);
    const show = keepShowing(t, await display(t, server.url));
    const players = await times(200, () => join(t, server.url));
    const [{ token }] = (await post(`${server.url}play`)).json;
    const polledHint = async () => (await post(`${server.url}play?token=${token}`)).json[1].hint;
    const hints = () => players.map((player) => player.latest.status.hint);

    show(inFog(60));
    await until(() => hints().every(Number.isInteger));
    const [before, polledBefore] = [hints(), await polledHint()];
    assert.ok(new Set(before).size > 100);
    assert.ok(degreesBetween(meanBearing(before), 60) < 20, String(meanBearing(before)));
    assert.ok(before.filter((hint) => degreesBetween(hint, 60) > 45).length > 100);

    show(inFog(200));
    await untilEqual(
      hints,
      before.map((hint) => (hint + 140) % 360),
    );
    assert.equal(await polledHint(), (polledBefore + 140) % 360);
    show({ ...inFog(200), phase: "results" });
    await until(() => hints().every((hint) => hint === undefined));
  });

  it("gives points to all who follow their hint, and lets only one who defies it rest", async (t) => {
    const server = await startServer(t);
    const show = keepShowing(t, await display(t, server.url));
    const [rebel, ...followers] = await times(20, () => join(t, server.url));
    show({ ...inFog(0), phase: "countdown" });
    for (const player of [rebel, ...followers]) {
      const { hint } = await player.sees("status", (status) => "hint" in status);
      player.send(voteToward(player === rebel ? hint + 180 : hint));
    }
    assert.ok(followers.some((player) => degreesBetween(player.latest.status.hint, 0) > 100));
    show(inFog(0));
    await rebel.sees("status", (status) => status.say === "resting");
    show({ ...inFog(0), phase: "results" });
    for (const player of followers) {
      assert.ok((await player.sees("report")).gained >= 20);
      assert.ok(player.all("status").every((status) => status.say === undefined));
    }
  });

  const bots = {
    seek: (url) => ["crowdsnake-bots", ["run", url, "seek"]],
    "arena_bot.py": (url) => ["crowdsnake-bots", ["run", url, "python3 examples/arena_bot.py"]],
    "bot.py": (url) => ["/usr/bin/python3", ["examples/bot.py", url]],
    "bot.js": (url) => ["node", ["examples/bot.js", url]],
  };
  for (const [name, commandFor] of Object.entries(bots)) {
    it(`is played by ${name}, which follows its hint`, async (t) => {
      const server = await startServer(t);
      const host = await display(t, server.url);
      const show = keepShowing(t, host);
      const bot = start(t, ...commandFor(server.url));
      await untilEqual(host.players, [1]);
      // A first round tells by how much this salt turns the bot's hint.
      show(inFog(0));
      show({ ...inFog(0), phase: "results" });
      const [error] = (await host.sees("honours")).hints.errors;
      show(inFog(90 - error));
      await untilEqual(host.votes, { right: 1 });
      show(inFog(180 - error));
      await untilEqual(host.votes, { down: 1 });
      assert.doesNotMatch(bot.log, /Error/);
      if (name === "seek") return;
      show(inRaid({ charge: 1 }, {}));
      await host.sees("tally", (tally) => tally.teams[0].action === 1);
    });
  }
});

describe("a raid", { concurrency: 2 }, () => {
  const dashOf = (player) => player.latest.status.dashes?.[player.latest.welcome.team];

  it("lets a team dash when most of it cheers, and not before", async (t) => {
    const game = await startGame(t, ["--mode", "raid", "--teams", 3]);
    const host = await remote(t, await remoteLink(t));
    const team = await times(5, () => join(t, game.url, "?team=2"));
    const holdAll = (cheerers) => team.forEach((player, index) => player.send(index < cheerers ? UP_AND_CHEER : UP));
    host.command("start");
    await team[0].sees("status", inPhase("playing"));
    await until(() => (holdAll(2), dashOf(team[0]).charge === 1 && dashOf(team[0]).cheer > 0.5));
    await programs.sleep(500);
    assert.ok(team[0].all("status").every(({ dashes = [] }) => dashes.every((dash) => !dash.on)));

    holdAll(3);
    const { dashes } = await until(() => team[4].all("status").find((status) => status.dashes?.[2].on));
    assert.deepEqual(
      dashes.map((dash) => dash.on),
      [false, false, true],
    );
  });

  it("takes a cheer from chat", async (t) => {
    const [irc, game] = [await startIrcServer(t, await makeCertificate(t)), await startGame(t, ["--mode", "raid"])];
    const watcher = await watch(t, game.url);
    const args = ["chat", game.url, "--irc", `irc://127.0.0.1:${irc.port}`, "--channel", "snake"];
    await start(t, "crowdsnake-bots", args).logs(/Reading #snake/);
    const chatter = raw(t, irc.port, "NICK fan\r\nUSER u 0 * :u\r\n");
    await until(() => chatter.text.includes(" 001 "));
    await watcher.sees("world", (world) => world.snakes[0].dash.charge === 1);
    chatter.socket.write("JOIN #snake\r\nPRIVMSG #snake :cheer!\r\n");
    await until(() => watcher.all("world").some((world) => world.snakes[0].dash.on));
  });
});

it("keeps each player's team across a round with one snake, and a restart in it", async (t) => {
  const args = ["--port", await programs.freePort()];
  const server = await startServer(t, args);
  const host = await display(t, server.url);
  host.send({ type: "teams", count: 3 });
  await untilEqual(host.players, [0, 0, 0]);
  const players = await times(6, (index) => join(t, server.url, index === 0 ? "?team=2" : ""), 1);
  host.send({ type: "teams", count: 1, balance: true });
  const welcomes = await Promise.all(players.map((player) => player.sees("welcome", ({ teams }) => teams === 1)));
  assert.ok(welcomes.every(({ team }) => team === 0));
  await server.stop();

  await startServer(t, args);
  const nextHost = await display(t, server.url);
  nextHost.send({ type: "teams", count: 1 });
  const back = await times(6, (index) => join(t, server.url, `?token=${welcomes[5 - index].token}`), 1);
  await untilEqual(nextHost.players, [6]);
  nextHost.send({ type: "teams", count: 3 });
  await untilEqual(
    () => back.map((player) => player.latest.welcome.team).reverse(),
    players.map((player) => player.team),
  );
});

describe("a hosted room", { concurrency: 3 }, () => {
  for (const [mode, snakes] of Object.entries({ raid: 3, fog: 1, machine: 2 })) {
    it(`plays ${mode} to its result, with a replay that checks`, async (t) => {
      const choices = { mode, teams: 3, level: "hard", seconds: 3, bots: 30 };
      const { room, host } = await hostRoom(t, await startServer(t), choices);
      const player = await join(t, room.url);
      host.command("start");
      const { scores, outcome } = await player.sees("status", inPhase("results"));
      assert.equal(scores.length, snakes);
      assert.ok(outcome.text);
      assert.equal((await player.sees("report")).of, 31);
      assert.equal(host.latest.world.level, mode === "machine" ? "hard" : undefined);

      const replay = await run(t, "crowdsnake", ["replay", await downloadReplay(t, room, host), "--view", "none"]);
      assert.match(replay.log, /The tallies give the same round, checksum/);
      assert.deepEqual(JSON.parse(replay.out).scores, scores);
    });
  }

  it("of --view browser has the level and the twists, and keeps the host's level over a restart", async (t) => {
    const startWith = async (...more) => {
      const args = ["--view", "browser", "--mode", "machine", "--twists", "rocks,double", ...more];
      const game = await startGame(t, args, { env: { BROWSER: "true" } });
      return { game, world: await (await watch(t, game.url)).sees("world") };
    };
    const first = await startWith("--level", "easy");
    assert.deepEqual([first.world.level, first.world.twists], ["easy", ["rocks", "double"]]);
    (await remote(t, await remoteLink(t))).command("level", { value: "hard" });
    await (await watch(t, first.game.url)).sees("world", (world) => world.level === "hard");
    await first.game.stop();

    const second = await startWith();
    assert.equal(second.world.level, "hard");
    await second.game.stop();
    assert.equal((await startWith("--level", "normal")).world.level, "normal");
  });
});
