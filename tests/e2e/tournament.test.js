const assert = require("node:assert/strict");
const fs = require("node:fs");
const { describe, it } = require("node:test");
const zlib = require("node:zlib");
const { until, tempFolder, start, run, isRunning, assertFails } = require("./support/programs.js");
const { startTerminal } = require("./support/screens.js");

const CRASHER = ["--bot", "Crasher", "echo 1; exit 3"];
// It answers once, since a first answer is waited for five times as long.
const HANGER = ["--bot", "Hanger", "echo 1; exec sleep 300"];

async function arena(t, ...args) {
  const result = await run(t, "crowdsnake-bots", ["arena", ...args]);
  assert.equal(result.code, 0, result.log);
  return result;
}

const tournament = async (t, ...args) => JSON.parse((await arena(t, "--json", ...args)).out);
const rowOf = (result, name) => result.table.find((row) => result.bots[row.bot].name === name);

describe("a tournament", { concurrency: 2 }, () => {
  it("ranks all although one bot crashes and one hangs, alike on any number of cores", async (t) => {
    const args = ["--json", "--games", 50, "--round-seconds", 15, "random", "seek", ...CRASHER, ...HANGER];
    const [one, many] = await Promise.all([1, 5].map((jobs) => arena(t, "--jobs", jobs, ...args)));
    assert.equal(one.out, many.out);
    assert.match(one.log, /\d+ of 60 games/);
    assert.match(one.log, /'Hanger' keeps hanging/);

    const result = JSON.parse(one.out);
    assert.deepEqual(
      result.table.map((row) => [result.bots[row.bot].name, row.place, row.games, row.forfeits]),
      [
        ["seek", 1, 30, 0],
        ["random", 2, 30, 0],
        ["Crasher", 3, 30, 30],
        ["Hanger", 3, 30, 30],
      ],
    );
    const waits = result.games.filter((game) => game.sides.some((side) => /in time/.test(side.forfeit)));
    assert.ok(waits.length >= 5 && waits.length < 15, `${waits.length} games waited for the bot that hangs`);
  });

  it("prints a table, and says what is wrong with a bot that never ran", async (t) => {
    const { out } = await arena(t, "--games", 1, "--round-seconds", 15, "seek", "seek", "sek");
    assert.match(out, /^6 games of teams from seed 1: 3 bots in a round robin\n/);
    assert.match(out, /^ +1 +\d+ +\+\/-\d+ +50% +4 .* seek\n +1 .* seek 2\n +3 .* 4 +0\.00 +sek$/m);
    assert.match(out, /'sek' exited with code 127/);
  });

  it("puts eight on one field, and their names into replays that check out", async (t) => {
    const folder = tempFolder(t);
    const bots = [...Array(7).fill("random"), "--bot", "../Zoë <b>", "seek"];
    const options = ["--one-field", "--games", 8, "--round-seconds", 10, "--record", folder];
    const result = await tournament(t, ...options, ...bots);
    assert.equal(rowOf(result, "../Zoë <b>").place, 1);
    assert.deepEqual(fs.readdirSync(folder).sort(), result.games.flatMap((game) => game.replays).sort());
    for (const { sides, replays } of result.games) {
      const lines = fs.readFileSync(`${folder}/${replays[0]}`, "utf8").trim().split("\n");
      assert.deepEqual(
        [JSON.parse(lines[0]).names, JSON.parse(lines.at(-1)).scores],
        [sides.map((side) => result.bots[side.bot].name), sides.map((side) => side.score)],
      );
      assert.match(replays[0], /^[\w-]+_Zo-b[\w-]*\.jsonl$/);
    }
    const played = await run(t, "crowdsnake", ["replay", `${folder}/${result.games[0].replays[0]}`, "--view", "none"]);
    assert.equal(played.code, 0, played.log);
  });

  it("lets a bot that forfeits while ahead lose in its replay and in its film", async (t) => {
    const [replays, report] = [tempFolder(t), tempFolder(t)];
    const quitter = ["--bot", "Quitter", "python3 examples/arena_bot.py | sed -u 400q"];
    const options = ["--games", 1, "--round-seconds", 15, "--record", replays, "--report", report];
    await arena(t, ...options, ...quitter, "--bot", "Troll", "troll");
    const file = `${replays}/${fs.readdirSync(replays)[0]}`;

    const played = await run(t, "crowdsnake", ["replay", file, "--view", "none"]);
    const { scores, forfeits } = JSON.parse(played.out);
    assert.deepEqual([played.code, forfeits, scores[0] > scores[1]], [0, [0], true]);

    const terminal = await startTerminal(t, ["replay", file, "--view", "terminal"]);
    await terminal.shows(/Replay/);
    await terminal.key("Right", "Right", "Right");
    await terminal.shows(/Troll wins[^]*Quitter 0/);

    const [, frames] = fs.readFileSync(`${report}/index.html`, "utf8").match(/"frames":"([^"]+)"/);
    const film = zlib.gunzipSync(Buffer.from(frames, "base64")).toString();
    const [, lastWorld] = JSON.parse(film.trim().split("\n").at(-1));
    assert.deepEqual(lastWorld.outcome.leaders, [1]);
  });

  it("compares scores where a game has one team", async (t) => {
    const options = ["--mode", "machine", "--games", 3, "--round-seconds", 20];
    const result = await tournament(t, ...options, "random", "troll", "seek");
    assert.deepEqual([result.format, result.games.length, rowOf(result, "seek").wins], ["alone", 3, 3]);
  });

  it("ends its bots when it is interrupted, and ranks the games so far", async (t) => {
    const file = `${tempFolder(t)}/pids`;
    const bots = ["seek", "random", `echo $$ >> ${file}; exec sleep 300`];
    const program = start(t, "crowdsnake-bots", ["arena", "--json", "--jobs", 2, "--round-seconds", 1, ...bots]);
    const pids = () => fs.readFileSync(file, "utf8").trim().split("\n");
    await until(() => pids().length === 2);
    assert.equal(await program.stop("SIGINT"), 130);
    assert.equal(JSON.parse(program.out).table.length, 3);
    assert.deepEqual(pids().filter(isRunning), []);
  });

  it("refuses what cannot be played", async (t) => {
    for (const [args, pattern] of [
      [[], /A bot is required/],
      [["--one-field", ...Array(9).fill("seek")], /holds 2 to 8 bots, not 9/],
      [["--one-field", "--mode", "coop", "seek", "seek"], /needs a game with teams/],
      [["--bot", "Ada", "seek", "--bot", "Ada", "random"], /Two bots are called 'Ada'/],
      [["seek", "--bot", "Ada"], /--bot/],
    ])
      assertFails(await run(t, "crowdsnake-bots", ["arena", ...args]), pattern);
  });
});
