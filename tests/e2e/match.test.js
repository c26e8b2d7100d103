// Matches in the game: from the command line, the remote and a clicker, and across a crash.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { describe, it } = require("node:test");
const {
  untilEqual,
  tempFolder,
  freePort,
  run,
  startGame,
  remoteLink,
  assertFails,
  blockFrom,
} = require("./support/programs.js");
const { join, watch, remote } = require("./support/sockets.js");
const { startScreen, startTerminal } = require("./support/screens.js");

function matchFile(t, text, name = "cup") {
  const file = `${tempFolder(t)}/${name}.toml`;
  fs.writeFileSync(file, text);
  return file;
}

const linesOf = (program) => program.out.trim().split("\n").map(JSON.parse);

describe("a match", { concurrency: 2 }, () => {
  it("runs by itself, prints its standings and exits", async (t) => {
    const file = matchFile(t, 'teams = 3\n[[round]]\nmode = "teams"\nseconds = 1\n');
    const game = await startGame(t, ["--match", file, "--auto", "--teams", 4]);
    assert.equal((await join(t, game.url)).teams, 4);
    assert.equal(await game.exited, 0);
    const [result, standings, ...more] = linesOf(game);
    assert.equal(result.ticks, 60);
    assert.deepEqual([standings, more], [{ type: "standings", points: [0, 0, 0, 0], winner: null }, []]);
  });

  it("is named after its file in any letters, and never as a built-in one", async (t) => {
    for (const [file, name] of [
      ["Größe 蛇", "Größe 蛇"],
      ["я".repeat(30), "я".repeat(24)],
      ["party", "party.toml"],
    ]) {
      const game = await startGame(t, ["--match", matchFile(t, '[[round]]\nmode = "teams"\n', file)]);
      assert.equal((await (await watch(t, game.url)).sees("world")).match.name, name);
    }
  });

  it("publishes the language of --language as people spell it, and refuses one that it lacks", async (t) => {
    const game = await startGame(t, ["--language", "pt_BR"]);
    assert.equal((await (await watch(t, game.url)).sees("world")).choices.language, "pt");
    const refused = await run(t, "crowdsnake", ["--view", "none", "--language", "Klingon"]);
    assert.equal(refused.code, 2);
    assert.match(refused.log, /'Klingon' is not one of ar\|de\|en/);
  });

  it("keeps its standings when the game is killed, and a round that was ended replays", async (t) => {
    const replays = tempFolder(t);
    const file = matchFile(t, '[[round]]\nmode = "teams"\nworth = 3\n[[round]]\nmode = "teams"\n');
    const args = ["--match", file, "--port", await freePort(), "--bots", 20, "--seed", 1, "--record", replays];
    const game = await startGame(t, args);
    const [host, watcher] = [await remote(t, await remoteLink(t)), await watch(t, game.url)];
    host.command("next");
    await watcher.sees("world", ({ match }) => match.card === "title");
    host.command("next");
    await watcher.sees("world", ({ snakes }) => snakes.some(({ score }) => score > 0), 60);
    host.command("end");
    const { match, snakes } = await watcher.sees("world", ({ phase }) => phase === "results");
    assert.deepEqual(
      match.points,
      snakes.map(({ score }) => 3 * score),
    );
    await game.stop("SIGKILL");

    const replay = await run(t, "crowdsnake", ["replay", `${replays}/${fs.readdirSync(replays)[0]}`, "--view", "none"]);
    assert.equal(replay.code, 0, replay.log);
    assert.equal(linesOf(replay)[0].ended_early, true);

    const again = await startGame(t, args);
    const { match: kept } = await (await watch(t, again.url)).sees("world");
    assert.deepEqual([kept.id, kept.round, kept.points], [match.id, 2, match.points]);
  });

  it("is refused with its file's line and cause before anything starts", async (t) => {
    const start = (match) =>
      run(t, "crowdsnake", ["--view", "none", "--bind", "127.0.0.1", "--port", 0, "--match", match]);
    const wrong = await start(matchFile(t, '[[round]]\nmode = "teams"\nsecs = 5\n'));
    assertFails(wrong, /cup\.toml, line 3: A round has no key 'secs'/);
    assert.doesNotMatch(wrong.log, /Listening/);
    assertFails(await start("openr"), /'openr' is not one of free\|opener\|class\|party/);
    assertFails(await start(tempFolder(t)), /no file that can be read/);
  });

  it("is run by a clicker, which never plays or leaves full screen", async (t) => {
    const screen = await startScreen(t, "960x540");
    const file = matchFile(t, blockFrom("docs/matches.md", "toml"));
    const game = await startGame(t, ["--view", "window", "--match", file], { env: screen.env });
    const watcher = await watch(t, game.url);
    const press = async (keys, fits) => (await screen.key(...keys), watcher.sees("world", fits));
    await screen.focus();
    await screen.key("F5", "j");
    const codes = [0, 1, 2, 3].map((team) => `${game.url}?team=${team}`);
    await untilEqual(async () => (await screen.qr()).split("\n").sort(), codes);

    await press(["Escape", "Next"], ({ match }) => match.card === "title");
    await press(["Escape", "Prior", "Right"], ({ phase }) => phase === "countdown");
    await press(["Right", "Left", "period"], ({ phase }) => phase === "paused");
    await press(["End"], ({ phase }) => phase === "results");
    assert.equal(await screen.windowSize(), "960x540");
    assert.ok(!watcher.all("world").some(({ desk }) => desk));
  });

  it("is left with O only once Enter has said yes, if it has begun", async (t) => {
    const terminal = await startTerminal(t, ["--view", "terminal", "--bind", "127.0.0.1", "--port", 0]);
    await terminal.shows(/Enter start/);
    await terminal.key("o");
    await terminal.shows(/Opener · 2 teams/);
    await terminal.key("Enter", "Enter", "End");
    await terminal.shows(/Enter: Next round/);
    await terminal.key("r");
    for (const [answer, lobby] of [
      ["o", /Opener · 2 teams/],
      ["NPage", /Opener · 2 teams/],
      ["Enter", /Class · 4 teams/],
    ]) {
      await terminal.key("o");
      await terminal.shows(/Leave “Opener”\?/);
      await terminal.key(answer);
      await terminal.shows(lobby);
    }
  });
});
