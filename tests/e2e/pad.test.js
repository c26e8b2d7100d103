const assert = require("node:assert/strict");
const { describe, it, before, after } = require("node:test");
const { sleep, until, untilEqual, freePort, startServer, startGame } = require("./support/programs.js");
const { join, watch, display } = require("./support/sockets.js");
const { launchBrowser, openPhone, openTab } = require("./support/screens.js");
const { startForwarder } = require("./support/middlemen.js");

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

// A pad on plain http:// under a name that is not localhost, behind a forwarder, in a room with a display.
async function setUp(t, { line: settings, serverArgs = [], ...phoneOptions } = {}) {
  const server = await startServer(t, serverArgs);
  const host = await display(t, server.url);
  host.show({ phase: "lobby" });
  const line = await startForwarder(t, server.port, settings);
  const pad = await openPhone(t, browser, line.url, phoneOptions);
  await pad.says(/Connected/);
  return { server, host, line, pad };
}

const setHidden = (pad, hidden) =>
  pad.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

describe("the pad's buttons", { concurrency: 2 }, () => {
  it("follow a sliding thumb, make a diagonal of two, and show the vote", async (t) => {
    const { host, pad } = await setUp(t);
    assert.equal(await pad.page.evaluate(() => isSecureContext), false);
    await pad.hold("Up");
    await untilEqual(host.votes, { up: 1 });
    await pad.touch("touchMove", await pad.centre("Left"));
    await untilEqual(host.votes, { left: 1 });
    await pad.touch("touchStart", await pad.centre("Left"), await pad.centre("Down", 1));
    await untilEqual(host.votes, { down_left: 1 });
    await pad.says(/Player #1[^]*↙ down left/);
    await sleep(500);
    await pad.touch("touchEnd");
    await untilEqual(host.votes, {}, 5);
    await pad.tap("Cheer");
    await host.sees("tally", (tally) => tally.teams[0].action === 1);
  });

  it("take a swipe for its direction, wherever it starts, and never zoom, select or scroll", async (t) => {
    const { host, pad } = await setUp(t);
    const { x, y } = await pad.centre("Up");
    const timestamp = Date.now() / 1000;
    for (const [type, touchPoints] of [
      ["touchStart", [{ x, y: y - 60 }]],
      ["touchMove", [{ x, y: y + 20 }]],
      ["touchEnd", []],
    ]) {
      await pad.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
    await untilEqual(host.votes, { down: 1 });

    await pad.devtools.send("Input.synthesizeTapGesture", { x, y, tapCount: 2, gestureSourceType: "touch" });
    await pad.devtools.send("Input.synthesizeTapGesture", {
      ...(await pad.centre("Cheer")),
      duration: 900,
      gestureSourceType: "touch",
    });
    await pad.devtools.send("Input.synthesizePinchGesture", { x, y, scaleFactor: 2, gestureSourceType: "touch" });
    assert.deepEqual(await pad.page.evaluate(() => [visualViewport.scale, String(getSelection()), scrollY]), [
      1,
      "",
      0,
    ]);
  });

  it("repeat a held vote, and release it when the page is hidden", async (t) => {
    const { host, pad } = await setUp(t);
    await pad.hold("Right");
    await untilEqual(host.votes, { right: 1 });
    host.messages.length = 0;
    await sleep(9000);
    assert.deepEqual(host.all("tally"), []);
    await setHidden(pad, true);
    await untilEqual(host.votes, {}, 5);
  });

  it("take keys by their place, leave shortcuts to the browser, and read a gamepad", async (t) => {
    const { host, pad } = await setUp(t);
    const press = (init) =>
      pad.page.evaluate(
        (event) =>
          !document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...event })),
        init,
      );
    assert.equal(await press({ code: "KeyS", key: "s", ctrlKey: true }), false);
    assert.equal(await press({ code: "KeyW", key: "z" }), true);
    await pad.page.keyboard.down("ArrowRight");
    await untilEqual(host.votes, { up_right: 1 });
    assert.ok(host.all("tally").every((tally) => tally.teams[0].votes.down === 0));

    await pad.page.evaluate(() => {
      dispatchEvent(new Event("blur"));
      navigator.getGamepads = () => [null, { axes: [-1, 0], buttons: [{ pressed: true }] }];
      dispatchEvent(new Event("gamepadconnected"));
    });
    await host.sees("tally", ({ teams: [team] }) => team.votes.left === 1 && team.action === 1);
  });

  it("are whole, named and at least 48 px on any phone, with large text and the board too", async (t) => {
    const { pad } = await setUp(t);
    await pad.devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await pad.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 20, left: 30 } });
    for (const toggle of [null, "Board", "Enter a room code"]) {
      if (toggle) await pad.page.getByRole("button", { name: toggle }).click();
      for (const [width, height] of [
        [320, 480],
        [568, 300],
        [430, 932],
        [1024, 768],
      ]) {
        await pad.page.setViewportSize({ width, height });
        for (const button of await pad.page.getByRole("button").all()) {
          const box = await button.boundingBox();
          const fits =
            Math.min(box.width, box.height) >= 48 &&
            box.x >= 30 &&
            box.y >= 20 &&
            box.x + box.width <= width &&
            box.y + box.height <= height;
          assert.ok(
            fits,
            `${await button.evaluate((element) => element.outerHTML)} at ${JSON.stringify(box)} in ${width}×${height}`,
          );
        }
        assert.deepEqual(
          await pad.page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
          [width, height],
        );
      }
    }
  });

  it("work for a screen reader, which hears team, phase and verdict", async (t) => {
    const { server, host, pad } = await setUp(t);
    await pad.page.getByRole("button", { name: "Down" }).evaluate((button) => button.click());
    await untilEqual(host.votes, { down: 1 });
    await join(t, server.url);
    host.send({ type: "teams", count: 2 });
    host.show({ mode: "teams", seconds_left: 75, snakes: [{ score: 3 }, { team: 1, score: 5 }] });
    await pad.says(/● 3\s+◆ 5\s+1:1\d/);
    host.show({ mode: "teams", phase: "results", snakes: [{ score: 6 }, { team: 1, score: 5 }] });
    await untilEqual(() => pad.page.locator("[aria-live]").allInnerTexts(), ["● Sun #1", "Connected", "You won!"]);
  });
});

describe("the pad's line", { concurrency: 2 }, () => {
  it("loads nothing but its one page, and the board only on request", async (t) => {
    const game = await startGame(t);
    const pad = await openPhone(t, browser);
    const fetched = [];
    pad.page.on("request", (request) => fetched.push(request.url()));
    await pad.page.goto(game.url);
    await pad.says(/Connected/);
    assert.deepEqual(fetched, [game.url]);

    await pad.page.getByRole("button", { name: "Board" }).click();
    const showsSnake = (canvas) =>
      canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height)
        .data.some((green, at, all) => at % 4 === 1 && green === 245 && all[at - 1] === 140);
    await until(() => pad.page.locator("canvas").evaluate(showsSnake));
    assert.deepEqual(fetched, [game.url, `${game.url}board.js`]);
    await pad.says(/Player #1/);
  });

  it("is the same player after a reload and after Back", async (t) => {
    const { host, line, pad } = await setUp(t);
    const checkSamePlayer = async (button, votes) => {
      await pad.says(/Player #1[^]*Connected/);
      await pad.tap(button);
      await untilEqual(() => [host.players(), host.votes()], [[1], votes]);
    };
    await pad.page.reload();
    await checkSamePlayer("Up", { up: 1 });
    await pad.page.goto(`${line.url}healthz`);
    await untilEqual(host.players, [0]);
    await pad.page.goBack();
    await checkSamePlayer("Left", { left: 1 });
  });

  it("connects afresh when a phone wakes up with a dead socket", async (t) => {
    const { host, line, pad } = await setUp(t);
    await setHidden(pad, true);
    line.freeze();
    await setHidden(pad, false);
    await pad.hold("Down");
    await untilEqual(() => [host.players(), host.votes()], [[1], { down: 1 }], 10);
  });

  for (const websockets of ["pass", "refuse"]) {
    it(`lets the newer of two tabs play, and the older take over (WebSockets ${websockets})`, async (t) => {
      const { host, line, pad: older } = await setUp(t, { line: { websockets } });
      const newer = await openTab(t, older.context, line.url);
      await older.says(/Open in another tab/);
      await sleep(2500);
      await newer.says(/Player #1[^]*Connected/, 1);
      await older.page.getByRole("button", { name: "Play here" }).click();
      await newer.says(/Open in another tab/);
      await older.says(/Player #1[^]*Connected/);
      assert.ok(host.all("tally").every((tally) => tally.teams[0].players <= 1));
    });
  }

  for (const websockets of ["refuse", "hang", "mute"]) {
    it(`votes over HTTP, and loses no tap on a slow line, where WebSockets ${websockets}`, async (t) => {
      const { host, line, pad } = await setUp(t, { line: { websockets } });
      await pad.says(/slow line/);
      line.lag = 1000;
      await pad.tap("Up");
      await pad.tap("Left");
      await untilEqual(() => [host.players(), host.votes()], [[1], { left: 1 }]);
      await untilEqual(host.votes, {}, 7);
    });
  }

  it("goes back to a WebSocket within about a minute", async (t) => {
    const server = await startServer(t);
    const line = await startForwarder(t, server.port, { websockets: "refuse" });
    const pad = await openPhone(t, browser);
    await pad.page.clock.install();
    await pad.page.goto(line.url);
    const [, number] = await pad.says(/(#\d+)[^]*slow line/);
    line.websockets = "pass";
    await pad.page.clock.fastForward(71000);
    await pad.says(new RegExp(`${number}\\s+Connected\\s*\n`));
    await untilEqual((await watch(t, server.url)).players, [1]);
  });

  it("returns untouched, still holding its vote, when the whole game is killed and started again", async (t) => {
    const args = ["--port", await freePort(), "--mode", "teams"];
    const keyOnDisk = { env: { CROWDSNAKE_KEY: undefined } };
    const game = await startGame(t, args, keyOnDisk);
    await (await join(t, game.url)).sees("welcome", (welcome) => welcome.teams === 2);
    const pad = await openPhone(t, browser, game.url);
    await pad.says(/◆ Ice/);
    await pad.hold("Left");
    await game.stop("SIGKILL");
    await pad.says(/Connecting/);
    await startGame(t, args, keyOnDisk);
    const watcher = await watch(t, game.url);
    await untilEqual(() => watcher.votes(1), { left: 1 });
    await pad.says(/◆ Ice #1\s+Connected(?! \()/);
  });

  it("says what to do when the room waits, is locked or full, or has removed the player", async (t) => {
    const { server, host, line, pad } = await setUp(t, { serverArgs: ["--max-players", 2] });
    host.command("lock");
    await host.sees("room", (room) => room.locked);
    const latecomer = await openPhone(t, browser, line.url);
    await latecomer.says(/The room is locked\s+Keep this page open/);
    const filler = await watch(t, server.url);
    host.command("unlock");
    await latecomer.says(/The game is full/);
    filler.socket.close();
    await latecomer.says(/Player #2/);

    host.command("remove", { client: 1 });
    await pad.says(/You were removed\s+Ask the host/);
    host.socket.close();
    await latecomer.says(/Waiting for the game/);
  });

  it("takes a room code on the front page, as people type it, and says when it is wrong", async (t) => {
    const server = await startServer(t);
    const host = await display(t, `${server.url}r/K7M2XP/`);
    const pad = await openPhone(t, browser, server.url);
    const enter = async (code) => {
      await pad.page.getByRole("textbox", { name: "Room code" }).pressSequentially(code);
      await pad.page.getByRole("button", { name: "Join" }).click();
    };
    await enter("wasd77");
    await pad.says(/No such room\s+Check the code/);
    await enter(" k7m-2xp");
    await untilEqual(host.players, [1]);
  });
});
