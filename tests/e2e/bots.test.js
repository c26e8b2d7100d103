const assert = require("node:assert/strict");
const fs = require("node:fs");
const { describe, it } = require("node:test");
const programs = require("./support/programs.js");
const { ROOT, sleep, until, untilEqual, tempFolder, start, run, startServer, startGame, assertFails, blockFrom } =
  programs;
const { isRunning } = programs;
const { watch, display, raw, join, times, from } = require("./support/sockets.js");
const { makeCertificate, startIrcServer } = require("./support/middlemen.js");

const arena = async (t, ...args) => {
  const result = await run(t, "crowdsnake-bots", ["arena", "--json", ...args]);
  assert.equal(result.code, 0, result.log);
  return { ...JSON.parse(result.out), log: result.log };
};

describe("starter bots", { concurrency: 4 }, () => {
  for (const [name, command] of [
    ["in JavaScript", (url) => ["node", [`${ROOT}/examples/bot.js`, url]]],
    ["in Python", (url) => ["/usr/bin/python3", [`${ROOT}/examples/bot.py`, url]]],
    ["as a command", (url) => ["crowdsnake-bots", ["run", url, "python3 examples/arena_bot.py"]]],
    ["built in", (url) => ["crowdsnake-bots", ["run", url, "seek"]]],
  ]) {
    it(`eat in a real game: ${name}`, async (t) => {
      const game = await startGame(t, ["--auto", "--seed", 1]);
      const watcher = await watch(t, game.url);
      start(t, ...command(game.url.slice(0, -1)));
      await watcher.sees("tally", (tally) => tally.teams[0].voters === 1);
      await watcher.sees("world", (world) => world.snakes[0].score >= 3 && world.tick < 900, 40);
    });
  }

  it("vote with the manual's curl line", async (t) => {
    const game = await startGame(t);
    const watcher = await watch(t, game.url);
    await run(t, "sh", [
      "-c",
      blockFrom("docs/bots.md", "sh", "curl").replaceAll("localhost:8080", `127.0.0.1:${game.port}`),
    ]);
    await untilEqual(watcher.votes, { up: 1 });
  });
});

describe("a live bot", { concurrency: 3 }, () => {
  for (const bot of ["seek", "python3 examples/arena_bot.py"]) {
    it(`takes the team that it is given, and names its team only when that changes: ${bot}`, async (t) => {
      const server = await startServer(t);
      const host = await display(t, server.url);
      const setTeams = async (count, players) => {
        host.send({ type: "teams", count });
        await untilEqual(host.players, players);
      };
      await setTeams(3, [0, 0, 0]);
      const program = start(t, "crowdsnake-bots", ["run", server.url, bot, "--team", "fire"]);
      await untilEqual(host.players, [0, 0, 1]);
      await setTeams(4, [0, 0, 1, 0]);
      await setTeams(2, [1, 0]);
      await setTeams(3, [0, 0, 1]);
      await untilEqual(
        () => program.log.match(/plays .*/g),
        ["plays in team Fire (2)", "plays in team Sun (0), since this game has no team Fire", "plays in team Fire (2)"],
      );
    });
  }

  it("has a team to itself where it asks at the host's address, until it leaves", async (t) => {
    const server = await startServer(t);
    const host = await display(t, server.url);
    host.send({ type: "teams", count: 3 });
    await untilEqual(host.players, [0, 0, 0]);
    const people = await times(6, () => join(t, server.url));
    const stranger = await join(t, server.url, "?alone=1&team=2", from(9));
    assert.deepEqual([stranger.team, stranger.alone], [2, undefined]);
    const program = start(t, "crowdsnake-bots", ["run", server.url, "seek", "--alone"]);
    await program.logs(/plays alone in team Ice \(1\)/);
    await times(3, () => join(t, server.url, "?team=1"));
    await untilEqual(host.players, [5, 1, 5]);
    people[0].send({ type: "team", team: 1 });
    await people[0].sees("error", ({ code }) => code === "team_taken");
    host.send({ type: "teams", count: 2, balance: true });
    await untilEqual(host.players, [10, 1]);
    await program.stop();
    await untilEqual(host.players, [10, 0]);
    host.send({ type: "teams", count: 2, balance: true });
    await untilEqual(host.players, [5, 5]);
  });

  it("refuses a team that no game has", async (t) => {
    const refused = await run(t, "crowdsnake-bots", ["run", "127.0.0.1:1", "seek", "--team", 8]);
    assertFails(refused, /--team: '8' is not Sun, Ice, .* or a number from 0 to 7/);
  });
});

describe("the swarm", { concurrency: 3 }, () => {
  it("reports what it did, over one watching connection", async (t) => {
    const game = await startGame(t);
    const swarm = await run(t, "crowdsnake-bots", [
      "swarm",
      `127.0.0.1:${game.port}`,
      "--count",
      50,
      "--strategy",
      "random",
      "--seconds",
      6,
      "--json",
    ]);
    const report = JSON.parse(swarm.out);
    assert.deepEqual([swarm.code, report.joined, report.refused], [0, 50, 0]);
    assert.ok(report.votes > 100 && report.delay_ms.p50 > 0 && report.delay_ms.p50 <= report.delay_ms.p99, swarm.out);
    assert.match(swarm.log, /of 50 joined/);
    assert.match(game.log, /Players: 50 .*watchers: 1;/);
  });

  it("fails where bots are refused, or the server goes", async (t) => {
    const server = await startServer(t, ["--max-players", 6]);
    const refused = await run(t, "crowdsnake-bots", ["swarm", server.url, "--count", 8, "--seconds", 2]);
    assert.equal(refused.code, 1);
    assert.match(refused.out, /6 of 8 joined, 2 refused/);

    const host = await display(t, server.url);
    const left = start(t, "crowdsnake-bots", ["swarm", server.url, "--count", 2, "--seconds", 4]);
    await untilEqual(host.players, [2]);
    await server.stop();
    assert.equal(await left.exited, 1);
  });
});

describe("the arena", { concurrency: 3 }, () => {
  it("lets the raider beat seek, and sets a lone bot against the machine", async (t) => {
    const raid = await arena(t, "--mode", "raid", "--games", 4, "--round-seconds", 45, "raider", "seek");
    assert.deepEqual(
      raid.bots.map((bot) => bot.wins),
      [4, 0],
    );
    const duel = await arena(t, "--mode", "machine", "--level", "hard", "--games", 2, "--round-seconds", 45, "random");
    assert.deepEqual(
      duel.bots.map((bot) => [bot.name, bot.wins]),
      [
        ["random", 0],
        ["the machine", 2],
      ],
    );
  });

  it("gives a command a hint in the fog, and not the food", async (t) => {
    const seen = `${tempFolder(t)}/seen`;
    await arena(
      t,
      "--mode",
      "fog",
      "--games",
      1,
      "--round-seconds",
      1,
      `read welcome; while read -r world; do echo "$world" >> ${seen}; echo 0; done`,
    );
    const worlds = fs
      .readFileSync(seen, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.equal(worlds.length, 30);
    assert.ok(worlds.every((world) => world.food.length === 0 && !world.secret && Number.isInteger(world.hint)));
  });

  it("tells the better bot, the same way each time", async (t) => {
    const play = () => arena(t, "--games", 6, "--round-seconds", 30, "seek", "random");
    const [first, second] = [await play(), await play()];
    assert.deepEqual([first.mode, first.games, first.bots[0].wins, first.draws], ["teams", 6, 6, 0]);
    assert.ok(first.lead.ci95[0] > 0);
    assert.deepEqual(first.bots, second.bots);
  });

  it("swaps sides on each seed, so that equal commands come out equal", async (t) => {
    const bot = "python3 examples/arena_bot.py";
    const report = await arena(t, "--games", 2, "--round-seconds", 15, bot, bot);
    assert.deepEqual([report.bots[0].wins, report.lead.mean], [report.bots[1].wins, 0]);
    assert.ok(report.bots[0].score.mean > 2);
  });

  it("gives a bot one welcome and 30 worlds a second of game time, late where asked", async (t) => {
    const file = `${tempFolder(t)}/heard`;
    await arena(
      t,
      "--games",
      1,
      "--round-seconds",
      2,
      "--delay-ms",
      500,
      `while read -r line; do echo "$line" >> ${file}; case $line in *world*) echo 0;; esac; done`,
    );
    const [welcome, ...worlds] = fs
      .readFileSync(file, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.equal(welcome.type, "welcome");
    assert.deepEqual(
      worlds.map((world) => world.tick),
      Array.from({ length: 45 }, (_, index) => 2 * index),
    );
  });

  for (const [bot, pattern] of [
    ["read a; read b; echo 1; wait", /did not answer in time/],
    ["exit 3", /exited with code 3/],
    ["echo left; wait", /printed 'left'/],
    ["while echo 1; do sleep 0.001; done", /does not read its input|far more lines/],
    ["yes 1", /printed far more lines than it got worlds/],
    ["echo 1; while printf ' '; do sleep 0.03; done", /did not (finish its line|answer) in time/],
    ["echo 1; exit 127", /exited with code 127/],
    ["cat /dev/zero", /printed '\?{40}'/],
  ]) {
    it(`lets a bot forfeit and leaves no process behind: ${bot}`, async (t) => {
      const file = `${tempFolder(t)}/pid`;
      const report = await arena(
        t,
        "--games",
        1,
        "--round-seconds",
        20,
        `sleep 300 > /dev/null & echo $! > ${file}; ${bot}`,
        "random",
      );
      assert.deepEqual([report.bots[0].forfeits, report.bots[1].wins], [1, 1]);
      assert.match(report.log, pattern);
      await until(() => !isRunning(fs.readFileSync(file, "utf8").trim()));
    });
  }

  it("goes on where a bot that has played can no longer be run", async (t) => {
    const folder = tempFolder(t);
    const bot = `echo >> ${folder}/games; [ $(wc -l < ${folder}/games) = 8 ] && exit 127; sed -u 's/.*/0/'`;
    const report = await arena(t, "--games", 10, "--jobs", 1, "--round-seconds", 1, bot);
    assert.deepEqual([report.games, report.bots[0].forfeits], [10, 1]);
    assert.match(report.log, /forfeits game 8 \(seed 8\): it exited with code 127/);
  });

  it("ends its bots when it is interrupted", async (t) => {
    const file = `${tempFolder(t)}/pid`;
    const program = start(t, "crowdsnake-bots", ["arena", `echo $$ > ${file}; exec sleep 300`]);
    const pid = await until(() => fs.readFileSync(file, "utf8").trim());
    assert.equal(await program.stop("SIGINT"), 130);
    assert.equal(isRunning(pid), false);
  });
});

describe("the chat bridge", () => {
  it("makes each chatter one player, over TLS, through pings and a restart of the IRC server", async (t) => {
    const certificate = await makeCertificate(t);
    const [irc, server] = [await startIrcServer(t, certificate), await startServer(t)];
    const host = await display(t, server.url);
    const args = ["chat", server.url, "--irc", `ircs://localhost:${irc.tlsPort}`, "--channel", "Snake"];
    assertFails(await run(t, "crowdsnake-bots", args), /certificate is not trusted/);
    const bridge = start(t, "crowdsnake-bots", args, { env: certificate.env });
    await bridge.logs(/Reading #snake/);

    const enter = async (nick, ...lines) => {
      const chatter = raw(t, irc.port, `NICK ${nick}\r\nUSER u 0 * :u\r\n`);
      await until(() => chatter.text.includes(" 001 "));
      chatter.socket.write("JOIN #snake\r\n");
      return () => chatter.socket.write(lines.map((line) => `PRIVMSG #snake :${line}\r\n`).join(""));
    };
    // They type again and again, since on a busy machine one's vote may be over before another's is counted.
    const typeUntil = (chatters, expected) =>
      untilEqual(async () => {
        for (const type of chatters) type();
        await sleep(500);
        return [host.players(), host.votes()];
      }, expected);
    const chatters = await Promise.all([
      enter("one", "down", "up"),
      enter("two", "Left!", "what's up"),
      enter("three", "w"),
      enter("four", "hello"),
    ]);
    await typeUntil(chatters, [[3], { up: 2, left: 1 }]);
    await untilEqual(host.votes, {}, 5);

    // Longer than this IRC server waits for the answer to a ping.
    await sleep(12000);
    assert.doesNotMatch(bridge.log, /Reconnecting/);
    await irc.program.stop();
    await irc.start();
    await bridge.logs(/Reconnecting[^]*Reading #snake/);
    await typeUntil([await enter("ONE", "d")], [[3], { right: 1 }]);
  });
});
