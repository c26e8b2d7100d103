// The remote in each language, with large text, and by keyboard alone.
const assert = require("node:assert/strict");
const { describe, it, before, after } = require("node:test");
const { LANGUAGES_TO_TRY, TEXTS, hasLatinLetters, strayWords } = require("./support/languages.js");
const { layoutFaults, axeFaults, wordsOn, doubleTextSize } = require("./support/legibility.js");
const { loadScripts } = require("./support/page-code.js");
const { until, untilEqual, startServer, startGame, remoteLink } = require("./support/programs.js");
const { SCENES, openScenes } = require("./support/remote-scenes.js");
const { SMALL_PHONE, launchBrowser, openPhone, openLaptop } = require("./support/screens.js");
const { join, display, remote, times } = require("./support/sockets.js");

// A command, a refusal's code and an address are the same in every language.
const UNTRANSLATED = /crowdsnake remote|too_fast|2001:\S+/g;

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

// Runs in the page, and tells whether a scene has come about.
function prepare() {
  // Else it floats over whichever rows are scrolled beneath it.
  document.querySelector("footer").style.position = "static";
  return {
    asks: !document.getElementById("question").hidden,
    online: !document.getElementById("controls").disabled,
    textSize: getComputedStyle(document.body).fontSize,
  };
}

// Plays every scene, and returns what `find` finds in them.
async function faultsInScenes(t, { language, largeText = false }, find) {
  const phone = await openPhone(t, browser, undefined, { ...SMALL_PHONE, reducedMotion: "reduce" });
  if (largeText) await doubleTextSize(phone);
  const play = await openScenes(t, phone, language);
  const faults = [];
  for (const [name, scene] of Object.entries(SCENES)) {
    await play(scene);
    const asks = Boolean(scene.press) && !scene.refusal && scene.close === undefined;
    const online = Boolean(scene.room) && scene.close === undefined;
    assert.deepEqual(await phone.page.evaluate(prepare), { asks, online, textSize: largeText ? "32px" : "16px" }, name);
    for (const fault of await find(phone.page)) faults.push(`${name}: ${fault}`);
  }
  return faults;
}

async function wordFaults(page, language) {
  const words = await wordsOn(page);
  const unfilled = words.match(/undefined|null|NaN|\{\{|In English/g) ?? [];
  return hasLatinLetters(language) ? unfilled : strayWords(words.replace(UNTRANSLATED, ""));
}

const motionFaults = (page) => page.evaluate(() => document.getAnimations().map(() => "something moves"));

describe("the remote in every state", { concurrency: 2 }, () => {
  for (const language of LANGUAGES_TO_TRY) {
    it(`is whole, translated and still in ${language}`, async (t) => {
      const find = async (page) =>
        (await Promise.all([motionFaults(page), layoutFaults(page), wordFaults(page, language)])).flat();
      assert.deepEqual(await faultsInScenes(t, { language }, find), []);
    });

    it(`is whole in ${language} with text of twice the size`, async (t) => {
      assert.deepEqual(await faultsInScenes(t, { language, largeText: true }, layoutFaults), []);
    });
  }

  it("passes axe-core", async (t) => {
    assert.deepEqual(await faultsInScenes(t, { language: "de" }, axeFaults), []);
  });
});

describe("the remote's language", { concurrency: 3 }, () => {
  it("is the browser's unless the link names one, and its buttons send the same commands", async (t) => {
    await startGame(t);
    const link = await remoteLink(t);
    const [phone, truth] = [await openPhone(t, browser, link, { locale: "de-AT" }), await remote(t, link)];
    const languageOf = () => phone.page.evaluate(() => [document.documentElement.lang, document.dir]);
    await phone.click(TEXTS.de["setup.pace.relaxed"]);
    await truth.sees("room", ({ pace }) => pace === "relaxed");
    assert.deepEqual(await languageOf(), ["de", "ltr"]);

    await phone.page.goto(link.replace("#", "?lang=ar#"));
    await phone.click(TEXTS.ar["game.mode.fog.title"]);
    await truth.sees("status", ({ mode }) => mode === "fog");
    assert.deepEqual(await languageOf(), ["ar", "rtl"]);
    const lineOf = (name) =>
      phone.page.getByRole("button", { name }).evaluate((button) => getComputedStyle(button).textDecorationLine);
    await untilEqual(() => lineOf(TEXTS.ar["game.mode.fog.title"]), "underline");
    assert.equal(await lineOf(TEXTS.ar["game.mode.raid.title"]), "none");
  });

  it("finds a player by a name from a projector in another language", async (t) => {
    const { url } = await startServer(t);
    const host = await display(t, url);
    await times(61, () => join(t, url));
    const phone = await openPhone(t, browser, `${url}remote?lang=ja#${host.remoteKey}`);
    await phone.page.getByRole("textbox").fill(`${TEXTS.ar["game.animal.owl"]} ١٢`);
    await phone.click(TEXTS.ja["remote.players.find"]);
    await phone.says(new RegExp(`${TEXTS.ja["game.animal.owl"]} 12`));
  });

  it("reads a player's number in any digits", () => {
    const playerNumberIn = loadScripts(["remote/player-number"])("playerNumberIn");
    for (const typed of ["1209", " #1209 ", "Otter 1209 ←", "カワウソ１２０９", "ثعلب ١٢٠٩", "۱۲۰۹"]) {
      assert.equal(playerNumberIn(typed), 1209, typed);
    }
    for (const typed of ["", "Otter", "0"]) assert.equal(playerNumberIn(typed), undefined, typed);
  });
});

describe("the remote's buttons", { concurrency: 3 }, () => {
  it("work by keyboard alone, and keep its focus in sight", async (t) => {
    const game = await startGame(t);
    const link = await remoteLink(t);
    const [truth, player] = [await remote(t, link), await join(t, game.url)];
    const { page, says } = await openLaptop(t, browser, link, SMALL_PHONE);
    const focused = () =>
      page.evaluate(() => {
        const element = document.activeElement;
        const { x, y, width, height } = element.getBoundingClientRect();
        const isOnTop = document.elementFromPoint(x + width / 2, y + height / 2) === element;
        const isSeen = isOnTop && getComputedStyle(element).outlineStyle !== "none";
        return isSeen ? (element.ariaLabel ?? element.textContent) : "";
      });
    const enter = async (name) => {
      await untilEqual(focused, name);
      await until(() => page.locator(":focus").isEnabled());
      await page.keyboard.press("Enter");
    };
    const reach = async (name, key = "Tab") => {
      for (let presses = 0; presses < 60 && (await focused()) !== name; presses++) {
        await page.keyboard.press(key);
        assert.notEqual(await focused(), "", `on the way to ${name}`);
      }
      await enter(name);
    };
    await says(/1 player/);

    await reach("Start");
    await reach("Pause");
    await enter("Resume");
    await enter("Pause");
    await reach("Reset");
    for (const name of ["Cancel", "Give up", "Cancel"]) {
      await page.keyboard.press("Tab");
      assert.equal(await focused(), name);
    }
    await page.keyboard.press("Escape");
    assert.equal(truth.latest.status.phase, "paused");
    await enter("Reset");
    await reach("Give up", "Shift+Tab");
    await truth.sees("status", ({ phase }) => phase === "lobby");
    await reach("Remove player 1");
    assert.equal(await player.closed(), 4403);
    await says(/Removed player #1/);
    await reach("Undo");
    await truth.sees("room", ({ removed }) => removed === 0);
    await reach("Raid", "Shift+Tab");
    await truth.sees("status", ({ mode }) => mode === "raid");
  });

  it("take no key while they are off", async (t) => {
    await startGame(t);
    const { page, says } = await openLaptop(t, browser, await remoteLink(t));
    await says(/^Lobby/);
    await page.evaluate(() => document.getElementById("results").focus());
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Lock" }).click();
    await says(/Unlock/);
    assert.deepEqual(
      asked.filter((url) => url.includes("results")),
      [],
    );
  });

  it("stay where they are when words that needed another line go", async (t) => {
    const phone = await openPhone(t, browser, undefined, SMALL_PHONE);
    const play = await openScenes(t, phone, "en");
    const placeAfter = async (address) => {
      const roster = [address, "::1"].map((own, index) => ({ client: index + 1, name: "Otter 1", address: own }));
      await play({ room: { roster }, status: { phase: "lobby" } });
      return (await phone.page.getByRole("button", { name: "Remove player 2" }).boundingBox()).y;
    };
    const first = await placeAfter("::1");
    const grown = await placeAfter("2001:db8:aaaa:bbbb:cccc:dddd:eeee:ffff");
    assert.ok(grown > first);
    assert.equal(await placeAfter("::1"), grown);
  });
});
