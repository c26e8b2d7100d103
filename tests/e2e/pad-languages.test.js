// The pad in each language, and for those who need large text, a keyboard, a screen reader or less motion.
const assert = require("node:assert/strict");
const { describe, it, before, after } = require("node:test");
const zlib = require("node:zlib");
const { keepShowing } = require("./support/games.js");
const { LANGUAGES, LANGUAGES_TO_TRY, TEXTS, hasLatinLetters, strayWords } = require("./support/languages.js");
const { layoutFaults, axeFaults, wordsOn, doubleTextSize } = require("./support/legibility.js");
const { installServer, padScenes } = require("./support/pad-scenes.js");
const { until, untilEqual, startServer } = require("./support/programs.js");
const { launchBrowser, openPhone } = require("./support/screens.js");
const { display, raw, request } = require("./support/sockets.js");

const UPRIGHT = { width: 320, height: 568 };
const SIDEWAYS = { width: 568, height: 320 };
const WAYS = ["up", "left", "right", "down", "up_right", "down_right", "down_left", "up_left"];

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

// Matches the text with anything in its placeholders.
const patternOf = (tag, key) => new RegExp(TEXTS[tag][key].replace(/[.?+()]/g, "\\$&").replace(/\{\{\w+\}\}/g, ".+"));

const keysBox = (pad) => pad.page.evaluate(() => document.getElementById("keys").getBoundingClientRect().toJSON());
const languageOf = (pad) => pad.page.evaluate(() => [document.documentElement.lang, document.documentElement.dir]);

async function setUp(t, options, query = "") {
  const { url } = await startServer(t);
  const host = await display(t, url);
  const show = keepShowing(t, host);
  const pad = await openPhone(t, browser, url + query, { viewport: UPRIGHT, ...options });
  await untilEqual(host.players, [1]);
  await pad.page.locator("#phase:not(:empty)").waitFor();
  return { url, host, show, pad };
}

describe("the pad's language", { concurrency: 2 }, () => {
  it("travels alone, in a page of under 20,000 bytes with its headers", async (t) => {
    const { port } = await startServer(t);
    for (const tag of LANGUAGES) {
      const head = `GET / HTTP/1.1\r\nHost: snake.test\r\nAccept-Encoding: gzip\r\nAccept-Language: ${tag}\r\n`;
      const reply = raw(t, port, `${head}Connection: close\r\n\r\n`);
      await until(() => reply.ended);
      t.diagnostic(`${tag}: ${reply.text.length} bytes`);
      assert.ok(reply.text.length < 20000, `${tag}: ${reply.text.length} bytes`);
      const body = Buffer.from(reply.text.slice(reply.text.indexOf("\r\n\r\n") + 4), "latin1");
      const page = zlib.gunzipSync(body).toString();
      for (const key of ["pad.front.how", "game.mode.coop.lesson"])
        assert.deepEqual(
          LANGUAGES.filter((other) => page.includes(TEXTS[other][key])),
          [tag],
        );
    }
  });

  it("is the one that the browser weighs most, or else English", async (t) => {
    const { url } = await startServer(t);
    for (const [accepted, tag] of [
      ["de;q=0.5, fr;q=0.9, en;q=0.1", "fr"],
      ["sw, ja;q=0, uk-UA;q=0.3", "uk"],
      ["pt-BR,pt;q=0.9,en;q=0.8", "pt"],
      ["sw-KE, *;q=0.5", "en"],
    ]) {
      const { text } = await request(url, { headers: { "Accept-Language": accepted } });
      assert.equal(text.match(/<html lang="(\w+)"/)[1], tag, accepted);
    }
  });

  it("follows the browser, unless the address names one", async (t) => {
    const { url, pad } = await setUp(t, { locale: "de-AT" });
    for (const [query, tag, direction] of [
      ["", "de", "ltr"],
      ["?lang=ar", "ar", "rtl"],
      ["?lang=en", "en", "ltr"],
      ["?lang=tlh", "de", "ltr"],
    ]) {
      await pad.page.goto(url + query);
      await pad.says(new RegExp(`${TEXTS[tag]["game.animal.otter"]} 1[^]*${TEXTS[tag]["pad.phase.lobby"]}`));
      assert.deepEqual(await languageOf(pad), [tag, direction]);
    }
    const stranger = await openPhone(t, browser, url, { locale: "sw-KE" });
    await stranger.says(/Try it/);
    assert.deepEqual(await languageOf(stranger), ["en", "ltr"]);
  });

  it("stays in the address past a team's link, a wrong address and a room code", async (t) => {
    const { url, host, pad } = await setUp(t);
    const texts = TEXTS.uk;
    host.send({ type: "teams", count: 2 });
    await pad.page.goto(`${url}?team=1&lang=uk`);
    await pad.says(new RegExp(`◆ ${texts["game.team.ice"]}`));
    await untilEqual(() => pad.page.url(), `${url}?lang=uk`);

    await pad.page.goto(`${url}r/ABC/?lang=uk`);
    await pad.says(patternOf("uk", "pad.front.no_page"));
    assert.equal(await pad.page.getByRole("link").evaluate((link) => link.href), `${url}host?lang=uk`);
    await pad.click(texts["pad.front.main_room"]);
    await untilEqual(() => pad.page.url(), `${url}?lang=uk`);

    const field = pad.page.getByRole("textbox", { name: texts["pad.code.field"] });
    const enter = async (code) => {
      await field.fill(code);
      await pad.click(texts["pad.code.join"]);
    };
    await pad.says(patternOf("uk", "pad.phase.lobby"));
    await pad.click(texts["pad.code.open"]);
    await enter("K7");
    assert.equal(await field.evaluate((input) => input.validationMessage), texts["pad.code.invalid"]);
    await enter("k7m2xp");
    await pad.page.waitForURL(`${url}r/K7M2XP/?lang=uk`);
    await enter(url);
    await pad.page.waitForURL(`${url}?lang=uk`);
  });

  it("mirrors neither the keys nor the scores in Arabic", async (t) => {
    const { host, show, pad } = await setUp(t, { locale: "ar-EG" });
    const middle = await pad.centre(TEXTS.ar["pad.cheer"]);
    for (const way of WAYS) {
      const { x, y } = await pad.centre(TEXTS.ar[`pad.direction.${way}`]);
      const sides = {
        up: y < middle.y - 20,
        down: y > middle.y + 20,
        left: x < middle.x - 20,
        right: x > middle.x + 20,
      };
      assert.equal(
        Object.keys(sides)
          .filter((side) => sides[side])
          .join("_"),
        way,
      );
      await pad.tap(TEXTS.ar[`pad.direction.${way}`]);
      await untilEqual(host.votes, { [way]: 1 });
    }
    show({ mode: "teams", snakes: [{ score: 3 }, { team: 1, score: 5 }] });
    await pad.says(/● 3 ◆ 5/);
    const lefts = await pad.page.locator("#score").evaluate(({ firstChild: text }) =>
      [0, 2, 4, 6].map((index) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        return range.getBoundingClientRect().left;
      }),
    );
    assert.deepEqual(
      lefts,
      [...lefts].sort((one, other) => one - other),
    );
  });
});

describe("every state of the pad", () => {
  // Returns the faults that `find` sees, each with the name of its state.
  async function faultsInEveryState(pad, url, tag, find) {
    const faults = [];
    const check = async (name, scene) => {
      await pad.says(patternOf(tag, scene.shows));
      faults.push(...(await find(scene)).map((fault) => `${name}: ${fault}`));
    };
    await pad.page.goto(url);
    for (const [name, scene] of Object.entries(padScenes(tag))) {
      await pad.page.evaluate((next) => window.playScene(next), scene);
      await check(name, scene);
    }
    await pad.page.goto(`${url}?lost`);
    await check("wrong address", { shows: "pad.front.no_page" });
    await pad.page.goto(`${url}r/WMWMWM/`);
    const { lobby } = padScenes(tag);
    await pad.page.evaluate((next) => window.playScene(next), lobby);
    await check("room with a code", lobby);
    return faults;
  }

  async function openScenes(t, tag, options) {
    const { url } = await startServer(t);
    keepShowing(t, await display(t, url));
    const pad = await openPhone(t, browser, null, { locale: tag, viewport: UPRIGHT, ...options });
    await pad.page.addInitScript(installServer);
    return { pad, faultsOf: (find) => faultsInEveryState(pad, url, tag, find) };
  }

  // Runs in the page. Under a card, or with something opened, the keys may reach below the screen.
  function findHiddenKeys() {
    const isPlain = !document.querySelector("#card.shown, #news:not(:empty), #teams:not([hidden]), form:not([hidden])");
    return isPlain && document.body.scrollHeight > document.body.clientHeight ? ["the keys need scrolling"] : [];
  }

  for (const tag of LANGUAGES_TO_TRY) {
    it(`is whole in ${tag} on a small phone, upright and sideways, and with text of twice the size`, async (t) => {
      const { pad, faultsOf } = await openScenes(t, tag);
      const requested = new Set();
      pad.page.on("request", (sent) => requested.add(new URL(sent.url()).hostname));
      const findLayout = () => layoutFaults(pad.page);
      const findAll = async ({ refusal }) => [
        ...(await findLayout()),
        ...(await pad.page.evaluate(findHiddenKeys)),
        ...(hasLatinLetters(tag) ? [] : strayWords((await wordsOn(pad.page)).replace(refusal, ""))),
      ];

      const faults = {};
      faults.upright = await faultsOf(findAll);
      await pad.page.setViewportSize(SIDEWAYS);
      faults.sideways = await faultsOf(findAll);
      await doubleTextSize(pad);
      faults.largeSideways = await faultsOf(findLayout);
      await pad.page.setViewportSize(UPRIGHT);
      faults.largeUpright = await faultsOf(findLayout);
      assert.deepEqual(faults, { upright: [], sideways: [], largeSideways: [], largeUpright: [] });
      assert.equal(await pad.page.locator("#cheer").evaluate((key) => getComputedStyle(key).fontSize), "28px");
      assert.deepEqual([...requested], ["127.0.0.1"]);
    });
  }

  // Runs in the page.
  function findMotion() {
    const moves = (style) => style.transitionDuration !== "0s" || style.animationName !== "none";
    return [...document.querySelectorAll("*")]
      .filter((element) => moves(getComputedStyle(element)) || moves(getComputedStyle(element, "::after")))
      .map((element) => `#${element.id} moves`);
  }

  it("passes axe, and is still for those who ask for less motion", async (t) => {
    const { pad, faultsOf } = await openScenes(t, "ar", { reducedMotion: "reduce" });
    const find = async () => [...(await axeFaults(pad.page)), ...(await pad.page.evaluate(findMotion))];
    assert.deepEqual(await faultsOf(find), []);
  });
});

describe("the pad without a thumb", { concurrency: 2 }, () => {
  const LAPTOP = { hasTouch: false, isMobile: false };

  // Runs in the page. A key shows the focus on its arrow.
  function describeFocus() {
    const focused = document.activeElement;
    const isArrow = focused.matches("[aria-label][data-mask]");
    const isMarked = getComputedStyle(focused, isArrow ? "::after" : null).outlineStyle !== "none";
    return isMarked ? (focused.ariaLabel ?? focused.textContent) : "";
  }

  async function tabTo(pad, name) {
    for (let presses = 0; presses < 30; presses++) {
      await pad.page.keyboard.press("Tab");
      if ((await pad.page.evaluate(describeFocus)) === name) return;
    }
    assert.fail(`Tab does not lead to ${name}, or its focus does not show`);
  }

  for (const key of ["Enter", "Space"]) {
    it(`takes Tab and ${key} on every button`, async (t) => {
      const { url, host, pad } = await setUp(t, LAPTOP);
      const use = async (name) => {
        await tabTo(pad, name);
        await pad.page.keyboard.press(key);
      };
      for (const way of WAYS) {
        await use(TEXTS.en[`pad.direction.${way}`]);
        await untilEqual(host.votes, { [way]: 1 });
      }
      assert.ok(host.all("tally").every((tally) => tally.teams[0].action === 0));
      await use("Cheer");
      await host.sees("tally", (tally) => tally.teams[0].action === 1);

      host.send({ type: "teams", count: 2 });
      await pad.says(/Change team/);
      await use("Change team");
      await use("◆ Ice");
      await untilEqual(host.players, [0, 1]);
      assert.equal(await pad.page.evaluate(describeFocus), "Change team");
      await use("Board");
      await pad.page.getByRole("img", { name: "The game" }).waitFor();

      host.command("remove", { client: 1 });
      await pad.says(/You were removed/);
      await tabTo(pad, "Try again");
      await pad.page.goto(`${url}?lost`);
      await tabTo(pad, "Host a game");
      await use("Play in the main room");
      await pad.says(/You were removed/);
      await use("Enter a room code");
      await tabTo(pad, "Room code");
      await pad.page.keyboard.type("k7m2xp");
      await use("Join");
      await pad.page.waitForURL(`${url}r/K7M2XP/`);
    });
  }

  it("still cheers with Space after the mouse has pressed a button", async (t) => {
    const { host, pad } = await setUp(t, LAPTOP);
    await pad.click("Board");
    await pad.page.keyboard.press("Space");
    await host.sees("tally", (tally) => tally.teams[0].action === 1);
    await pad.page.getByRole("button", { name: "Board", pressed: true }).waitFor();
  });

  it("votes for a click without a press, or with one elsewhere, and the keys stay put", async (t) => {
    const { host, pad } = await setUp(t, { locale: "es" });
    const before = await keysBox(pad);
    for (const [index, way] of WAYS.entries()) {
      const key = pad.page.getByRole("button", { name: TEXTS.es[`pad.direction.${way}`], exact: true });
      const types = index % 2 ? ["click"] : ["mousedown", "mouseup", "click"];
      for (const type of types) await key.dispatchEvent(type, { detail: 1 });
      await untilEqual(host.votes, { [way]: 1 });
      assert.deepEqual(await keysBox(pad), before);
    }
  });

  it("marks what is pressed by more than its colour", async (t) => {
    const { host, pad } = await setUp(t, LAPTOP);
    const styleOf = (name, property) =>
      pad.page.getByRole("button", { name }).evaluate((button, which) => getComputedStyle(button)[which], property);
    host.send({ type: "teams", count: 2 });
    await pad.click("Change team");
    const lines = [await styleOf("● Sun", "textDecorationLine"), await styleOf("◆ Ice", "textDecorationLine")];
    assert.deepEqual(lines, ["underline", "none"]);
    assert.equal(await styleOf("Cheer", "borderColor"), "rgba(0, 0, 0, 0)");
    await pad.page.keyboard.down("Space");
    assert.notEqual(await styleOf("Cheer", "borderColor"), "rgba(0, 0, 0, 0)");
  });
});
