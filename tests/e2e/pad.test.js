const assert = require("node:assert/strict");
const { describe, it, before, after } = require("node:test");
const { sleep, until, untilEqual, freePort, tempFolder, startServer, startGame } = require("./support/programs.js");
const { join, watch, display, post } = require("./support/sockets.js");
const { exec, launchBrowser, openPhone, openTab } = require("./support/screens.js");
const { hasColour } = require("./support/canvas-spy.js");
const { startForwarder, startNginx } = require("./support/middlemen.js");

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

// A pad on plain http:// under a name that is not localhost, behind a forwarder, in a room with a display.
async function setUp(t, { network: settings, serverArgs = [], ...phoneOptions } = {}) {
  const server = await startServer(t, serverArgs);
  const host = await display(t, server.url);
  host.show({ phase: "lobby" });
  const network = await startForwarder(t, server.port, settings);
  const pad = await openPhone(t, browser, network.url, phoneOptions);
  await pad.says(/Connected/);
  return { server, host, network, pad };
}

// Touches that the page sees at these times, however slow the machine. A step is milliseconds, a type and points.
async function play(pad, ...steps) {
  const start = Date.now();
  const events = steps.map(([at, type, ...touchPoints]) => ({ type, touchPoints, timestamp: (start + at) / 1000 }));
  await Promise.all(events.map((event) => pad.devtools.send("Input.dispatchTouchEvent", event)));
}

const between = (from, to, share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });

function slide(from, to, milliseconds) {
  const moves = [1, 2, 3, 4, 5, 6].map((step) => [(milliseconds * step) / 6, "touchMove", between(from, to, step / 6)]);
  return [[0, "touchStart", from], ...moves, [milliseconds, "touchEnd"]];
}

// The directions that have counted, once each and in order, when the last of them has lapsed.
async function directionsCounted(host) {
  const all = () =>
    host.all("tally").flatMap(({ teams: [{ votes }] }) => Object.keys(votes).filter((way) => votes[way]));
  await until(() => all().length > 0);
  await untilEqual(host.votes, {});
  const directions = all().filter((way, index, ways) => way !== ways[index - 1]);
  host.messages.length = 0;
  return directions;
}

describe("the pad's buttons", { concurrency: 3 }, () => {
  it("follow a sliding thumb, make a diagonal of two, and show the vote", async (t) => {
    const { host, pad } = await setUp(t);
    assert.equal(await pad.page.evaluate(() => isSecureContext), false);
    await pad.hold("Up");
    await untilEqual(host.votes, { up: 1 });
    await pad.touch("touchMove", await pad.centre("Left"));
    await untilEqual(host.votes, { left: 1 });
    await pad.touch("touchStart", await pad.centre("Left"), await pad.centre("Down", 1));
    await untilEqual(host.votes, { down_left: 1 });
    await pad.says(/Otter 1[^]*↙ Down left/);
    await sleep(500);
    await pad.touch("touchEnd");
    await untilEqual(host.votes, {}, 5);
    await pad.tap("Cheer");
    await host.sees("tally", (tally) => tally.teams[0].action === 1);
  });

  it("vote for what is under the thumb after a quick slide or a drift", async (t) => {
    const { host, pad } = await setUp(t);
    const up = await pad.centre("Up");
    await play(pad, ...slide(up, await pad.centre("Right"), 280));
    const directions = await directionsCounted(host);
    assert.equal(directions.at(-1), "right");
    assert.ok(!directions.some((way) => /down|left/.test(way)), directions.join());
    await play(pad, ...slide(up, { x: up.x, y: up.y + 45 }, 150));
    assert.deepEqual(await directionsCounted(host), ["up"]);
  });

  it("let the diagonal linger when two fingers lift one after the other", async (t) => {
    const { host, pad } = await setUp(t);
    const [up, right] = [await pad.centre("Up"), await pad.centre("Right", 1)];
    await pad.touch("touchStart", up, right);
    await untilEqual(host.votes, { up_right: 1 });
    // From within the page, where no round trip can come between the two.
    await pad.page.evaluate(
      (points) => {
        const target = document.getElementById("keys");
        for (const { x, y, id } of points) {
          const changedTouches = [new Touch({ identifier: id, target, clientX: x, clientY: y })];
          target.dispatchEvent(new TouchEvent("touchend", { changedTouches }));
        }
      },
      [up, right],
    );
    assert.equal((await directionsCounted(host)).at(-1), "up_right");
  });

  it("give one thumb the diagonals, and show them", async (t) => {
    const { host, pad } = await setUp(t);
    for (const [first, second, arrow] of [
      ["Up", "Right", "↗"],
      ["Down", "Right", "↘"],
      ["Down", "Left", "↙"],
      ["Up", "Left", "↖"],
    ]) {
      await pad.touch("touchStart", between(await pad.centre(first), await pad.centre(second), 0.5));
      await untilEqual(host.votes, { [`${first}_${second}`.toLowerCase()]: 1 });
      await pad.says(new RegExp(arrow));
      assert.equal(await pad.page.locator(".held").count(), 1);
      await pad.touch("touchEnd");
    }
  });

  it("do not cheer for a thumb that slides across Cheer", async (t) => {
    const { host, pad } = await setUp(t);
    await play(pad, ...slide(await pad.centre("Left"), await pad.centre("Right"), 600));
    await untilEqual(host.votes, { right: 1 });
    assert.ok(host.all("tally").every((tally) => tally.teams[0].action === 0));
  });

  it("stop showing a vote that has lapsed, while the player cheers on", async (t) => {
    const { host, pad } = await setUp(t);
    await pad.hold("Left");
    await pad.says(/← Left/);
    await pad.touch("touchEnd");
    await until(async () => {
      await pad.tap("Cheer");
      return !(await pad.text()).includes("Left") && !host.votes().left;
    }, 10);
  });

  it("take no vote from an axis that rests at its end, until it has moved", async (t) => {
    const { host, pad } = await setUp(t);
    const setAxes = (axes) =>
      pad.page.evaluate((values) => {
        navigator.getGamepads = () => [{ index: 0, id: "Pedals", mapping: "", axes: values, buttons: [] }];
        dispatchEvent(new Event("gamepadconnected"));
      }, axes);
    await setAxes([0, -1]);
    await setAxes([1, -1]);
    await untilEqual(host.votes, { right: 1 }, 10);
    await setAxes([0, 0]);
    await setAxes([0, -1]);
    await untilEqual(host.votes, { up: 1 });
  });

  it("look the same under a forced dark theme", async (t) => {
    const { pad } = await setUp(t);
    const [designed, forced] = ["designed", "forced"].map((name) => `${tempFolder(t)}/${name}.png`);
    await pad.page.locator("#keys").screenshot({ path: designed });
    await pad.devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    await pad.page.emulateMedia({ colorScheme: "dark" });
    await pad.page.locator("#keys").screenshot({ path: forced });
    // Edges are smoothed a little differently where only a part was painted again.
    await assert.doesNotReject(exec("compare", ["-metric", "AE", "-fuzz", "10%", designed, forced, "null:"]));
  });

  it("take a swipe for its direction, wherever it starts", async (t) => {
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
  });

  it("do not zoom for a pinch, and cancel the touches that would bring Safari's magnifier", async (t) => {
    const { pad } = await setUp(t);
    await pad.page.evaluate(() => {
      window.cancelled = [];
      addEventListener("touchstart", (event) => window.cancelled.push(event.defaultPrevented));
    });
    const { x, y } = await pad.centre("Cheer");
    const fingers = (reach) => [-reach, reach].map((offset, id) => ({ x: x + offset, y, id }));
    await pad.touch("touchStart", ...fingers(30));
    for (const reach of [60, 90, 120, 150]) await pad.touch("touchMove", ...fingers(reach));
    await pad.touch("touchEnd");
    assert.equal(await pad.page.evaluate(() => visualViewport.scale), 1);
    assert.deepEqual([...new Set(await pad.page.evaluate("cancelled"))], [true]);
  });

  it("repeat a held vote, and release it when the page is hidden", async (t) => {
    const { host, pad } = await setUp(t);
    await pad.hold("Right");
    await untilEqual(host.votes, { right: 1 });
    host.messages.length = 0;
    await sleep(9000);
    assert.deepEqual(host.all("tally"), []);
    await pad.setHidden(true);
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

  it("are whole, named and at least 48 px on any phone, with the board too", async (t) => {
    const { pad } = await setUp(t);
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
    await pad.page.getByRole("button", { name: "Down", exact: true }).evaluate((button) => button.click());
    await untilEqual(host.votes, { down: 1 });
    await join(t, server.url);
    host.send({ type: "teams", count: 2 });
    host.show({ mode: "teams", seconds_left: 75, snakes: [{ score: 3 }, { team: 1, score: 5 }] });
    await pad.says(/● 3\s+◆ 5\s+1:1\d/);
    host.show({ mode: "teams", phase: "results", snakes: [{ score: 6 }, { team: 1, score: 5 }] });
    await untilEqual(
      () => pad.page.locator("[aria-live]").allInnerTexts(),
      ["Otter 1", "Connected", "● Sun", "You won!"],
    );
  });
});

describe("the pad's connection", { concurrency: 3 }, () => {
  it("loads nothing but its one page, and the board only on request", async (t) => {
    const game = await startGame(t);
    const pad = await openPhone(t, browser);
    const fetched = [];
    pad.page.on("request", (request) => fetched.push(request.url()));
    await pad.page.goto(game.url);
    await pad.says(/Connected/);
    assert.deepEqual(fetched, [game.url]);

    // On, off and on again, before a slow line has brought the board's script.
    await pad.page.getByRole("button", { name: "Board" }).evaluate((button) => [1, 2, 3].forEach(() => button.click()));
    const lime = "#8cf55a";
    await until(() => hasColour(pad.page, "board", lime));
    assert.deepEqual(fetched, [game.url, `${game.url}board.js`]);
    await pad.says(/Otter 1/);
  });

  it("is the same player after a reload and after Back", async (t) => {
    const { host, network, pad } = await setUp(t);
    const checkSamePlayer = async (button, votes) => {
      await pad.says(/Otter 1[^]*Connected/);
      await pad.tap(button);
      await untilEqual(() => [host.players(), host.votes()], [[1], votes]);
    };
    await pad.page.reload();
    await checkSamePlayer("Up", { up: 1 });
    await pad.page.goto(`${network.url}healthz`);
    await untilEqual(host.players, [0]);
    await pad.page.goBack();
    await checkSamePlayer("Left", { left: 1 });
  });

  for (const websockets of ["pass", "refuse"]) {
    it(`notices silence within 4 s of a press, votes when it ends, and drops an old tap (WebSockets ${websockets})`, async (t) => {
      const { host, network, pad } = await setUp(t, { network: { websockets } });
      const [up, left] = [await pad.centre("Up"), await pad.centre("Left")];
      await sleep(1500);
      network.silence();
      await pad.touch("touchStart", up);
      await pad.says(/Connecting/, 4);
      assert.doesNotMatch(await pad.text(), /↑/);
      network.restore();
      // One second is the promise, which the simulation checks. The rest is for a busy machine.
      await untilEqual(() => [host.players(), host.votes()], [[1], { up: 1 }], 3);
      await pad.touch("touchEnd");
      await untilEqual(host.votes, {});

      network.silence();
      await play(pad, [0, "touchStart", left], [50, "touchEnd"]);
      await pad.says(/Connecting/);
      network.restore();
      await pad.says(/Otter 1\s+Connected/);
      await pad.tap("Cheer");
      await host.sees("tally", (tally) => tally.teams[0].action === 1);
      assert.ok(host.all("tally").every((tally) => tally.teams[0].votes.left === 0));
    });
  }

  it("opens the board without leaving the room, and keeps it open across a reload", async (t) => {
    const { host, pad } = await setUp(t);
    const [sockets, frames] = [[], []];
    pad.page.on("websocket", (socket) => {
      sockets.push(socket);
      socket.on("framereceived", ({ payload }) =>
        frames.push(Buffer.isBuffer(payload) ? "world" : JSON.parse(payload).type),
      );
    });
    await pad.page.reload();
    await pad.says(/Connected/);
    await pad.page.keyboard.down("ArrowUp");
    await untilEqual(host.votes, { up: 1 });
    host.messages.length = 0;
    await pad.click("Board");
    await until(() => frames.includes("world"));
    assert.deepEqual([sockets.length, host.all("tally")], [1, []]);

    await pad.page.reload();
    frames.length = 0;
    await pad.says(/Connected/);
    host.show({ phase: "lobby" });
    await until(() => frames.includes("world"));
    assert.ok(await pad.page.getByRole("img", { name: "The game" }).isVisible());
  });

  it("shows the round's start in time over HTTP, and releases a held key on leaving", async (t) => {
    const { server, host, pad } = await setUp(t, { network: { websockets: "refuse" } });
    await pad.page.waitForResponse(/play/);
    host.show({ phase: "playing" });
    await pad.says(/Go!/, 1.7);
    await pad.page.keyboard.down("ArrowUp");
    await untilEqual(host.votes, { up: 1 });
    // With a request under way, the release cannot take the usual way.
    await pad.page.route(/play/, (route) => route.request().resourceType() === "xhr" || route.continue());
    await pad.page.waitForRequest(/play/);
    await pad.page.goto(`${server.url}healthz`);
    await untilEqual(host.votes, {}, 4);
  });

  it("keeps its place in a full room across a reload", async (t) => {
    const { server, host, network, pad } = await setUp(t, { serverArgs: ["--max-players", 1] });
    const latecomer = await openPhone(t, browser, network.url);
    await latecomer.says(/The game is full/);
    await pad.page.goto(`${network.url}healthz`);
    await untilEqual(host.players, [0]);
    assert.equal((await post(`${server.url}play`)).status, 429);
    await pad.page.goBack();
    await pad.says(/Otter 1\s+Connected/);
  });

  it("connects afresh when a phone wakes up with a dead socket", async (t) => {
    const { host, network, pad } = await setUp(t);
    await pad.setHidden(true);
    network.freeze();
    await pad.setHidden(false);
    await pad.hold("Down");
    await untilEqual(() => [host.players(), host.votes()], [[1], { down: 1 }], 10);
  });

  for (const websockets of ["pass", "refuse"]) {
    it(`lets the newer of two tabs play, and the older take over (WebSockets ${websockets})`, async (t) => {
      const { host, network, pad: older } = await setUp(t, { network: { websockets } });
      const newer = await openTab(t, older.context, network.url);
      await older.says(/Open in another tab/);
      await sleep(2500);
      await newer.says(/Otter 1[^]*Connected/, 1);
      await older.page.getByRole("button", { name: "Play here" }).click();
      await newer.says(/Open in another tab/);
      await older.says(/Otter 1[^]*Connected/);
      assert.ok(host.all("tally").every((tally) => tally.teams[0].players <= 1));
    });
  }

  for (const websockets of ["refuse", "hang", "mute"]) {
    it(`votes over HTTP, and loses no tap on a slow line, where WebSockets ${websockets}`, async (t) => {
      const { host, network, pad } = await setUp(t, { network: { websockets } });
      await pad.says(/slow line/);
      network.lag = 1000;
      await pad.tap("Up");
      await pad.tap("Left");
      await untilEqual(() => [host.players(), host.votes()], [[1], { left: 1 }]);
      await untilEqual(host.votes, {}, 7);
    });
  }

  it("goes back to a WebSocket within about a minute", async (t) => {
    const server = await startServer(t);
    (await display(t, server.url)).show({ phase: "lobby" });
    const network = await startForwarder(t, server.port, { websockets: "refuse" });
    const pad = await openPhone(t, browser);
    await pad.page.clock.install();
    await pad.page.goto(network.url);
    const [, number] = await pad.says(/^(\w+ \d+)[^]*slow line/);
    network.websockets = "pass";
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
    await pad.says(/Heron 2\s+Connected(?! \()[^]*◆ Ice/);
  });

  it("says what to do when the room waits, is locked or full, or has removed the player", async (t) => {
    const { server, host, network, pad } = await setUp(t, { serverArgs: ["--max-players", 2] });
    const filler = await join(t, server.url, "?keep=0");
    host.command("lock");
    await host.sees("room", (room) => room.locked);
    const latecomer = await openPhone(t, browser, network.url);
    await latecomer.says(/The room is locked\s+Keep this page open/);
    host.command("unlock");
    await latecomer.says(/The game is full/);
    filler.socket.close();
    await latecomer.says(/Lynx 3/);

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

describe("what the pad says", { concurrency: 3 }, () => {
  const duel = { mode: "teams", snakes: [{ score: 3 }, { team: 1, score: 1 }] };

  it("has no round and no clock when the server is gone", async (t) => {
    const { server, host, pad } = await setUp(t);
    host.show({ seconds_left: 75 });
    await pad.says(/Go!\s+1:1\d/);
    await server.stop("SIGKILL");
    await pad.says(/Connecting/);
    assert.doesNotMatch(await pad.text(), /Go!|\d:\d\d/);
  });

  it("invites no removed player to try, and comes back by itself when the host relents", async (t) => {
    const { host, pad } = await setUp(t);
    await pad.says(/Try it/);
    host.command("remove", { client: 1 });
    await pad.says(/You were removed/);
    assert.doesNotMatch(await pad.text(), /Try it/);
    host.command("readmit");
    await pad.says(/Otter 1\s+Connected/);
  });

  it("gives a newcomer no verdict", async (t) => {
    const { host, network } = await setUp(t);
    host.send({ type: "teams", count: 2 });
    host.show({ ...duel, phase: "results" });
    await (await openPhone(t, browser, network.url)).says(/Heron 2[^]*◆ Ice[^]*Round over/, 10);
  });

  it("announces a change of team", async (t) => {
    const { host, pad } = await setUp(t);
    host.send({ type: "teams", count: 2 });
    await pad.says(/You are now on ● Sun/, 10);
  });

  it("does not deny a room that was just there, while its server restarts", async (t) => {
    const args = ["--port", await freePort()];
    const server = await startServer(t, args);
    const room = `${server.url}r/K7M2XP/`;
    await display(t, room);
    const pad = await openPhone(t, browser, room);
    await pad.says(/Connected/);
    await server.stop();
    await pad.says(/Connecting/);
    await startServer(t, args);
    for (const end = Date.now() + 3000; Date.now() < end; await sleep(100))
      assert.doesNotMatch(await pad.text(), /No such room|has closed/);
    await display(t, room);
    await pad.says(/Connected/);
  });
});

describe("the way to a room", { concurrency: 3 }, () => {
  async function setUpSchool(t) {
    const server = await startServer(t);
    return { server, main: await display(t, server.url), host: await display(t, `${server.url}r/K7M2XP/`) };
  }

  async function enter(pad, text) {
    await pad.page.getByRole("textbox", { name: "Room code" }).fill(text);
    await pad.click("Join");
  }

  it("takes a whole link, or full-width letters, in the code field", async (t) => {
    const { server, main } = await setUpSchool(t);
    main.show({ phase: "lobby" });
    const pad = await openPhone(t, browser);
    for (const text of [`${server.url}r/K7M2XP/`, "Ｋ７Ｍ２ＸＰ"]) {
      await pad.page.goto(server.url);
      await enter(pad, text);
      await untilEqual(() => pad.page.url(), `${server.url}r/K7M2XP/`, 10);
    }
    await pad.page.goto(server.url);
    await enter(pad, server.url);
    await pad.says(/Otter 1\s+Connected/);
  });

  it("offers a code field and hosting where there is no game, and joins one that starts", async (t) => {
    const server = await startServer(t);
    const pad = await openPhone(t, browser, server.url);
    await pad.says(/Which room\?[^]*Host a game/);
    assert.deepEqual(await pad.page.getByRole("button").allInnerTexts(), ["Join"]);
    assert.equal(await pad.page.getByRole("link").evaluate((link) => link.href), `${server.url}host`);
    const host = await display(t, server.url);
    host.show({ phase: "lobby" });
    await pad.says(/Otter 1[^]*Try it/);
    host.socket.close();
    await pad.says(/Waiting for the game/);
  });

  it("asks first where coded rooms are open, and shows a room's code inside it", async (t) => {
    const { server, main, host } = await setUpSchool(t);
    main.show({ phase: "lobby" });
    const pad = await openPhone(t, browser, server.url);
    await pad.says(/Which room\?/, 10);
    await enter(pad, "k7m2xp");
    await pad.says(/Otter 1[^]*K7M2XP/);
    assert.deepEqual(host.players(), [1]);
    assert.ok(main.all("tally").every((tally) => tally.teams[0].players === 0));

    await pad.page.goto(server.url);
    await pad.click("Play in the main room");
    await pad.says(/Connected/);
    await pad.page.reload();
    await pad.says(/Otter 1\s+Connected/);
  });

  it("leads from a mistyped address to the page that was meant, or to the code field", async (t) => {
    const { server, main, host } = await setUpSchool(t);
    const tab = await openPhone(t, browser, `${server.url}K7M2XP`);
    await tab.says(/Otter 1[^]*K7M2XP/, 10);
    await tab.page.goto(`${server.url}r/ABC/`);
    await tab.says(/Nothing at that address/);
    assert.ok(await tab.page.getByRole("textbox", { name: "Room code" }).isVisible());
    await tab.page.goto(`${server.url}watch/`);
    await tab.page.getByRole("img", { name: /Waiting for the game/ }).waitFor();
    await tab.page.goto(`${server.url}r/K7M2XP/remote/#${host.remoteKey}`);
    await tab.says(/\d players? · 0 voting/);
    assert.ok(main.all("tally").every((tally) => tally.teams[0].players === 0));
  });

  it("mends the slash that a proxy does not add", async (t) => {
    const [server, port] = [await startServer(t), await freePort()];
    const upgrade =
      "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;";
    await startNginx(
      t,
      port,
      `server { listen 127.0.0.1:${port}; location /snake { proxy_pass ${server.url}; ${upgrade} } }`,
    );
    (await display(t, server.url)).show({ phase: "lobby" });
    const pad = await openPhone(t, browser, `http://snake.test:${port}/snake`);
    await pad.says(/Otter 1\s+Connected(?! \()/, 10);
  });
});
