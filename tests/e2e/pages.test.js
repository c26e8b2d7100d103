const assert = require("node:assert/strict");
const { describe, it, before, after } = require("node:test");
const programs = require("./support/programs.js");
const { until, untilEqual, slow, sleep, tempFolder, freePort, run, startServer, startGame, remoteLink, assertFails } =
  programs;
const { join, watch, remote, request, from } = require("./support/sockets.js");
const { exec, launchBrowser, openPhone, openLaptop } = require("./support/screens.js");
const { startForwarder, makeCertificate, startProxy } = require("./support/middlemen.js");

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

describe("a streamer", () => {
  it("hosts with the watch page and the remote, and hides the QR code from either", async (t) => {
    const game = await startGame(t, ["--bots", 8, "--round-seconds", 2]);
    const screen = await openLaptop(t, browser, `${game.url}watch`);
    const phone = await openPhone(t, browser, await remoteLink(t));
    const { qr } = screen;
    await untilEqual(qr, game.url);

    await screen.page.keyboard.press("c");
    await untilEqual(qr, "");
    await screen.page.keyboard.press("c");
    await untilEqual(qr, game.url);
    await phone.click("Hide QR code");
    await untilEqual(qr, "");
    assert.equal((await request(`${game.url}invite`)).status, 404);

    await phone.click("Take sides");
    await phone.click("Stream");
    await phone.click("Start");
    await phone.click("Pause");
    await phone.says(/Paused 0 : 0\s+8 players/);
    await phone.click("Resume");
    await screen.page.getByRole("img", { name: /results \d+ to \d+/ }).waitFor();
    await phone.click("Reset");
    await phone.says(/^Lobby/);
  });

  it("gets a transparent background on request", async (t) => {
    const game = await startGame(t);
    const picture = `${tempFolder(t)}/watch.png`;
    for (const [query, opaque] of [
      ["", "true"],
      ["?transparent", "false"],
    ]) {
      const screen = await openLaptop(t, browser, `${game.url}watch${query}`);
      await screen.page.getByRole("img", { name: /lobby/ }).waitFor();
      await screen.page.screenshot({ path: picture, omitBackground: true });
      assert.equal((await exec("identify", ["-format", "%[opaque]", picture])).stdout.toLowerCase(), opaque);
    }
  });
});

describe("the remote page", () => {
  it("removes a player or an address with a tap, and offers the lock", async (t) => {
    const game = await startGame(t);
    const [troll, farm] = [await join(t, game.url), await join(t, game.url, "", from(4))];
    troll.send("4");
    const link = await remoteLink(t);
    const phone = await openPhone(t, browser);
    const urls = [];
    phone.page.on("request", (sent) => urls.push(sent.url())).on("websocket", (socket) => urls.push(socket.url()));
    await phone.page.goto(link);
    await phone.says(/Otter 1 ←/);
    await phone.click("Remove player 1");
    await phone.click("Remove 127.0.0.4");
    assert.deepEqual([await troll.closed(), await farm.closed()], [4403, 4403]);
    await phone.click("Lock the room too");
    const [text] = await phone.says(/[^]*2 removed. The room is locked.[^]*/);
    assert.equal(urls.length, 2);
    assert.ok(![text, ...urls].join().includes(link.split("#")[1]));
  });

  it("says so when its key is wrong", async (t) => {
    const game = await startGame(t);
    await (await openPhone(t, browser, `${game.url}remote#wrong`)).says(/key is wrong/);
  });
});

describe("every page", () => {
  it("asks for the screen to stay on, untouched, and again after it was hidden", async (t) => {
    const game = await startGame(t);
    const tab = await openPhone(t, browser);
    await tab.page.addInitScript(() => {
      window.locks = [];
      navigator.wakeLock.request = async (type) => window.locks[window.locks.push({ type, released: false }) - 1];
    });
    const held = () => tab.page.evaluate(() => window.locks.filter((lock) => !lock.released).map((lock) => lock.type));
    for (const url of [game.url, `${game.url}watch`, await remoteLink(t)]) {
      await tab.page.goto(url);
      await untilEqual(held, ["screen"], 5);
      await tab.page.evaluate(() => (window.locks[0].released = true));
      await tab.setHidden(false);
      await untilEqual(held, ["screen"]);
    }
  });
});

describe("a speaker", () => {
  it("reaches isolated phones through a tunnel and --public-url", async (t) => {
    const port = await freePort();
    const tunnel = await startForwarder(t, port);
    const game = await startGame(t, ["--port", port, "--public-url", tunnel.url.slice(0, -1)]);
    assert.equal(game.joinUrl, tunnel.url);
    await (await openPhone(t, browser, game.joinUrl)).hold("Up");
    await untilEqual((await watch(t, game.url)).votes, { up: 1 });
  });

  async function setUp(t, kind, name) {
    const [port, certificate] = [await freePort(), await makeCertificate(t, name)];
    const url = `https://localhost:${port}/snake/`;
    const server = await startServer(t, ["--public-url", url, "--trusted-proxy", "127.0.0.1"]);
    await startProxy(t, kind, port, server.port, certificate);
    return { url, server, certificate };
  }

  for (const kind of ["nginx", "caddyfile"]) {
    it(`runs a room behind the manual's ${kind}, with TLS and a sub-path`, async (t) => {
      const { url, server, certificate } = await setUp(t, kind);
      const game = await startGame(t, ["--connect", url, "--new-room"], { env: certificate.env });
      assert.ok(game.joinUrl.startsWith(`${url}r/`));
      const direct = game.joinUrl.replace(url, server.url);

      const front = await openPhone(t, browser, url.slice(0, -1));
      await front.click("Play in the main room");
      await front.says(/There is no game without a code yet/);
      const pad = await openPhone(t, browser, game.joinUrl.slice(0, -1).toLowerCase());
      await pad.says(/Connected(?! \()/);
      await pad.hold("Left");
      await untilEqual((await watch(t, direct)).votes, { left: 1 });
      const link = await remoteLink(t);
      await (await openPhone(t, browser, link)).says(/Lobby\s+1 player/);

      await join(t, game.joinUrl, "", {
        ca: certificate.ca,
        family: 4,
        ...from(6),
        headers: { "X-Forwarded-For": "10.9.9.9" },
      });
      const phone = await remote(t, link.replace(url, server.url));
      await untilEqual(() => phone.latest.room.addresses.map(({ address }) => address), ["127.0.0.1", "127.0.0.6"]);
    });
  }

  it("refuses a certificate that is not trusted, or is another host's", async (t) => {
    const { url, certificate } = await setUp(t, "nginx", "other.test");
    const connect = (env) => run(t, "crowdsnake", ["--view", "none", "--connect", url], { env });
    assertFails(await connect(), /certificate is not trusted/);
    assertFails(await connect(certificate.env), /certificate is not trusted: hostname mismatch/);
  });

  it("keeps an idle pad connected through nginx's limit of 60 s", slow, async (t) => {
    const { url, certificate } = await setUp(t, "nginx");
    const player = await join(t, url, "", { ca: certificate.ca });
    await sleep(70000);
    assert.equal(player.end, undefined);
    await until(() => player.all("status").length >= 7);
  });
});
