const assert = require("node:assert/strict");
const { describe, it, before, after } = require("node:test");
const { sleep, until, untilEqual, startServer, startGame, remoteLink } = require("./support/programs.js");
const { open, join, watch, remote, times, from } = require("./support/sockets.js");
const { launchBrowser, openPhone } = require("./support/screens.js");
const { startForwarder } = require("./support/middlemen.js");

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

// The page behind a forwarder, and a second remote that tells the test what is true.
async function setUp(t, { args = [], websockets = "pass" } = {}) {
  const game = await startGame(t, args);
  const [link, network] = [await remoteLink(t), await startForwarder(t, game.port, { websockets })];
  const phone = await openPhone(t, browser, link.replace(game.url, network.url));
  await phone.says(/^Lobby/, 10);
  return { game, network, phone, truth: await remote(t, link) };
}

// One at a time, so that their numbers are in order.
const joinMany = (t, url, count, options) => times(count, () => join(t, url, "", options), 1);

// Where a finger would aim, once the button is in view and takes taps.
async function aimAt(phone, name) {
  const button = phone.page.getByRole("button", { name, exact: true });
  await button.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await until(() => button.isEnabled());
  return phone.centre(name);
}

const tapAt = (phone, { x, y }) => phone.page.touchscreen.tap(x, y);

// The second tap comes when the first has had its effect, as it does on a fast network, and is stamped 250 ms later.
async function doubleTap(phone, name, hadEffect) {
  const touchPoints = [await aimAt(phone, name)];
  const start = Date.now();
  const tap = async (delay) => {
    const timestamp = (start + delay) / 1000;
    await phone.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await phone.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  };
  await tap(0);
  await phone.says(hadEffect);
  await tap(250);
  await sleep(1200);
}

const rosterOf = (truth) => truth.latest.room.roster.map(({ client }) => client);

describe("the remote's lists", { concurrency: 3 }, () => {
  it("remove one player for a double tap, name them, and undo just that", async (t) => {
    const { game, phone, truth } = await setUp(t);
    const players = await joinMany(t, game.url, 16);
    truth.command("remove", { client: 4 });
    await phone.says(/15 players ·/);
    await doubleTap(phone, "Remove player 1", /14 players/);
    assert.deepEqual([rosterOf(truth).slice(0, 3), truth.latest.room.removed], [[2, 3, 5], 2]);
    await phone.says(/Removed player #1/, 5);
    await phone.click("Undo");
    await truth.sees("room", (room) => room.removed === 1);
    await join(t, game.url, `?token=${players[0].token}`);
    assert.equal(await open(t, `${game.url}ws/play?token=${players[3].token}`).closed(), 4403);
  });

  it("hold still when someone above leaves just before the tap", async (t) => {
    const { game, phone, truth } = await setUp(t);
    const [first, second] = await joinMany(t, game.url, 16);
    await phone.says(/16 players/);
    const spot = await aimAt(phone, "Remove player 2");
    first.socket.close();
    await phone.says(/15 players/);
    await tapAt(phone, spot);
    assert.equal(await second.closed(5), 4403);
    await truth.sees("room", (room) => room.players === 14 && room.removed === 1);
  });

  it("ask before a shared address is removed, and say that it is banned", async (t) => {
    const { game, phone, truth } = await setUp(t);
    const players = await joinMany(t, game.url, 8);
    const pad = await openPhone(t, browser, game.url);
    await phone.says(/9 players/);
    await phone.click("Remove 127.0.0.1");
    await phone.says(/9 of the room's 9 players. Nobody can join or watch from this address/, 5);
    await phone.click("Cancel");
    assert.ok(players.every((player) => !player.end));
    await phone.click("Remove 127.0.0.1");
    await phone.click("Remove and ban");
    await pad.says(/You were removed/);
    await phone.says(/Removed 9 players at 127.0.0.1.*That address is banned/);
    await phone.click("Undo");
    await pad.says(/Puffin 9\s+Connected/);
    await truth.sees("room", (room) => room.removed === 0);
  });

  it("find one player among many on one address, and remove a flood but not the room", async (t) => {
    const { game, phone, truth } = await setUp(t);
    const hall = await joinMany(t, game.url, 9, { headers: { "User-Agent": "A phone" } });
    const flood = await joinMany(t, game.url, 70, { headers: { "User-Agent": "A script" } });
    await phone.says(/Newest players/, 10);
    await phone.page.getByRole("textbox", { name: "Player number" }).fill("#7");
    await phone.click("Find");
    await phone.click("Remove player 7");
    assert.equal(await hall[6].closed(), 4403);
    await phone.click("Remove players 10 to 79");
    await phone.click("Remove them");
    await until(() => flood.every((player) => player.end));
    await untilEqual(() => rosterOf(truth), [1, 2, 3, 4, 5, 6, 8, 9]);
  });

  it("show who waits at an address that has its four votes, and let them in with one press", async (t) => {
    const { game, phone } = await setUp(t);
    for (const host of [2, 3, 4]) await join(t, game.url, "", from(host));
    await joinMany(t, game.url, 4, from(9));
    const network = await startForwarder(t, game.port, from(9));
    const pad = await openPhone(t, browser, network.url);
    await pad.says(/Waiting for the host\s+This device's address has four votes/, 10);
    await phone.says(/1 player waiting at 127.0.0.9/);
    await phone.click("Let them in");
    await pad.says(/Connected/);
    await phone.says(/8 players/);
  });
});

describe("the remote's buttons", { concurrency: 3 }, () => {
  it("work on a translated page", async (t) => {
    const { game, phone } = await setUp(t);
    await phone.page.evaluate(() => {
      const words = { "Take sides": "équipes", Relaxed: "détendu" };
      for (const button of document.querySelectorAll("button")) button.textContent = words[button.textContent] ?? "…";
    });
    await phone.click("détendu");
    await phone.click("équipes");
    await (await watch(t, game.url)).sees("world", ({ mode, pace }) => mode === "teams" && pace === "relaxed", 10);
  });

  it("take a double tap on Pause or Lock for one, and say in words what is on", async (t) => {
    const { phone, truth } = await setUp(t);
    await phone.click("Start");
    await doubleTap(phone, "Pause", /^Paused/);
    assert.equal(truth.latest.status.phase, "paused");
    await doubleTap(phone, "Lock", /Unlock/);
    assert.equal(truth.latest.room.locked, true);
    await phone.click("Hide QR code");
    await phone.says(/Resume[^]*Unlock\s+Show QR code/);
  });

  it("ask before Reset throws a round away", async (t) => {
    const { phone, truth } = await setUp(t);
    await phone.click("Start");
    await phone.says(/^(Countdown|Playing)/);
    await doubleTap(phone, "Reset", /Give up this round\?/);
    assert.notEqual(truth.latest.status.phase, "lobby");
    await phone.click("Give up");
    await truth.sees("status", (status) => status.phase === "lobby");
  });

  it("renew the link, which ends the old one on every phone", async (t) => {
    const { phone, truth } = await setUp(t);
    const old = await remoteLink(t);
    await phone.says(/Renew this link/, 5);
    await phone.click("Renew this link");
    await phone.click("Renew");
    assert.equal(await truth.closed(), 4401);
    await phone.says(/the link was renewed. Run “crowdsnake remote”/);
    assert.doesNotMatch(await phone.text(), /failed/);
    await until(async () => (await remoteLink(t)) !== old);
    await phone.page.goto(await remoteLink(t));
    await phone.says(/^Lobby/);
  });
});

describe("the remote's connection", { concurrency: 3 }, () => {
  async function assertNothingLooksLive(phone) {
    assert.doesNotMatch(await phone.text(), /\d players?|voting/);
    assert.equal(await phone.page.locator("button:visible:enabled, [aria-pressed=true]").count(), 0);
  }

  it("says what to do when the game stops, and keeps no old count", async (t) => {
    const { game, phone } = await setUp(t, { args: ["--bots", 3] });
    await phone.says(/3 players/);
    await game.stop();
    await phone.says(/No answer from the game. Check that it runs/, 4);
    await assertNothingLooksLive(phone);
  });

  it("says what to do when only the display stops", async (t) => {
    const server = await startServer(t);
    const game = await startGame(t, ["--connect", server.url]);
    const phone = await openPhone(t, browser, await remoteLink(t));
    await phone.says(/^Lobby/);
    await game.stop();
    await phone.says(/^No display[^]*Start it again/, 4);
  });

  it("says within 4 s that the network is silent and a tap may have failed, and does not repeat the tap", async (t) => {
    const { network, phone, truth } = await setUp(t);
    const lock = await aimAt(phone, "Lock");
    network.silence();
    await tapAt(phone, lock);
    await phone.says(/“Lock” may have failed.*No answer from the game/, 4);
    await assertNothingLooksLive(phone);
    network.restore();
    await phone.says(/^Lobby[^]*“Lock” may have failed/);
    await phone.click("Majority rules");
    await truth.sees("status", (status) => status.mode === "grid");
    assert.ok(truth.all("room").every((room) => !room.locked));
  });

  it("has no live button after waking without a network", async (t) => {
    const { network, phone } = await setUp(t);
    await phone.setHidden(true);
    network.silence();
    await phone.setHidden(false);
    await assertNothingLooksLive(phone);
    await phone.says(/No answer from the game/, 6);
    network.restore();
    await phone.says(/^Lobby/);
  });

  it("never carries the key, by either transport", async (t) => {
    const game = await startGame(t);
    const [link, network] = [await remoteLink(t), await startForwarder(t, game.port)];
    const phone = await openPhone(t, browser);
    const traffic = [];
    const noteFrame = ({ payload }) => traffic.push(payload);
    phone.page.on("websocket", (socket) => socket.on("framesent", noteFrame).on("framereceived", noteFrame));
    phone.page.on("request", (sent) => traffic.push(JSON.stringify(sent.headers())));
    phone.page.on("response", (reply) =>
      reply.text().then(
        (text) => traffic.push(text),
        () => {},
      ),
    );
    await phone.page.goto(link.replace(game.url, network.url));
    await phone.says(/^Lobby/);
    assert.ok(!traffic.join().includes(link.split("#")[1]));
    network.websockets = "refuse";
    await phone.page.reload();
    await phone.click("Lock");
    await phone.says(/Unlock/);
    assert.match(traffic.join(), /hello[^]*Bearer/);
    assert.ok(!traffic.join().includes(link.split("#")[1]));
  });

  it("works on a phone whose clock is wrong", async (t) => {
    await startGame(t);
    const phone = await openPhone(t, browser);
    await phone.page.clock.install({ time: new Date(2020, 0) });
    await phone.page.goto(await remoteLink(t));
    await phone.click("Lock");
    await phone.says(/Unlock/);
  });

  for (const websockets of ["refuse", "hang"]) {
    it(`works where WebSockets ${websockets}`, async (t) => {
      const { phone, truth } = await setUp(t, { websockets });
      await phone.click("Lock");
      await truth.sees("room", (room) => room.locked);
      await phone.click("Start");
      await phone.says(/^(Countdown|Playing)/);
    });
  }
});
