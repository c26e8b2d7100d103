const assert = require("node:assert/strict");
const fs = require("node:fs");
const { describe, it } = require("node:test");
const programs = require("./support/programs.js");
const { ROOT, RELEASE_BIN, until, untilEqual, tempFolder, start, run, startServer, startGame, assertFails } = programs;
const { post } = require("./support/sockets.js");
const { startScreen, startTerminal } = require("./support/screens.js");

const KEPT = `${ROOT}/tests/replays`;
const replay = (t, file, options) => run(t, "crowdsnake", ["replay", file, "--view", "none"], options);
const onlyFile = (folder) => {
  assert.equal(fs.readdirSync(folder).length, 1);
  return `${folder}/${fs.readdirSync(folder)[0]}`;
};

function altered(t, name, change) {
  const file = `${tempFolder(t)}/${name}`;
  fs.writeFileSync(file, change(fs.readFileSync(`${KEPT}/${name}`, "utf8")));
  return file;
}

describe("replays", { concurrency: 3 }, () => {
  for (const [name, result] of Object.entries(JSON.parse(fs.readFileSync(`${KEPT}/results.json`, "utf8")))) {
    it(`of the first release still open to the same result: ${name}`, async (t) => {
      const played = await replay(t, `${KEPT}/${name}`);
      assert.deepEqual([played.code, JSON.parse(played.out)], [0, result]);
    });
  }

  // In CI the release build is g++'s and the build under test is a debug build of clang's.
  it("of a round with 1,000 live bots give the same checksum in another build", async (t) => {
    const folder = tempFolder(t);
    const game = await startGame(
      t,
      ["--bots", 1000, "--auto", "--rounds", 1, "--round-seconds", 10, "--mode", "teams", "--record", folder],
      { bin: RELEASE_BIN },
    );
    await game.exited;
    const lines = fs
      .readFileSync(onlyFile(folder), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.ok(lines.filter((line) => line.type === "tally").length > 100);
    for (const bin of [RELEASE_BIN, programs.BIN]) {
      const played = await replay(t, onlyFile(folder), { bin });
      assert.deepEqual([played.code, played.out], [0, game.out]);
      assert.ok(played.log.includes(`checksum ${lines.at(-1).checksum}`), played.log);
    }
  });

  for (const { name, teams } of require("../../shared/game/modes.json")) {
    it(`of ${name} with every twist give the same checksum in another build`, async (t) => {
      const folder = tempFolder(t);
      const bots = teams > 1 ? ["raider", "crowd"] : ["seek"];
      const game = ["--mode", name, "--twists", "gold,rocks,double", "--level", "hard", "--round-seconds", 30];
      const arena = await run(t, "crowdsnake-bots", ["arena", ...game, "--games", 1, "--record", folder, ...bots], {
        bin: RELEASE_BIN,
      });
      assert.equal(arena.code, 0, arena.log);
      const end = JSON.parse(fs.readFileSync(onlyFile(folder), "utf8").trim().split("\n").at(-1));
      assert.ok(end.scores[0] > 0 || name === "fog", "One bot is lost in the fog, and eats elsewhere.");
      const played = await replay(t, onlyFile(folder));
      assert.deepEqual([played.code, JSON.parse(played.out).scores], [0, end.scores]);
      assert.ok(played.log.includes(`checksum ${end.checksum}`), played.log);
    });
  }

  it("hold the keyboard's votes", async (t) => {
    const folder = tempFolder(t);
    const terminal = await startTerminal(t, [
      "--view",
      "terminal",
      "--bind",
      "127.0.0.1",
      "--port",
      0,
      "--round-seconds",
      2,
      "--record",
      folder,
    ]);
    await terminal.shows(/Enter start/);
    await terminal.key("Enter");
    await until(async () => (await terminal.key("Up"), /Time!/.test(await terminal.text())));
    assert.match(fs.readFileSync(onlyFile(folder), "utf8"), /"up":1/);
    assert.match((await replay(t, onlyFile(folder))).log, /The tallies give the same round/);
  });

  it("stop on a full disk while the game goes on, and play up to the cut", async (t) => {
    const folder = tempFolder(t);
    const game = await startGame(t, ["--bots", 3, "--auto", "--rounds", 1, "--round-seconds", 3, "--record", folder], {
      limits: "ulimit -f 20",
    });
    assert.deepEqual([await game.exited, JSON.parse(game.out).ticks], [0, 180]);
    assert.match(game.log, /Recording stopped/);
    const played = await replay(t, onlyFile(folder));
    assert.match(played.log, /was cut short after line \d+/);
    assert.deepEqual([played.code, JSON.parse(played.out).cut_short], [0, true]);
  });

  it("report a mismatch under the same rules, and are only shown under others", async (t) => {
    const cheat = (text) => text.replace(/"scores":\[\d+\]/, '"scores":[99]');
    assertFails(await replay(t, altered(t, "coop.jsonl", cheat)), /Mismatch/);
    const older = await replay(
      t,
      altered(t, "coop.jsonl", (text) => cheat(text).replace(/"rules":\d+/, '"rules":0')),
    );
    assert.deepEqual([older.code, JSON.parse(older.out).scores], [0, [99]]);
    assert.equal(JSON.parse(older.out).checked, false);
    assertFails(
      await replay(
        t,
        altered(t, "coop.jsonl", (text) => cheat(text).replace(/"rules":\d+,/, "")),
      ),
      /line 1: rules must be given/,
    );
    assertFails(
      await replay(
        t,
        altered(t, "coop.jsonl", (text) => text.replace('"format":1', '"format":9')),
      ),
      /line 1: Its format is 9/,
    );
  });

  it("pause, seek and change speed", async (t) => {
    const terminal = await startTerminal(t, ["replay", `${KEPT}/grid.jsonl`, "--view", "terminal"]);
    await terminal.shows(/Replay · 1×/);
    await terminal.key("p", "Left", "Left");
    await terminal.shows(/0:06[^]*paused/);
    await terminal.key("Right");
    await terminal.shows(/0:01[^]*paused/);
    await terminal.key("Up", "Up", "p");
    await terminal.shows(/Time![^]*4×/);
  });
});

describe("the daily run", { concurrency: 3 }, () => {
  it("starts on a press, is saved, confirmed by the server and replayed", async (t) => {
    const [server, folder] = [await startServer(t), tempFolder(t)];
    const terminal = await startTerminal(t, [
      "daily",
      "--view",
      "terminal",
      "--submit",
      server.url,
      "--record",
      folder,
    ]);
    await terminal.shows(/Space starts/);
    await terminal.key("Space");
    await until(async () => !/Space starts/.test(await terminal.text()));
    await terminal.key("Up");
    const [, score] = (await terminal.shows(/Game over[^]*The server confirms a score of \d+/)).match(/score of (\d+)/);
    const saved = JSON.parse(fs.readFileSync(onlyFile(folder), "utf8"));
    assert.deepEqual(Object.keys(saved), ["date", "log"]);
    assert.match(saved.log, /^0*10+$/);
    assert.deepEqual(JSON.parse((await replay(t, onlyFile(folder))).out).scores, [Number(score)]);
  });

  it("plays in the window, where a held Space does not start a second run", async (t) => {
    const [screen, folder] = [await startScreen(t), tempFolder(t)];
    const daily = start(t, "crowdsnake", ["daily", "--record", folder], { env: screen.env });
    await screen.focus();
    await screen.tool("xdotool", "keydown", "space");
    await daily.logs(/Saved as/);
    await programs.sleep(3500);
    await untilEqual(() => JSON.parse(fs.readFileSync(onlyFile(folder), "utf8")).log, "@".repeat(64), 0);
  });

  it("gets the score that its log really earns", async (t) => {
    const { url } = await startServer(t);
    const { date, log } = JSON.parse(fs.readFileSync(`${KEPT}/daily.json`, "utf8"));
    const check = (changed) => post(`${url}daily`, JSON.stringify({ date, log: changed, score: 999 }));
    const honest = (await check(log)).json;
    assert.deepEqual(honest, { type: "daily", date, score: 3, ticks: log.length });

    const missedTurn = log.replace(/[^0]/, "0");
    const real = JSON.parse(
      (
        await replay(
          t,
          altered(t, "daily.json", (text) => text.replace(log, missedTurn)),
        )
      ).out,
    ).scores[0];
    assert.ok(real < honest.score);
    assert.equal((await check(missedTurn)).json.score, real);

    const bad = await check("000P");
    assert.deepEqual([bad.status, bad.json[0].code], [400, "bad_log"]);
    assert.match(bad.json[0].message, /position 3/);
    const hour = "1000400020008000".repeat(6750);
    assert.deepEqual([(await check(hour)).json.ticks, (await check(`${hour}0`)).status], [108000, 413]);
  });
});
