// The pages, with worlds from an outside display that sends only the fields of the first protocol.
const assert = require("node:assert/strict");
const { describe, it, before, after } = require("node:test");
const { until, untilEqual, startServer } = require("./support/programs.js");
const { display } = require("./support/sockets.js");
const { launchBrowser, openLaptop, openPhone } = require("./support/screens.js");
const { spyOnCanvases, textsOn, pixelsOf } = require("./support/canvas-spy.js");
const teams = require("../../shared/game/teams.json");
const modes = require("../../shared/game/modes.json");
const english = require("../../languages/en.json");

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

const snakesWith = (scores) =>
  scores.map((score, team) => ({ team, score, alive: true, velocity: [1, 0], links: [[100 * team, 100]] }));

const [WIDTH, HEIGHT] = [960, 540];

async function openWatchPage(t, url) {
  const { page } = await openLaptop(t, browser);
  await page.setViewportSize({ width: WIDTH, height: HEIGHT });
  await page.addInitScript(spyOnCanvases);
  await page.goto(`${url}watch`);
  const writes = (words, colour) =>
    until(async () => {
      const drawn = (await textsOn(page, "stage")).map((text) => `${text.words} ${text.colour}`);
      assert.ok(drawn.includes(`${words} ${colour}`), `No ${words} in ${colour} among ${drawn}`);
      return true;
    });
  // Of a point on a stage that is twice as large.
  const colourAt = async (x, y) => {
    const first = 4 * (Math.round(y / 2) * WIDTH + Math.round(x / 2));
    return `#${(await pixelsOf(page, "stage")).toString("hex", first, first + 3)}`;
  };
  return { writes, colourAt };
}

describe("the pages", { concurrency: 3 }, () => {
  it("name all eight teams and the winner", async (t) => {
    const { url } = await startServer(t);
    const [host, screen] = [await display(t, url), await openWatchPage(t, url)];
    host.show({ mode: "teams", phase: "results", snakes: snakesWith([1, 2, 3, 4, 5, 6, 7, 8]) });
    await screen.writes("Clay wins", teams[7].colour);
    for (const { name, colour } of teams) await screen.writes(name, colour);
  });

  it("draw cells and tell a death, where the world names only its mode", async (t) => {
    const { url } = await startServer(t);
    const [host, screen] = [await display(t, url), await openWatchPage(t, url)];
    const snake = { team: 0, score: 0, alive: false, velocity: [1, 0], links: [[2, 1]] };
    host.show({ mode: "grid", field: [32, 18], snakes: [snake] });
    // The field's corner is at 28,152, and a cell is 50 wide. This is behind the eyes, in the middle of the cell's side.
    await untilEqual(() => screen.colourAt(28 + 125 - 16, 152 + 75), "#ff5c6e");
    host.show({ mode: "grid", phase: "results", field: [32, 18], snakes: [snake] });
    await screen.writes("Game over", "#f5f8ff");
  });

  it("tell a draw only to the teams that share the top score", async (t) => {
    const { url } = await startServer(t);
    const host = await display(t, url);
    host.send({ type: "teams", count: 2 });
    const pad = await openPhone(t, browser, url);
    await pad.says(/● Sun/);
    for (const [scores, words] of [
      [[1, 5, 5], /Well played\s+● 1 ◆ 5 ▲ 5/],
      [[5, 1, 5, 0], /A draw\s+● 5\s+(?!◆)/],
    ]) {
      host.show({ mode: "teams", snakes: snakesWith(scores) });
      await pad.says(/Go!/);
      host.show({ mode: "teams", phase: "results", snakes: snakesWith(scores) });
      await pad.says(words);
    }
  });

  it("offer every mode of the table on the remote", async (t) => {
    const { url } = await startServer(t);
    const host = await display(t, url);
    const { page } = await openPhone(t, browser, `${url}remote#${host.remoteKey}`);
    await untilEqual(
      () => page.locator("#mode button").allInnerTexts(),
      modes.map(({ name }) => english.game.mode[name].title),
    );
  });
});
