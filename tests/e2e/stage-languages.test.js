// The host page and the stage's controls in other languages, and for hosts who need large text or use no mouse.
// With CROWDSNAKE_PICTURES=FOLDER, each state is saved there.
const assert = require("node:assert/strict");
const { describe, it, before, after } = require("node:test");
const { KEY, until, untilEqual, freePort, run, startServer, startGame } = require("./support/programs.js");
const { watch } = require("./support/sockets.js");
const { launchBrowser, openLaptop, openPhone } = require("./support/screens.js");
const { hostLink, openRoom } = require("./support/hosted.js");
const { LANGUAGES, LANGUAGES_TO_TRY, TEXTS, hasLatinLetters, strayWords } = require("./support/languages.js");
const { layoutFaults, axeFaults, wordsOn } = require("./support/legibility.js");

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

const PHONE = [
  { width: 320, height: 568, text: 16 },
  { width: 320, height: 568, text: 32 },
];
const EVERY_SCREEN = [
  ...PHONE,
  { width: 568, height: 320, text: 16 },
  { width: 1280, height: 720, text: 16 },
  { width: 1280, height: 720, text: 32 },
  { width: 1920, height: 1080, text: 16 },
];
const PICTURES = process.env.CROWDSNAKE_PICTURES;
const NEW_CODE = "from_a_newer_server";
// Commands, a key, an error's code and a file are the same in every language.
const UNTRANSLATED = new RegExp(`crowdsnake(-server host-link| replay|-results.csv)|Tab|${NEW_CODE}`, "g");

// Runs in the page. What `window.amendments` has for a type of message is added to each one that comes.
function amendMessages(amendments) {
  window.amendments = amendments;
  const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
  Object.defineProperty(MessageEvent.prototype, "data", {
    get() {
      if (!(this.target instanceof WebSocket)) return get.call(this);
      const message = JSON.parse(get.call(this));
      if (message.type === "world") window.worldsSeen = (window.worldsSeen ?? 0) + 1;
      return JSON.stringify({ ...message, ...window.amendments[message.type] });
    },
  });
}

// Runs in the page. A window in full screen cannot be resized, and without a Wake Lock there is a caution to show.
function grantLittle() {
  Element.prototype.requestFullscreen = () => Promise.reject(new Error("Refused"));
  delete Navigator.prototype.wakeLock;
  delete HTMLCanvasElement.prototype.captureStream;
  window.print = () => {};
}

// Runs in the page. The picture has tests of its own, and without a graphics card each frame costs time.
function drawNothing() {
  window.requestAnimationFrame = () => 0;
}

async function openPage(t, options) {
  const tab = await openLaptop(t, browser, undefined, options);
  const { page } = tab;
  await page.addInitScript(drawNothing);
  tab.key = (key) => page.keyboard.press(key);
  tab.isOnline = () => page.locator("#options:enabled").waitFor();
  tab.language = () => page.evaluate(() => `${document.documentElement.lang} ${document.documentElement.dir}`);
  tab.focus = () =>
    page.evaluate(() => document.activeElement.id || document.activeElement.closest("button")?.innerText);
  tab.opacity = () => page.locator("#controls").evaluate((panel) => getComputedStyle(panel).opacity);
  return tab;
}

async function openStage(t, url, options) {
  const stage = await openPage(t, options);
  await stage.page.goto(url);
  await stage.isOnline();
  return stage;
}

async function startRoom(t, serverArgs) {
  const server = await startServer(t, serverArgs);
  const room = await openRoom(server.url, KEY);
  return { server, room, link: (query = "") => `${room.url}host${query}#${room.remote_key}&owner=${room.owner_key}` };
}

// A page in one language, whose `inspect` notes the faults of the state that it is in.
async function openForInspection(t, tag) {
  const tab = await openPage(t, { locale: tag, reducedMotion: "reduce" });
  const { page, devtools } = tab;
  await page.addInitScript(grantLittle);
  const faults = [];
  const strays = async () => {
    // Each language's own name is marked as such.
    const names = await page.locator("body [lang]").allInnerTexts();
    const picture = (await page.locator("#picture").getAttribute("aria-label")) ?? "";
    const words = [picture, ...names].reduce((text, known) => text.replace(known, ""), await wordsOn(page));
    return strayWords(words.replace(UNTRANSLATED, ""));
  };
  const inspect = async (state, screens = PHONE) => {
    const note = (where, found) => faults.push(...found.map((fault) => `${state}, ${where}: ${fault}`));
    for (const { width, height, text } of screens) {
      if (page.viewportSize().width !== width) await page.setViewportSize({ width, height });
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: text } });
      note(`${width} px with text of ${text}`, await layoutFaults(page));
      if (PICTURES) await page.screenshot({ path: `${PICTURES}/${tag}-${state}-${width}-${text}.png` });
    }
    if (!hasLatinLetters(tag)) note("not translated", await strays());
    if (tag === "ar") note("axe", await axeFaults(page));
  };
  // By the longest part of the text that has no placeholder.
  const shows = (selector, key) =>
    page
      .locator(selector, { hasText: TEXTS[tag][key].split(/\{\{\w+\}\}|\n/).sort((a, b) => b.length - a.length)[0] })
      .waitFor();
  const press = (key) =>
    page.locator("button:visible").getByText(TEXTS[tag][key], { exact: true }).last().dispatchEvent("click");
  return Object.assign(tab, { faults, inspect, shows, press });
}

async function inspectCards(t, tag, { server, room }, pass) {
  const { page, faults, inspect, shows, press } = await openForInspection(t, tag);
  const inspectCard = async (state, key, screens) => {
    await shows("#card-title", key);
    await inspect(state, screens);
  };
  await page.goto(`${server.url}host`);
  await inspectCard("no link", "stage.trouble.no_link.title");
  await page.goto(`${server.url}host#${pass}`);
  await inspectCard("welcome", "stage.card.host", EVERY_SCREEN);

  let code = "";
  await page.route("**/rooms", (route) =>
    route.fulfill({ status: 400, json: { type: "error", code, message: "No." } }),
  );
  await page.locator("#card .strong").waitFor();
  for (code of [
    "revoked",
    "full",
    "too_fast",
    "unreachable",
    "no_room",
    "not_hosted",
    "bad_key",
    "replaced",
    NEW_CODE,
  ]) {
    await page.locator("#card .strong").dispatchEvent("click");
    const trouble = code === "bad_key" ? "wrong_link" : code;
    await inspectCard(trouble, code === NEW_CODE ? "stage.card.refused" : `stage.trouble.${trouble}.title`);
  }
  code = "unreachable";
  await press("stage.card.back");
  await shows("#card-text", "stage.card.keeps_trying");
  await inspect("still trying");
  await page.unrouteAll();

  for (const [trouble, path] of [
    ["no_key", "r/K7M2XP/host"],
    ["cut_off", "host#p0"],
    ["bad_key", `r/${room.code}/host#${"0".repeat(32)}`],
  ]) {
    await page.goto(server.url + path);
    await inspectCard(trouble, `stage.trouble.${trouble}.title`);
  }
  await page.goto(`${room.url}host#${room.remote_key}`);
  await page.locator("#stage").waitFor();
  await page.goto(`${server.url}host`);
  await shows("#card .strong", "stage.card.return_to_code");
  await inspect("return");
  return faults;
}

const MATCH = {
  id: 1,
  name: "class",
  round: 2,
  rounds: 5,
  worth: 1,
  points: Array(8).fill(1234),
  places: Array(8).fill(1),
};
const WORLDS = {
  "crowded lobby": {
    mode: "machine",
    level: "hard",
    waiting: 12345,
    more_addresses: true,
    locked: true,
    join_hidden: true,
  },
  countdown: { phase: "countdown" },
  playing: { phase: "playing", waiting: 1 },
  paused: { phase: "paused", step: "resume" },
  results: { phase: "results" },
  title: { match: { ...MATCH, card: "title" }, step: "start" },
  "results of a match": { phase: "results", match: MATCH, step: "standings" },
  standings: { phase: "results", match: { ...MATCH, card: "standings" }, step: "title" },
  "last standings": { phase: "results", match: { ...MATCH, card: "standings" }, step: "podium" },
  podium: { phase: "results", match: { ...MATCH, card: "podium" }, step: "lobby" },
};
const REPLAYS = [
  { id: 3, mode: "raid", scores: [1234, 56, 7, 890, 12, 345, 67, 8], name: "3.json" },
  { id: 2, mode: "machine", scores: [1234, 5678], name: "2.json" },
  { id: 1, mode: "grid", scores: [12], name: "1.json" },
];

async function inspectStage(t, tag, { server, room }) {
  const tab = await openForInspection(t, tag);
  const { page, faults, inspect, shows, press, key } = tab;
  await page.addInitScript(amendMessages, {
    room: { bots: 1000, most_bots: 1000, replays: REPLAYS, reads_chat: true },
  });
  await page.goto(`${room.url}host#${room.remote_key}&owner=${room.owner_key}`);
  await tab.isOnline();
  await page.addStyleTag({ content: "#controls { opacity: 1; pointer-events: auto; }" });
  // The controls are drawn ten times a second, and worlds come thirty times.
  const amendWorlds = async (world) => {
    await page.evaluate((world) => (Object.assign(window, { worldsSeen: 0 }).amendments.world = world), world);
    await page.waitForFunction("worldsSeen > 5", null, { polling: 20 });
  };
  const inspectDialog = async (state, title, screens) => {
    await shows("#dialog-title:visible", title);
    await inspect(state, screens);
    await key("Escape");
  };
  const inspectToast = async (state, text, screens) => {
    await shows("#toast", text);
    await inspect(state, screens);
  };

  await shows("#hint", "stage.hint.sound");
  await inspect("lobby");
  for (const [id, title, screens] of [
    ["options", "stage.options.title", EVERY_SCREEN],
    ["language", "stage.language.title"],
    ["rehearse", "stage.rehearse.title"],
    ["replays", "stage.replays.title"],
    ["remote", "stage.remote.warning"],
    ["close", "stage.close_room.title"],
  ]) {
    await page.locator(`#${id}:enabled`).dispatchEvent("click");
    await inspectDialog(id, title, screens);
  }
  await amendWorlds({ chat: { channel: "#0123456789_0123456789_012", state: "no_channel", names: false } });
  await press("stage.chat.title");
  await inspectDialog("chat", "stage.chat.title");
  await amendWorlds({});
  await key("h");
  await inspectDialog("keys", "stage.options.keys");
  await press("stage.remote.title");
  await press("stage.remote.show");
  await inspectDialog("the remote's code", "stage.remote.scan");

  await key("m");
  for (const [state, world] of Object.entries(WORLDS)) {
    await amendWorlds(world);
    await inspect(state, state === "crowded lobby" ? EVERY_SCREEN : PHONE);
  }
  await press("setup.match.party");
  await inspectDialog("leaving a match", "stage.leave.title");

  await amendWorlds({ match: MATCH });
  await press("stage.options.title");
  await press("stage.table_cards.print");
  await page.locator("article").last().waitFor({ state: "attached" });
  await page.emulateMedia({ media: "print" });
  await inspect("table cards", [{ width: 794, height: 1123, text: 16 }]);
  await page.emulateMedia({ media: "screen" });

  await amendWorlds({ phase: "playing" });
  await press("stage.control.reset");
  await inspectDialog("giving up", "stage.give_up.title");
  await key("f");
  await inspectToast("no full screen", "stage.toast.no_full_screen", EVERY_SCREEN);
  await amendWorlds({});
  await press("stage.options.title");
  await press("stage.options.results");
  await inspectToast("a refusal", "stage.refusal.no_results");
  await server.stop();
  await page.locator("#options:disabled").waitFor();
  await key("Enter");
  await inspectToast("offline", "stage.toast.not_sent");
  return faults;
}

describe("the host page, at 320 px and up and with text of twice the size,", { concurrency: 2 }, () => {
  for (const tag of LANGUAGES_TO_TRY) {
    it(`can be read in every state in ${tag}`, async (t) => {
      const hosted = await startRoom(t);
      const [, pass] = (await hostLink(t)).split("#");
      assert.deepEqual([...(await inspectCards(t, tag, hosted, pass)), ...(await inspectStage(t, tag, hosted))], []);
    });
  }
});

describe("the stage's language", { concurrency: 2 }, () => {
  it("changes live from its menu, wins over its address, and outlasts a reload and a restart", async (t) => {
    const serverArgs = ["--port", await freePort()];
    const { server, room, link } = await startRoom(t, serverArgs);
    const stage = await openStage(t, link("?lang=de"), { locale: "fr" });
    const { page } = stage;
    await page.reload();
    await stage.isOnline();
    assert.equal(page.url(), `${room.url}host?lang=de`);
    await stage.key("f");
    await page.waitForFunction("document.fullscreenElement", null, { polling: 20 });

    await page.locator("#language").press("Enter");
    await page.getByRole("button", { name: "Deutsch", pressed: true }).waitFor();
    for (const tag of LANGUAGES) assert.equal(await page.innerText(`button[lang=${tag}]`), TEXTS[tag]["meta.name"]);
    await page.locator("button[lang=ar]").press("Enter");
    await untilEqual(stage.language, "ar rtl");
    assert.equal(await page.innerText("#dialog-title"), TEXTS.ar["stage.language.title"]);
    assert.equal(await page.innerText("#lock"), TEXTS.ar["stage.control.lock"]);
    assert.equal(await stage.focus(), TEXTS.ar["meta.name"]);
    assert.ok(await page.evaluate(() => document.fullscreenElement !== null));
    assert.equal(page.url(), `${room.url}host`);

    await server.stop();
    await page.getByRole("img", { name: TEXTS.ar["stage.connection.lost"] }).waitFor();
    await startServer(t, serverArgs);
    await page.reload();
    await untilEqual(stage.language, "ar rtl");

    await page.locator("#language").press("Enter");
    await stage.click(TEXTS.ar["stage.language.auto"]);
    await untilEqual(stage.language, "fr ltr");
  });

  it("is that of --language, in a round too, while a pad keeps its own", async (t) => {
    const game = await startGame(t, ["--view", "browser", "--language", "ja"], { env: { BROWSER: "true" } });
    const [link] = (await run(t, "crowdsnake", ["remote"])).out.match(/http\S+\/host#\S+/);
    const stage = await openStage(t, link.replace("#", "?lang=none#"));
    await stage.says(new RegExp(TEXTS.ja["stage.options.title"]));
    await stage.key("Enter");
    await untilEqual(() => stage.page.innerText("#next"), TEXTS.ja["stage.control.pause"]);
    assert.equal(await stage.language(), "ja ltr");
    const pad = await openPhone(t, browser, game.url, { locale: "de" });
    assert.equal(await pad.page.getAttribute("html", "lang"), "de");
  });
});

describe("a host without a mouse", { concurrency: 2 }, () => {
  it("reaches every control, keeps them while between rounds, and gets the focus back from a dialog", async (t) => {
    const { room, link } = await startRoom(t);
    const watcher = await watch(t, room.url);
    const stage = await openPage(t, { reducedMotion: "reduce" });
    const { page } = stage;
    await page.clock.install();
    await page.goto(link());
    await page.locator("#remote:enabled").waitFor();
    assert.equal(await page.locator("#controls").evaluate((panel) => getComputedStyle(panel).transitionDuration), "0s");
    const tabThrough = async (selector) => {
      for (const button of await page.locator(`${selector} button:enabled:visible`).all()) {
        await stage.key("Tab");
        assert.ok(await button.evaluate((one) => one.matches(":focus-visible")), await button.innerText());
      }
    };
    await tabThrough("#controls");
    await page.clock.fastForward(11000);
    assert.equal(await stage.opacity(), "1");

    await page.locator("#options").press("Space");
    await tabThrough("#dialog");
    await tabThrough("#dialog");
    await stage.key("Enter");
    await stage.says(/all keys/);
    await stage.key("Escape");
    assert.equal(await stage.focus(), "options");
    assert.equal(await stage.opacity(), "1");

    await page.locator("#next:enabled").press("Enter");
    await watcher.sees("world", (world) => world.phase !== "lobby");
    await untilEqual(() => page.innerText("#next"), "Pause");
    await page.clock.fastForward(11000);
    await untilEqual(stage.opacity, "0");
  });

  it("scrolls a list of keys that does not fit, and can pause by a clicker on a Cyrillic layout", async (t) => {
    const { room, link } = await startRoom(t);
    const watcher = await watch(t, room.url);
    const stage = await openStage(t, link(), { viewport: { width: 568, height: 320 } });
    await stage.key("h");
    await stage.key("ArrowDown");
    await until(() => stage.page.locator("#dialog").evaluate((list) => list.scrollTop > 0));
    await stage.key("Enter");
    await untilEqual(() => stage.page.innerText("#next"), "Pause");
    await stage.page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "Period", key: "ю" })));
    await watcher.sees("world", (world) => world.phase === "paused");
  });
});
