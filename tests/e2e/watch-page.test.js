const assert = require("node:assert/strict");
const { describe, it, before, after } = require("node:test");
const { sleep, until, untilEqual, freePort, startServer, startGame, remoteLink } = require("./support/programs.js");
const { join, display, remote, times, verdictOn } = require("./support/sockets.js");
const { untilMatch, launchBrowser, openPhone } = require("./support/screens.js");
const { startForwarder } = require("./support/middlemen.js");
const { spyOnCanvases, pixelsOf, hasColour, openWatchPage } = require("./support/canvas-spy.js");
const { keepShowing } = require("./support/games.js");
const { teamTally, allScenes } = require("./support/scenes.js");

const SCENES = Object.fromEntries(allScenes());

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

async function openScreen(t, url, viewport) {
  const screen = await openWatchPage(t, browser, url, viewport && { viewport });
  screen.everShowed = () =>
    screen.page.evaluate(() => [...document.getElementById("stage").drawn.everWords].join("\n"));
  screen.assertCodeNeverShowed = async () => {
    await screen.shows(/0 players/);
    await sleep(1000);
    assert.equal(await screen.page.evaluate(() => document.getElementById("stage").drawn.pictures), 0);
    assert.doesNotMatch(await screen.everShowed(), /Scan to play|127\.0\.0\.1/);
  };
  return screen;
}

// A watch page of a room whose display shows the world that it was last given.
async function openScene(t, first, query = "", size) {
  const server = await startServer(t);
  const show = keepShowing(t, await display(t, server.url), first);
  return Object.assign(await openScreen(t, `${server.url}watch${query}`, size), { show });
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
    await (await openScene(t, { phase: "lobby", join_hidden: true })).assertCodeNeverShowed();
  });

  it("blames the Wi-Fi and the firewall only where phones join over a local network", async (t) => {
    const screen = await openScene(t, SCENES["nobody joins"]);
    await screen.shows(/same Wi-Fi[^]*firewall/);
    screen.show({ ...SCENES["nobody joins"], join_url: "https://snake.example/" });
    await screen.shows(/^(?![^]*(Wi-Fi|firewall))[^]*snake\.example[^]*Can't connect/);
  });

  it("offers hosting while a main room has no game, and keeps the last results once the game has gone", async (t) => {
    const server = await startServer(t);
    const screen = await openScreen(t, `${server.url}watch`);
    const offer = screen.page.getByRole("link", { name: /Host a game/ });
    assert.equal(await offer.evaluate((link) => link.href), `${server.url}host`);

    const host = await display(t, server.url);
    host.show(SCENES["last results"]);
    await screen.shows(/closing in/);
    host.socket.close();
    await screen.shows(/^(?![^]*(players|Join in))[^]*Draw[^]*That was the last round$/m);
    assert.equal(await offer.count(), 0);
    await server.stop();
    await until(() =>
      screen.page.evaluate(() =>
        fetch("healthz").then(
          () => false,
          () => true,
        ),
      ),
    );
    await screen.shows(/Draw/);
  });

  it("keeps the last results of a game that ends at once", async (t) => {
    const game = await startGame(t, ["--rounds", 1, "--round-seconds", 1]);
    const screen = await openScreen(t, `${game.url}watch`);
    await screen.shows(/0 players/);
    (await remote(t, await remoteLink(t))).command("start");
    assert.equal(await game.exited, 0);
    await screen.shows(/Time![^]*That was the last round$/m);
  });

  it("pops a point up where food was eaten, and lets it fade", async (t) => {
    const world = SCENES["coop, playing"];
    const screen = await openScene(t, world);
    await screen.shows(/Score/);
    const snakes = [{ ...world.snakes[0], score: world.snakes[0].score + 5 }];
    screen.show({ ...world, snakes, tick: world.tick + 2, events: [{ kind: "ate", team: 0, places: [[800, 450]] }] });
    await untilMatch(screen.everShowed, /^\+5$/m);
    await screen.shows(/^(?![^]*\+5)/);
  });

  it("says what each game needs, also on an upright phone and over a stream", async (t) => {
    const phone = { width: 390, height: 720 };
    const screen = await openScene(t, SCENES["raid, playing"], "?transparent", phone);
    for (const [name, pattern] of [
      ["raid, playing", /^Cheer!$/m],
      ["a dash", /^Dash!$/m],
      ["fog, playing", /Follow the arrow on your phone/],
      [
        "hints of a hall",
        /Food\nOne hint was off by 64° on average.\nThe mean of all 1,300 was off by 3°.[^]*Otter 312/,
      ],
      ["hint of one player", /The only hint was off by 71°.\nWith more players/],
      ["machine, playing", /^(?![^]*Ice)[^]*Room\n12\nMachine · Hard\n15/],
      ["machine, lobby", /^(?![^]*team)[^]*Beat the machine · Hard · Normal/],
      ["goal, playing", /^12\n18\n24$/m],
      ["twists, countdown", /\+10\n\+2[^]*Golden food · Rocks · Double points/],
      ["a title with twists", /Rocks · Double points/],
      ["peril in classic", /Turn!/],
    ]) {
      screen.show(SCENES[name]);
      await screen.shows(pattern);
      const isCutOff = ({ left, width }) => left < 0 || left + width > 720;
      assert.deepEqual((await screen.texts()).filter(isCutOff), [], name);
    }
  });

  it("keeps the counts of two heads in one corner apart, in the field, and readable on an upright phone", async (t) => {
    const world = SCENES["teams, playing"];
    const snakes = world.snakes.map((snake) => ({ ...snake, links: [[10 + 20 * snake.team, 10]] }));
    const votes = teamTally({ up: 512, up_right: 514, right: 515, down: 516, left: 517, up_left: 518 });
    const phone = { width: 390, height: 720 };
    const screen = await openScene(t, { ...world, snakes, desk: { teams: [votes, votes] } }, "", phone);
    await screen.shows(/518/);
    // The address under the small QR code shrinks to fit, and comes at a time of its own.
    const texts = (await screen.texts()).filter(({ words }) => !words.includes("K7M2XP"));
    const field = await screen.page.evaluate("LAYOUTS.upright.field");
    const counts = texts.filter(({ words }) => /^51\d$/.test(words));
    assert.equal(counts.length, 12);
    for (const count of counts) {
      const { left, y, width, size } = count;
      assert.ok(left >= field.x && y - size / 2 >= field.y, `${count.words} leaves the field`);
      const touches = (other) => Math.abs(other.y - y) < size && Math.abs(other.left - left) < width + size / 2;
      assert.deepEqual(counts.filter(touches), [count]);
    }
    assert.deepEqual(
      texts.filter(({ size, scale }) => size * scale < 13),
      [],
    );
  });

  for (const kind of ["plain", "scrap"])
    it(`gives white food a dark edge when it is transparent (${kind})`, async (t) => {
      const size = { width: 960, height: 540 };
      const food = [{ at: [772, 448], reach: 0, team: null, kind }];
      const screen = await openScene(t, { seconds_left: 30, food }, "?transparent", size);
      await screen.shows(/0:30/);
      const pixels = await pixelsOf(screen.page, "stage");
      // From its middle out along a diagonal: white, dark or clear.
      const shades = Array.from({ length: 12 }, (_, step) => {
        const [red, , , alpha] = pixels.subarray(4 * ((300 + step) * size.width + 400 + step));
        if (alpha < 128) return "c";
        return red > 128 ? "w" : "d";
      });
      assert.match(shades.join(""), /^w+d+c+$/);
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
    assert.doesNotMatch(await screen.everShowed(), /No such room|has closed/);
    await display(t, room);
    await screen.shows(/Waiting for the game/);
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
    await join(t, server.url);
    // A room has eight screens, which need no place.
    const rivals = await times(8, (rival) => verdictOn(t, `${server.url}ws/watch?screen=rival${rival}`), 1);
    assert.deepEqual(rivals, [...Array(7).fill("in"), "full"]);
    await screen.page.goBack();
    await screen.shows(/Waiting for the game/, 10);
  });
});

describe("the pad's board", () => {
  it("shows the meters, the fog, gold, peril and the machine, and a cut as it happens", async (t) => {
    const server = await startServer(t);
    const raid = SCENES["raid, playing"];
    const show = keepShowing(t, await display(t, server.url), raid);
    const { page, click } = await openPhone(t, browser);
    await page.addInitScript(spyOnCanvases);
    await page.goto(server.url);
    await click("Board");
    const canvas = page.locator("canvas");
    const words = () => canvas.evaluate(({ drawn }) => drawn?.texts.map((text) => text.words).join("\n") ?? "");
    await untilMatch(words, /^Cheer!$/m);

    const lost = raid.snakes[0].links.slice(12, 19);
    show({ ...raid, tick: raid.tick + 2, events: [{ kind: "cut", team: 0, places: lost }] });
    await until(() => canvas.evaluate(({ drawn }) => drawn.everWords.has("−7")));
    for (const [name, pattern] of [
      ["fog, playing", /Follow the arrow/],
      ["twists, playing", /^\+10$/m],
      ["peril and reach on the grid", /Turn!/],
    ]) {
      show(SCENES[name]);
      await untilMatch(words, pattern);
    }

    show(SCENES["machine, playing"]);
    await untilEqual(async () => (await words()).split("\n").filter((text) => text === "1,200").length, 1);
    const steel = "#c4cede";
    await until(() => hasColour(page, "board", steel));
  });
});
