const assert = require("node:assert/strict");
const { describe, it, before, after } = require("node:test");
const {
  sleep,
  until,
  untilEqual,
  undo,
  tempFolder,
  freePort,
  startServer,
  startGame,
  remoteLink,
} = require("./support/programs.js");
const { open, join, display, remote } = require("./support/sockets.js");
const { untilMatch, readQr, launchBrowser, openLaptop } = require("./support/screens.js");
const { startForwarder } = require("./support/middlemen.js");

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

// Small, since the machine draws it in software. It notes what each frame has on its canvas.
async function openScreen(t, url) {
  const screen = await openLaptop(t, browser);
  await screen.page.setViewportSize({ width: 480, height: 270 });
  await screen.page.addInitScript(() => {
    const pen = CanvasRenderingContext2D.prototype;
    const spy = (method, note) => {
      const original = pen[method];
      pen[method] = function (...args) {
        note(...args);
        return original.apply(this, args);
      };
    };
    window.drawn = { words: [], allWords: new Set(), pictures: 0 };
    spy("clearRect", () => (window.drawn.words = []));
    spy("fillText", (text) => window.drawn.allWords.add(text) && window.drawn.words.push(text));
    spy("drawImage", () => window.drawn.pictures++);
  });
  await screen.page.goto(url);
  const picture = `${tempFolder(t)}/watch.png`;
  screen.qr = async () => {
    await screen.page.screenshot({ path: picture });
    return readQr(picture);
  };
  screen.words = () => screen.page.evaluate(() => window.drawn.words.join("\n"));
  screen.shows = (pattern, seconds) => untilMatch(screen.words, pattern, seconds);
  screen.everShowed = () => screen.page.evaluate(() => [...window.drawn.allWords].join("\n"));
  screen.assertCodeNeverShowed = async () => {
    await screen.shows(/0 players/);
    await sleep(1000);
    assert.equal(await screen.page.evaluate(() => window.drawn.pictures), 0);
    assert.doesNotMatch(await screen.everShowed(), /Scan to play|127\.0\.0\.1/);
  };
  return screen;
}

describe("the watch page", { concurrency: 3 }, () => {
  it("invites nobody into a locked room", async (t) => {
    const game = await startGame(t);
    const screen = await openScreen(t, `${game.url}watch`);
    await screen.shows(/Scan to play/);
    (await remote(t, await remoteLink(t))).command("lock");
    await screen.shows(/^(?![^]*Scan to play)[^]*The room is locked/);
  });

  it("keeps the code hidden across a reload, until it is shown", async (t) => {
    const game = await startGame(t);
    const screen = await openScreen(t, `${game.url}watch`);
    await untilEqual(screen.qr, game.url);
    await screen.page.keyboard.press("c");
    await screen.page.reload();
    await screen.assertCodeNeverShowed();
    await screen.page.keyboard.press("c");
    await screen.page.reload();
    await untilEqual(screen.qr, game.url);
  });

  it("starts with the code hidden on request", async (t) => {
    const game = await startGame(t);
    const screen = await openScreen(t, `${game.url}watch?hide`);
    await screen.assertCodeNeverShowed();
    await screen.page.keyboard.press("c");
    await untilEqual(screen.qr, game.url);
  });

  it("does not say to scan a code that the host has hidden", async (t) => {
    const server = await startServer(t);
    const host = await display(t, server.url);
    const timer = setInterval(host.show, 100, { phase: "lobby", join_hidden: true });
    undo(t, () => clearInterval(timer));
    await (await openScreen(t, `${server.url}watch`)).assertCodeNeverShowed();
  });

  it("takes a frozen round down within 3 s of the network's silence, and comes back", async (t) => {
    const game = await startGame(t);
    const network = await startForwarder(t, game.port);
    const screen = await openScreen(t, `${network.url}watch`);
    await screen.shows(/0 players/);
    network.silence();
    // The page takes 3 s at most. The rest is for a busy machine.
    await screen.shows(/^Reconnecting$/, 5);
    network.restore();
    await screen.shows(/0 players/);
  });

  it("takes a frozen round down when the game hangs", async (t) => {
    const server = await startServer(t);
    const game = await startGame(t, ["--connect", server.url]);
    const screen = await openScreen(t, `${server.url}watch`);
    await screen.shows(/0 players/);
    game.signal("SIGSTOP");
    await screen.shows(/^Waiting for the game$/, 5);
    game.signal("SIGCONT");
    await screen.shows(/0 players/);
  });

  it("does not deny a room that was just there, while its server restarts", async (t) => {
    const args = ["--port", await freePort()];
    const server = await startServer(t, args);
    const room = `${server.url}r/K7M2XP/`;
    await display(t, room);
    const screen = await openScreen(t, `${room}watch`);
    await screen.shows(/Waiting for the game/);
    await server.stop();
    await startServer(t, args);
    await sleep(3000);
    await display(t, room);
    await screen.shows(/Waiting for the game/);
    assert.doesNotMatch(await screen.everShowed(), /No such room/);
  });

  it("shows the game where WebSockets are blocked", async (t) => {
    const game = await startGame(t);
    const network = await startForwarder(t, game.port, { websockets: "refuse" });
    const screen = await openScreen(t, `${network.url}watch`);
    await screen.shows(/0 players/, 10);
    await join(t, game.url);
    await screen.shows(/1 player/);
  });

  it("keeps its place on a full server across a reload", async (t) => {
    const server = await startServer(t, ["--max-players", 1]);
    await display(t, server.url);
    const screen = await openScreen(t, `${server.url}watch`);
    await screen.shows(/Waiting for the game/);
    await screen.page.goto(`${server.url}healthz`);
    for (const path of ["ws/play", "ws/watch"]) {
      const rival = open(t, `${server.url}${path}`);
      await until(() => rival.end || rival.messages.length > 0);
    }
    await screen.page.goBack();
    await screen.shows(/Waiting for the game/, 10);
  });
});
