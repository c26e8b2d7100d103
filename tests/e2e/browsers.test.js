// The main uses of the pad, the remote and the stage, in each browser engine.
const assert = require("node:assert/strict");
const { describe, it } = require("node:test");
const programs = require("./support/programs.js");
const { slow, sleep, until, untilEqual, freePort, startServer, startGame, remoteLink } = programs;
const { join, watch, remote } = require("./support/sockets.js");
const { startForwarder } = require("./support/middlemen.js");
const { hostLink } = require("./support/hosted.js");
const { untilMatch } = require("./support/screens.js");
const { openIn, LAPTOP } = require("./support/browsers.js");

async function setUp(t) {
  const game = await startGame(t);
  const network = await startForwarder(t, game.port);
  return { game, network, url: `http://127.0.0.1:${network.port}/` };
}

// Runs in the page.
function isBoardDrawn() {
  const canvas = document.getElementById("board");
  const [, , blue] = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
  const blueOfField = 39;
  return blue === blueOfField;
}

// Runs in the page. Nothing else on it is pure white.
function isQrCodeDrawn() {
  const canvas = document.getElementById("stage");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).includes(0xffffffff);
}

for (const [engine, options] of [
  ["Chromium", {}],
  ["Firefox", slow],
  ["WebKitGTK", slow],
]) {
  describe(engine, options, () => {
    it("runs the pad: slides, a diagonal, a cheer, the board, a reload, silence and HTTP", async (t) => {
      const { game, network, url } = await setUp(t);
      const watcher = await watch(t, game.url);
      const pad = await openIn(t, engine, url);
      await pad.says(/Otter 1\s+Connected(?! \()[^]*Try it/);
      await pad.hold("Left");
      await untilEqual(watcher.votes, { left: 1 });
      await pad.slideTo("Cheer");
      await pad.slideTo("Right");
      await untilEqual(watcher.votes, { right: 1 });
      await pad.slideTo("Up right");
      await untilEqual(watcher.votes, { up_right: 1 });
      await pad.says(/↗ Up right/);
      await pad.lift();
      await untilEqual(watcher.votes, {});
      assert.ok(watcher.all("tally").every((tally) => tally.teams[0].action === 0));
      await pad.tap("Cheer");
      await watcher.sees("tally", (tally) => tally.teams[0].action === 1);

      await pad.tap("Board");
      await untilEqual(() => pad.evaluate(`(${isBoardDrawn})()`), true);
      await pad.goto(url);
      await pad.says(/Otter 1\s+Connected/);
      await untilEqual(() => pad.evaluate(`(${isBoardDrawn})()`), true);
      await pad.tap("Board");

      network.silence();
      await pad.hold("Down");
      await pad.says(/Connecting/, 6);
      network.websockets = "refuse";
      network.restore();
      await untilEqual(() => [watcher.players(), watcher.votes()], [[1], { down: 1 }], 10);
      await pad.says(/Otter 1\s+Connected \(slow line\)/);
      await pad.lift();
      await untilEqual(watcher.votes, {}, 6);
    });

    it("runs the remote: a round, a removal and its undo, silence and HTTP", async (t) => {
      const { game, network, url } = await setUp(t);
      const link = await remoteLink(t);
      const [truth, player] = [await remote(t, link), await join(t, game.url)];
      const phone = await openIn(t, engine, link.replace(game.url, url));
      await phone.says(/^Lobby\s+1 player/);
      await phone.tap("Take sides");
      await phone.tap("Start");
      await phone.tap("Pause");
      await phone.says(/^Paused 0 : 0/);
      await phone.tap("Reset");
      await phone.tap("Give up");
      await phone.says(/^Lobby/);
      await phone.tap("Remove player 1");
      assert.equal(await player.closed(), 4403);
      await phone.tap("Undo");
      await truth.sees("room", (room) => room.removed === 0);

      network.silence();
      await phone.says(/No answer from the game/, 6);
      network.websockets = "refuse";
      network.restore();
      await phone.tap("Lock");
      await truth.sees("room", (room) => room.locked);
      await phone.says(/Unlock/);
    });

    it(
      "hosts a round from a host link, for a pad that scans the stage, and comes back from a reload",
      slow,
      async (t) => {
        const server = await startServer(t);
        const [, fragment] = (await hostLink(t)).split("#");
        const stage = await openIn(t, engine, `${server.url}host#${fragment}`, LAPTOP);
        const picture = () => stage.evaluate(`document.getElementById("picture").getAttribute("aria-label")`);
        const use = async (name) => {
          await stage.pointer([20, 40].map((x) => ({ type: "pointerMove", x, y: 20 })));
          await stage.tap(name);
        };
        await stage.tap("Open a room");
        const joinUrl = await until(stage.qr);
        assert.match(joinUrl, new RegExp(`^${server.url}r/\\w{6}/$`));
        assert.equal(await stage.evaluate("location.href"), `${joinUrl}host`);

        const watcher = await watch(t, joinUrl);
        const pad = await openIn(t, "Chromium", joinUrl);
        await pad.says(/Otter 1/);
        await use("Stay alive");
        await use("Start");
        await pad.says(/Go!/);
        await pad.hold("Up");
        await untilEqual(watcher.votes, { up: 1 });
        await pad.says(/Round over/);
        await untilMatch(picture, /results/);

        await stage.goto(`${joinUrl}host`);
        await untilMatch(picture, /results|lobby/);
        await use("Lock");
        await watcher.sees("world", (world) => world.locked && world.mode === "classic");
      },
    );
  });
}

describe("Firefox, which delays WebSockets that keep failing,", slow, () => {
  it("has the watch page back within 5 s of a 75 s outage", async (t) => {
    const args = ["--port", await freePort()];
    const game = await startGame(t, args);
    const screen = await openIn(t, "Firefox", `${game.url}watch`);
    const showsLobby = () => screen.evaluate(`(${isQrCodeDrawn})()`);
    await untilEqual(showsLobby, true);
    await game.stop();
    await sleep(75000);
    assert.equal(await showsLobby(), false);
    await startGame(t, args);
    await untilEqual(showsLobby, true, 5);
  });
});
