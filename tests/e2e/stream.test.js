// A streamer's game, which reads a mock of Twitch's chat by itself.
// With CROWDSNAKE_PICTURES=FOLDER, the stage's dialog and the overlay are saved there.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { describe, it } = require("node:test");
const programs = require("./support/programs.js");
const { KEY, RELEASE_BIN, slow, until, untilEqual, undo, tempFolder, freePort, startServer, startGame } = programs;
const { join, watch, remote, display } = require("./support/sockets.js");
const { openRoom, stage } = require("./support/hosted.js");
const { launchBrowser, openLaptop } = require("./support/screens.js");
const { spyOnCanvases, textsOn } = require("./support/canvas-spy.js");
const { SUSPENDED, startMockChat } = require("./support/mock-chat.js");

const PICTURES = process.env.CROWDSNAKE_PICTURES;
const isReading = ({ chat }) => chat?.state === "reading";

async function startStream(t, args, options) {
  const mock = await startMockChat(t);
  const game = await startGame(t, ["--chat", "twitch.tv/Snake", "--irc", mock.url, ...args], options);
  const watcher = await watch(t, game.url);
  await watcher.sees("world", isReading);
  return { mock, game, watcher };
}

// The word for the stronger axis of the way to a team's nearest food.
function wordFor({ snakes, food }, team) {
  const [x, y] = (snakes[team] ?? snakes[0]).links[0];
  const ways = food.filter((one) => (one.team ?? team) === team).map(({ at }) => [at[0] - x, at[1] - y]);
  const [across, down] = ways.sort((a, b) => Math.hypot(...a) - Math.hypot(...b))[0] ?? [1, 0];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

// Three in five pick Ice. Each viewer types every two seconds: Ice's the way to their food, and Sun's mostly talk.
async function playMatch(t, viewers, args, seconds) {
  const { mock, game, watcher } = await startStream(t, args, { bin: RELEASE_BIN });
  const teamOf = (viewer) => (viewer % 5 < 3 ? 1 : 0);
  for (let viewer = 0; viewer < viewers; viewer++) mock.say(viewer, teamOf(viewer) ? "ice" : "!join Sun");
  await untilEqual(watcher.players, [viewers * 0.4, viewers * 0.6], 60);
  const host = await remote(t, await programs.remoteLink(t));
  const needsHost = ({ step, seconds_left: left }) => step && step !== "lobby" && typeof left !== "number";
  let turn = 0;
  const typing = setInterval(() => {
    const words = [turn % 60 < 20 ? "up KEKW" : "what's up", wordFor(watcher.latest.world, 1)];
    for (let viewer = turn % 20; viewer < viewers; viewer += 20) mock.say(viewer, words[teamOf(viewer)]);
    if (turn % 10 === 0 && needsHost(watcher.latest.world)) host.command("next");
    turn++;
    watcher.messages.length = 0;
  }, 100);
  undo(t, () => clearInterval(typing));
  const podium = await watcher.sees("world", ({ match, honours }) => match?.card === "podium" && honours, seconds);
  assert.equal(podium.match.winner, 1, JSON.stringify(podium.match));
  assert.deepEqual(
    podium.honours.best.map(({ team }) => team),
    [1, 1, 1],
  );
  assert.doesNotMatch(game.log, /Reconnecting|Cannot/);
  return { watcher, host, podium };
}

describe("--chat", { concurrency: 2 }, () => {
  it("plays the stream's match, in which a chatter picks a team by its name", async (t) => {
    const { mock, watcher } = await startStream(t, []);
    assert.deepEqual([mock.joins, watcher.latest.world.match.name], [["#snake"], "stream"]);
    mock.say(9, "fire");
    await untilEqual(watcher.players, [1, 0]);
    ["Ice", "лід", "team eis KEKW", "ice is cold"].forEach((text, viewer) => mock.say(viewer, text));
    await untilEqual(watcher.players, [1, 3]);
    await watcher.sees("world", ({ seconds_left: left }) => left > 0);
    mock.say(0, "sun");
    await untilEqual(watcher.players, [2, 2]);
  });

  it("grants a first pick in mid-round, and a change in the next lobby", async (t) => {
    const { mock, game, watcher } = await startStream(t, ["--mode", "teams"]);
    const host = await remote(t, await programs.remoteLink(t));
    await join(t, game.url, "?team=1");
    mock.say(1, "up");
    await untilEqual(watcher.players, [1, 1]);
    host.command("start");
    await watcher.sees("world", ({ phase }) => phase === "countdown");
    mock.say(1, "ice");
    await untilEqual(watcher.players, [0, 2]);
    mock.say(1, "sun");
    mock.say(1, "down");
    await untilEqual(() => watcher.votes(1), { down: 1 });
    host.command("reset");
    await untilEqual(watcher.players, [1, 1]);
  });

  it("takes a team match to its podium, and shows chat names only once the host asks", async (t) => {
    const file = `${tempFolder(t)}/short.toml`;
    fs.writeFileSync(file, '[[round]]\nmode = "teams"\nseconds = 10\n');
    const { watcher, host, podium } = await playMatch(t, 200, ["--match", file, "--seed", 1], 60);
    assert.doesNotMatch(JSON.stringify(podium), /viewer_/);
    host.command("chat_names", { value: "on" });
    await watcher.sees("world", ({ honours }) => honours.best.every((best) => /^viewer_\d+$/.test(best.chat_name)));
    host.command("chat_names", { value: "off" });
    await watcher.sees("world", (world) => !JSON.stringify(world).includes("viewer_"));
  });

  it("lets 5,000 viewers play the stream's match to its podium, after which it begins anew", slow, async (t) => {
    const { watcher, podium } = await playMatch(t, 5000, ["--round-seconds", 20, "--seed", 1], 300);
    await watcher.sees("world", ({ match }) => match.id !== podium.match.id && match.card === "title", 60);
    assert.equal(watcher.players()[0], 5000);
  });

  it("says why it cannot read the channel, and goes on trying", async (t) => {
    const mock = await startMockChat(t);
    const { onJoin } = mock;
    mock.onJoin = () => mock.send(SUSPENDED);
    const game = await startGame(t, ["--chat", "snake", "--irc", mock.url]);
    const watcher = await watch(t, game.url);
    await watcher.sees("world", ({ chat }) => chat.state === "no_channel");
    await game.logs(/Cannot read #snake .*suspended/);
    mock.onJoin = onJoin;
    await watcher.sees("world", isReading);
  });
});

describe("a stage's chat", { concurrency: 2 }, () => {
  const answerTo = async (host, value) => {
    const id = host.messages.length;
    host.command("chat", { value, id });
    return (await until(() => host.messages.find((message) => message.id === id))).code ?? "done";
  };

  it("is refused unless the operator allows it, and in a display's room", async (t) => {
    const mock = await startMockChat(t);
    const plain = await startServer(t, ["--irc", mock.url]);
    assert.equal(await answerTo(await stage(t, await openRoom(plain.url, KEY)), "snake"), "no_chat");
    const allowing = await startServer(t, ["--irc", mock.url, "--allow-chat"]);
    assert.equal(await answerTo(await display(t, allowing.url), "snake"), "no_chat");
    assert.equal(mock.socket, undefined);
  });

  it("is only ever a channel of the operator's server, and outlasts a restart", async (t) => {
    const [mock, other] = [await startMockChat(t), await startMockChat(t)];
    const args = ["--port", await freePort(), "--irc", mock.url, "--allow-chat"];
    const server = await startServer(t, args);
    const room = await openRoom(server.url, KEY);
    const host = await stage(t, room);
    for (const value of [other.url, `${other.url}/snake`, "a\r\nJOIN #b", "a,b", "#"]) {
      assert.equal(await answerTo(host, value), "bad_channel", value);
    }
    assert.equal(await answerTo(host, " https://www.twitch.tv/Snake "), "done");
    await host.sees("world", isReading);
    await server.stop("SIGKILL");
    await startServer(t, args);
    const again = await stage(t, room);
    await again.sees("world", isReading);
    mock.say(1, "left");
    await untilEqual(again.votes, { left: 1 });
    assert.equal(await answerTo(again, ""), "done");
    await untilEqual(() => [again.players(), again.latest.world.chat], [[0], undefined]);
    assert.deepEqual([mock.joins, other.socket], [["#snake", "#snake"], undefined]);
  });

  it("is typed into a field, and the overlay then says what to type", async (t) => {
    const [mock, browser] = [await startMockChat(t), await launchBrowser()];
    undo(t, () => browser.close());
    const server = await startServer(t, ["--irc", mock.url, "--allow-chat"]);
    const room = await openRoom(server.url, KEY);
    const host = await openLaptop(t, browser, `${room.url}host#${room.remote_key}`);
    await host.page.locator("#chat:enabled:visible").dispatchEvent("click");
    // These letters are also the stage's keys.
    await host.page.keyboard.type("lock.pwasd");
    await host.page.keyboard.press("Enter");
    await host.says(/Reading the chat of lock\.pwasd\./);
    if (PICTURES) await host.page.screenshot({ path: `${PICTURES}/chat dialog.png` });
    await host.page.close();

    const truth = await remote(t, room.remoteLink);
    assert.equal(truth.latest.room.locked, false);
    truth.command("match", { value: "stream" });
    truth.command("hide");
    const overlay = await openLaptop(t, browser);
    await overlay.page.addInitScript(spyOnCanvases);
    await overlay.page.goto(`${room.url}watch?transparent`);
    const words = async () => (await textsOn(overlay.page, "stage")).map((text) => text.words).join("\n");
    await until(async () =>
      /Type up, down, left or right in the chat[^]*Type your team: Sun · Ice/.test(await words()),
    );
    assert.doesNotMatch(await words(), /Scan/);
    if (PICTURES) await overlay.page.screenshot({ path: `${PICTURES}/overlay.png` });
  });
});
