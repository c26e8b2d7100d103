// Hosting from a browser, with nothing but `crowdsnake-server` running.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { describe, it, before, after } = require("node:test");
const {
  KEY,
  blockFrom,
  slow,
  undo,
  until,
  untilEqual,
  tempFolder,
  freePort,
  run,
  startServer,
  startGame,
  remoteLink,
} = require("./support/programs.js");
const { join, watch, remote, request, post, bearer } = require("./support/sockets.js");
const { readQr, launchBrowser, openLaptop, openPhone, openTab } = require("./support/screens.js");
const { hostLink, metric, openRoom } = require("./support/hosted.js");
const { useControl } = require("./support/stage-controls.js");
const { spyOnCanvases, textsOn } = require("./support/canvas-spy.js");
const { startForwarder, startNginx } = require("./support/middlemen.js");
const { startNats, startMember } = require("./support/cluster.js");

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

const newPass = async (t, ...args) => (await hostLink(t, args)).split("#")[1];

function asStage(tab) {
  const { page } = tab;
  tab.shows = (name) => page.getByRole("img", { name }).waitFor();
  tab.key = (key) => page.keyboard.press(key);
  tab.use = (name, clickOptions) => useControl(page, name, clickOptions);
  return tab;
}

// `base` is the room's at the server itself, whatever stands between it and the stage.
async function setUp(t, { serverArgs = [], network: settings, initScript } = {}) {
  const server = await startServer(t, serverArgs);
  const network = settings && (await startForwarder(t, server.port, settings));
  const pass = await newPass(t);
  const stage = asStage(await openLaptop(t, browser));
  // Without a graphics card, each pixel costs time.
  await stage.page.setViewportSize({ width: 912, height: 513 });
  if (initScript) await stage.page.addInitScript(initScript);
  await stage.page.goto(`${(network ?? server).url}host#${pass}`);
  const opened = [];
  stage.page.on(
    "response",
    (reply) => reply.url().endsWith("/rooms") && reply.request().method() === "POST" && opened.push(reply),
  );
  await stage.page.getByRole("button", { name: "Open a room" }).dblclick();
  await stage.shows(/lobby/);
  const room = await opened[0].json();
  const base = `${server.url}r/${room.code}/`;
  return { server, network, pass, stage, opened, room, base, watcher: await watch(t, base) };
}

const inPhase = (watcher, phase) => watcher.sees("world", (world) => world.phase === phase);

// What a pad sends to steer its snake toward the nearest food.
function maskTowardFood({ snakes, food }, { team }) {
  const [x, y] = (snakes[team] ?? snakes[0]).links[0];
  const ways = food.map(({ at }) => [at[0] - x, at[1] - y]);
  const [[across, down] = [0, 0]] = ways.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  const slack = 0.4 * Math.hypot(across, down);
  const mask = (down < -slack) * 1 + (down > slack) * 2 + (across < -slack) * 4 + (across > slack) * 8;
  return String.fromCharCode("0".charCodeAt(0) + mask);
}

// Runs in the page.
function noteSounds() {
  window.played = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    window.played.push(this.buffer.duration.toFixed(2));
    start.call(this);
  };
}

const isFullScreen = ({ page }) => page.evaluate(() => document.fullscreenElement !== null);

describe("the stage", { concurrency: 2 }, () => {
  it("runs a whole match from a clicker's Page Down, names its best player, and gives the results", async (t) => {
    const { stage, base, watcher } = await setUp(t, { initScript: spyOnCanvases });
    await stage.key("o");
    await watcher.sees("world", (world) => world.match?.name === "opener");
    const player = await join(t, base);
    const steering = setInterval(() => player.send(maskTowardFood(watcher.latest.world, player.latest.welcome)), 100);
    undo(t, () => clearInterval(steering));
    const forward = async (picture) => {
      await stage.key("PageDown");
      await stage.shows(picture);
    };
    const endRound = async () => {
      await stage.key("End");
      await stage.shows(/results/);
    };

    await forward(/title/);
    await forward(/playing [1-9]/);
    await endRound();
    await until(async () => (await textsOn(stage.page, "picture")).some(({ words }) => words === player.name));
    // No team scores in the fog, so no standings follow it.
    for (const card of [/standings/, null, /podium/]) {
      await forward(/title/);
      await forward(/countdown/);
      await endRound();
      if (card) await forward(card);
    }

    await stage.use("Class");
    await stage.says(/Its standings and the players' points are lost/);
    await stage.click("Cancel");
    await stage.use("Options");
    const download = stage.page.waitForEvent("download");
    await stage.click("Results as CSV");
    assert.ok(fs.readFileSync(await (await download).path(), "utf8").includes(player.name));
    await watcher.sees("world", (world) => world.match.card === "podium" && world.step === "lobby");
    await forward(/lobby/);
  });

  it("takes a clicker's arrows for no votes, and goes back to full screen on its next press", async (t) => {
    const { stage, watcher } = await setUp(t);
    await stage.use("Opener");
    await watcher.sees("world", (world) => world.match);
    await stage.page.evaluate(() => document.exitFullscreen());
    await stage.key("ArrowRight");
    await stage.shows(/title/);
    await untilEqual(() => isFullScreen(stage), true);
    await stage.key("ArrowLeft");
    await stage.key("f");
    await untilEqual(() => isFullScreen(stage), false);
    await stage.page.evaluate(() => addEventListener("keydown", (event) => (window.kept = event.defaultPrevented)));
    await stage.key("Shift+F5");
    await untilEqual(() => isFullScreen(stage), true);
    assert.equal(await stage.page.evaluate("kept"), true);
    await stage.key("ArrowRight");
    await inPhase(watcher, "countdown");
    await stage.key("b");
    await inPhase(watcher, "paused");
    assert.ok(watcher.all("world").every((world) => !world.desk));
  });

  it("lets a lone host try Right in free play, and takes it for a clicker's once people have joined", async (t) => {
    const { stage, base, watcher } = await setUp(t);
    await stage.key("ArrowRight");
    await watcher.sees("world", (world) => world.desk?.teams[0].votes.right === 1);
    await join(t, base);
    await until(async () => {
      await stage.key("ArrowRight");
      return watcher.sees("world", (world) => world.phase !== "lobby", 1);
    });
  });

  it("sets the options, and prints a card for each table whose code picks its team", async (t) => {
    const { stage, pass, room, base, watcher } = await setUp(t, { initScript: () => (window.print = () => {}) });
    await stage.use("Options");
    const choices = { Teams: "3", "Seconds a round": "45", Rankings: "Off", Resting: "Off" };
    for (const [name, value] of Object.entries(choices))
      await stage.page.getByRole("group", { name }).getByRole("button", { name: value, exact: true }).click();
    await watcher.sees("world", (world) => world.choices.seconds === 45 && world.rankings_off && world.resting_off);
    await stage.page.getByRole("button", { name: "3", exact: true, pressed: true }).waitFor();
    await stage.click("Print table cards");
    await stage.page.emulateMedia({ media: "print" });
    await stage.says(new RegExp(`Sun[^]*Ice[^]*Fire[^]*Room ${room.code}\\s*$`));
    const printed = await stage.page.locator("#table-cards").innerHTML();
    for (const secret of [pass, room.remote_key, room.owner_key]) assert.ok(!printed.includes(secret));

    const path = `${tempFolder(t)}/card.png`;
    await stage.page.locator("article").last().screenshot({ path });
    const url = await readQr(path);
    assert.equal(url, `${base}?team=2`);
    assert.equal((await join(t, base, new URL(url).search)).team, 2);
  });

  it("hosts a round from one click, with sound, for a pad that scans it, and gives its replay", async (t) => {
    const { stage, opened, base, watcher } = await setUp(t, { initScript: noteSounds });
    assert.equal(opened.length, 1);
    assert.equal(stage.page.url(), `${base}host`);
    assert.ok(await isFullScreen(stage));
    await stage.use("Stay alive");
    await untilEqual(stage.qr, base);
    const pad = await openPhone(t, browser, base);
    await pad.says(/Otter 1/);

    await stage.key("Enter");
    await pad.says(/Go!/);
    await pad.hold("Up");
    await stage.shows(/results/);
    const [counted, began, ended] = ["0.09", "0.30", "0.52"];
    const sounds = async () =>
      (await stage.page.evaluate("played")).filter((sound) => [counted, began, ended].includes(sound));
    await untilEqual(sounds, [counted, counted, counted, began, ended]);
    assert.equal(watcher.latest.world.mode, "classic");

    await until(async () => {
      await stage.key("Escape");
      await stage.use("Replays");
      return /Latest round · Stay alive/.test(await stage.text());
    });
    const download = stage.page.waitForEvent("download");
    await stage.page.getByRole("button", { name: /^Latest round/ }).click();
    const file = `${tempFolder(t)}/${(await download).suggestedFilename()}`;
    await (await download).saveAs(file);
    const replay = await run(t, "crowdsnake", ["replay", file, "--view", "none"]);
    assert.equal(replay.code, 0, replay.log);
    assert.match(replay.log, /The tallies give the same round, checksum/);
  });

  it("takes a double click for one, keeps its round when hidden or reloaded, and pauses it when closed", async (t) => {
    const { server, stage, room, watcher } = await setUp(t);
    await stage.use("Mute", { clickCount: 2 });
    await stage.key("Enter");
    await inPhase(watcher, "playing");
    let sockets = 0;
    stage.page.on("websocket", () => sockets++);
    await stage.setHidden(true);
    await stage.setHidden(false);
    const { tick } = watcher.latest.world;
    await watcher.sees("world", (world) => world.tick > tick + 30);
    assert.equal(sockets, 0);
    assert.ok(watcher.all("world").every((world) => world.phase !== "paused"));

    await stage.page.reload();
    await stage.shows(/playing/);
    await stage.says(/Unmute/);
    assert.ok(watcher.latest.world.tick > tick + 30);
    await stage.page.close();
    await inPhase(watcher, "paused");

    const later = asStage(await openTab(t, stage.context, `${server.url}host`));
    await later.click(`Return to room ${room.code}`);
    await later.shows(/playing|paused/);
  });

  it("is back in its room with its pads, settings and lock after the server is killed", async (t) => {
    const serverArgs = ["--port", await freePort()];
    const { server, stage, base, watcher } = await setUp(t, { serverArgs });
    const pad = await openPhone(t, browser, base);
    await pad.says(/Otter 1/);
    for (const key of ["g", "t", "l"]) await stage.key(key);
    const isAsSet = (world) => world.mode === "teams" && world.pace === "relaxed" && world.locked;
    await watcher.sees("world", isAsSet);

    await server.stop("SIGKILL");
    await stage.shows(/Reconnecting/);
    await pad.says(/Connecting/);
    await stage.key("Enter");
    await stage.says(/“Start” was not sent/);
    await startServer(t, serverArgs);
    const restarted = Date.now();
    await Promise.all([stage.shows(/lobby/), pad.says(/Connected\s+● Sun/)]);
    t.diagnostic(`Back ${Date.now() - restarted} ms after the restart`);
    await (await watch(t, base)).sees("world", isAsSet);
  });

  it("is back with its pads when a cluster loses the server that ran it, behind a sub-path", slow, async (t) => {
    const nats = await startNats(t);
    const servers = [await startMember(t, nats), await startMember(t, nats), await startMember(t, nats)];
    const port = await freePort();
    let config = blockFrom("docs/stadium.md", "nginx")
      .replace("listen 80;", `listen 127.0.0.1:${port};`)
      .replace("location / {", "location /snake/ {")
      .replace("http://crowdsnake;", "http://crowdsnake/;");
    for (const [index, server] of servers.entries())
      config = config.replace(`10.0.0.${index + 1}:8080`, `127.0.0.1:${server.port}`);
    await startNginx(t, port, config);
    const link = (await post(`${servers[0].url}host-link`, "", bearer(KEY))).json.url;
    const stage = asStage(await openLaptop(t, browser, `http://127.0.0.1:${port}/snake/host#${link.split("#")[1]}`));
    await stage.click("Open a room");
    const base = await until(stage.qr);
    assert.match(base, new RegExp(`^http://127.0.0.1:${port}/snake/r/\\w{6}/$`));
    const pad = await openPhone(t, browser, base);
    await pad.says(/Connected/);
    for (const key of ["g", "l", "Enter"]) await stage.key(key);
    await stage.shows(/playing/);

    const running = await Promise.all(servers.map((server) => metric(server, "matches")));
    await servers[running.indexOf(1)].stop("SIGKILL");
    const killed = Date.now();
    await Promise.all([stage.shows(/lobby/), pad.says(/Connected[^]*Sun[^]*Try it/)]);
    t.diagnostic(`Back ${Date.now() - killed} ms after the kill`);
    await (await watch(t, base)).sees("world", (world) => world.mode === "teams" && world.locked);
  });

  it("shows the remote's code only after a warning and for a while, renews it, and shows no key", async (t) => {
    const { stage, pass, room, base, watcher } = await setUp(t);
    const invitations = [];
    stage.page.on("request", (sent) => sent.url().endsWith("remote-invite") && invitations.push(sent));
    const showCode = async () => {
      await stage.use("Remote");
      await stage.click("Show the code");
      await stage.shows("The remote's QR code");
      return until(stage.qr);
    };
    await stage.use("Remote");
    await stage.says(/The room can see this screen/);
    await stage.key("Enter");
    await stage.key("Escape");
    assert.equal(invitations.length, 0);
    const link = await showCode();
    assert.equal(link, `${base}remote#${room.remote_key}`);
    const { entries } = await stage.devtools.send("Page.getNavigationHistory");
    const seen = JSON.stringify([entries.map(({ url, title }) => [url, title]), await stage.page.content()]);
    for (const secret of [pass, room.remote_key, room.owner_key]) assert.ok(!seen.includes(secret));

    const phone = await openPhone(t, browser, link);
    await phone.click("30");
    await stage.says(/Rehearsal with 30 simulated players/);
    await stage.click("Renew the link");
    await stage.says(/link is renewed/);
    await phone.says(/the link was renewed. Choose “Remote”/);
    await stage.page.clock.install();
    await stage.page.reload();
    await stage.shows(/lobby/);
    await remote(t, await showCode());
    await stage.page.clock.fastForward(20000);
    await untilEqual(stage.qr, base);
    assert.ok(watcher.all("world").every((world) => world.phase === "lobby"));
  });

  it("runs the main room of --view browser through a reload, with controls only on demand", async (t) => {
    const game = await startGame(t, ["--view", "browser"], { env: { BROWSER: "true" } });
    const [link] = (await run(t, "crowdsnake", ["remote"])).out.match(/http\S+\/host#\S+/);
    const stage = asStage(await openLaptop(t, browser, link));
    await untilEqual(stage.qr, game.url);
    await stage.page.reload();
    await stage.shows(/lobby/);
    const opacity = () => stage.page.locator("#controls").evaluate((panel) => getComputedStyle(panel).opacity);
    assert.equal(await opacity(), "0");
    await stage.key("Tab");
    await untilEqual(opacity, "1");
    assert.doesNotMatch(await stage.text(), /Close room/);
    await stage.page.mouse.move(20, 20);
    await stage.page.mouse.move(40, 20);
    await untilEqual(opacity, "0");
    await stage.key("Enter");
    await stage.shows(/countdown|playing/);
  });

  it("votes, obeys keys on any layout, and rehearses over plain HTTP without WebSockets", async (t) => {
    const { stage, base, watcher } = await setUp(t, { network: { websockets: "refuse" } });
    const { keyboard } = stage.page;
    const desk = () =>
      (watcher.latest.world.desk?.teams ?? []).map(({ votes }) =>
        Object.keys(votes)
          .filter((way) => votes[way])
          .join(),
      );
    await stage.says(/cannot promise to keep the screen on/);
    await stage.page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyG", key: "п" })));
    await watcher.sees("world", (world) => world.mode === "teams");
    await keyboard.down("a");
    await keyboard.down("ArrowUp");
    await untilEqual(desk, ["left", "up"]);
    await stage.page.evaluate(() => {
      dispatchEvent(new Event("blur"));
      navigator.getGamepads = () => [
        null,
        { index: 1, mapping: "standard", axes: [0, 0], buttons: { 13: { pressed: true } } },
      ];
      dispatchEvent(new Event("gamepadconnected"));
    });
    await untilEqual(desk, ["", "down"], 6);

    await stage.use("Lock");
    await watcher.sees("world", (world) => world.locked);
    await keyboard.press("Space");
    await watcher.sees("world", (world) => world.desk.teams[1].action === 1 && world.locked);
    await stage.page.getByRole("button", { name: "Unlock" }).focus();
    await keyboard.press("Enter");
    await watcher.sees("world", (world) => !world.locked && world.phase === "lobby");

    await stage.use("Rehearse");
    await stage.click("10");
    await untilEqual(watcher.players, [5, 5]);
    const player = await join(t, base);
    await stage.use("Close room");
    await stage.click("Close it");
    await stage.says(/This room has closed/);
    assert.equal(await player.closed(), 4404);
    await stage.click("Host a game");
    await stage.says(/Open a room/);
  });
});

describe("a host link", { concurrency: 2 }, () => {
  it("that is missing, cut off, wrong or revoked says so, and spoils no good one", async (t) => {
    const server = await startServer(t);
    const pass = await newPass(t);
    const wrong = pass.slice(0, -1) + (pass.endsWith("0") ? "1" : "0");
    const tab = await openLaptop(t, browser);
    for (const [link, words] of [
      ["host", /You need a host link/],
      [`host#${pass}.`, /Open a room/],
      [`host#${pass.slice(0, 30)}`, /cut off/],
      [`host#${wrong}`, /This host link is wrong/],
      [`r/K7M2XP/host#${"0".repeat(32)}`, /does not open this room/],
      ["r/K7M2XP/host", /no key to this room/],
      ["host", /Open a room/],
    ]) {
      await tab.page.goto(server.url + link);
      await tab.says(words);
      assert.equal(await tab.page.evaluate(() => location.hash), "");
    }
    await newPass(t, "--revoke");
    await until(async () => (await request(`${server.url}rooms`, bearer(pass))).status === 401);
    await tab.click("Open a room");
    await tab.says(/was revoked/);
    await tab.page.goto(`${server.url}host#${pass}`);
    await tab.says(/was revoked[^]*has kept/);
  });

  it("works where storage is forbidden, and a bad one pasted over the stage leaves it running", async (t) => {
    const initScript = () => {
      for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Access is denied.", "SecurityError");
          },
        });
    };
    const { stage, base, watcher } = await setUp(t, { initScript });
    await stage.says(/a reload would lose this room/);
    await stage.page.goto(`${base}host#${"0".repeat(32)}`);
    await stage.says(/does not open this room. This room goes on/);
    await stage.page.evaluate(() => history.back());
    await stage.key("l");
    await watcher.sees("world", (world) => world.locked);
    assert.equal(stage.page.url(), `${base}host`);
  });

  it("waits out a dead network, and is not needed with --open-hosting", slow, async (t) => {
    const server = await startServer(t, ["--open-hosting"]);
    const tab = asStage(await openLaptop(t, browser));
    await tab.page.route("**/rooms", (route) => route.abort());
    await tab.page.goto(`${server.url}host`);
    await tab.says(/Cannot reach the server/);
    await tab.page.unrouteAll();
    await tab.click("Open a room");
    await tab.shows(/lobby/);
  });

  it("says when the server is full, and keeps its owner key over one that is cut off", slow, async (t) => {
    const { server, stage, room, base } = await setUp(t, { serverArgs: ["--open-hosting"] });
    await stage.page.goto("about:blank");
    await stage.page.goto(`${base}host#${room.remote_key}&owner=${room.owner_key.slice(0, 9)}`);
    await stage.shows(/lobby/);
    await stage.use("Remote");
    await stage.click("Renew the link");
    await stage.says(/link is renewed/);

    const fillUp = async () => {
      for (let count = 0; count < 200; count++) await openRoom(server.url);
    };
    await assert.rejects(fillUp, /full/);
    const visitor = await openLaptop(t, browser, `${server.url}host`);
    await visitor.click("Open a room");
    await visitor.says(/No room is free[^]*Try again/);
    await untilEqual(() => visitor.page.evaluate(() => document.fullscreenElement === null), true);
  });

  it("to a display's room says so", async (t) => {
    const game = await startGame(t);
    const tab = await openLaptop(t, browser, (await remoteLink(t)).replace("remote#", "host#"));
    await tab.says(/has its own display/);
    assert.equal(tab.page.url(), `${game.url}host`);
  });
});
