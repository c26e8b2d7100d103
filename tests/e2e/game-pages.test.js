// Fog, raid, the machine and stars on the pad, the remote and the stage, in a real browser.
const assert = require("node:assert/strict");
const { describe, it, before, after } = require("node:test");
const { snakeAt, inFog, inRaid, keepShowing, degreesBetween } = require("./support/games.js");
const { openRoom } = require("./support/hosted.js");
const { startForwarder } = require("./support/middlemen.js");
const { KEY, until, untilEqual, startServer } = require("./support/programs.js");
const { SMALL_PHONE, launchBrowser, openPhone, openLaptop } = require("./support/screens.js");
const { useControl } = require("./support/stage-controls.js");
const { watch, display } = require("./support/sockets.js");

const WAYS = ["up", "up_right", "right", "down_right", "down", "down_left", "left", "up_left"];

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

async function setUpPad(t, settings) {
  const server = await startServer(t);
  const host = await display(t, server.url);
  const show = keepShowing(t, host);
  const network = await startForwarder(t, server.port, settings);
  const pad = await openPhone(t, browser, network.url, SMALL_PHONE);
  await pad.says(/Connected/);
  return { server, host, show, network, pad };
}

// Runs in the page: where the arrow's tip is drawn, and which way that is from the middle of the keys.
function findTip() {
  const keys = document.getElementById("keys").getBoundingClientRect();
  const arrow = document.getElementById("arrow");
  const { x, y } = arrow.getPointAtLength(0).matrixTransform(arrow.getScreenCTM());
  const [across, down] = [x - keys.x - keys.width / 2, y - keys.y - keys.height / 2];
  return { x, y, degrees: ((Math.atan2(across, -down) * 180) / Math.PI + 360) % 360 };
}

describe("the pad", { concurrency: 3 }, () => {
  for (const [way, websockets] of Object.entries({ "a WebSocket": "pass", POST: "refuse" })) {
    it(`shows the hint over ${way} as an arrow whose tip is the key to press, and drops it offline`, async (t) => {
      const { host, show, network, pad } = await setUpPad(t, { websockets });
      show(inFog(0));
      show({ ...inFog(0), phase: "results" });
      const [error] = (await host.sees("honours")).hints.errors;
      for (const degrees of [90, 315, 45]) {
        show(inFog(degrees - error));
        await until(async () => degreesBetween((await pad.page.evaluate(findTip)).degrees, degrees) < 1);
        const { x, y } = await pad.page.evaluate(findTip);
        await pad.touch("touchStart", { x, y });
        await untilEqual(host.votes, { [WAYS[degrees / 45]]: 1 });
        await pad.touch("touchEnd");
      }
      await pad.says(/wrong in its own way\. Follow it anyway/);
      const arrow = pad.page.getByRole("img", { name: "Your arrow: Up right" });
      await arrow.waitFor();
      const box = await arrow.boundingBox();
      await pad.touch("touchStart", { x: box.x + box.width / 2 - 15, y: box.y + box.height / 2 });
      await untilEqual(host.votes, { left: 1 });
      await pad.touch("touchEnd");

      network.silence();
      await arrow.waitFor({ state: "hidden" });
      assert.doesNotMatch(await pad.text(), /Follow it/);
    });
  }

  it("makes the cheer button its own team's meter, with the board too", async (t) => {
    const { host, show, pad } = await setUpPad(t);
    host.send({ type: "teams", count: 2 });
    await pad.click("Board");
    const buzzes = await pad.countBuzzes();
    const cheer = () => pad.page.innerText("#cheer");

    show(inRaid({ charge: 0.5 }, { charge: 1 }));
    await untilEqual(cheer, "Charging");
    await pad.says(/Length\s+\S 12 \S 13/);
    assert.equal(await buzzes(), 0);
    show(inRaid({ charge: 1, cheer: 0.25 }, {}));
    await untilEqual(cheer, "Cheer now!\n25%");
    await pad.page.tap("#cheer");
    await host.sees("tally", (tally) => tally.teams[0].action === 1);
    show(inRaid({ charge: 1, cheer: 0.75 }, {}));
    await untilEqual(cheer, "Cheer now!\n75%");
    assert.equal(await buzzes(), 1);
    show(inRaid({ on: true }, {}));
    await untilEqual(cheer, "Dash!");
    show({ ...inRaid({ charge: 1 }, {}), phase: "paused" });
    await untilEqual(cheer, "Cheer");
  });

  it("says how the room did against the machine, and shows coop's stars", async (t) => {
    const { show, pad } = await setUpPad(t);
    for (const [score, verdict] of [
      [6, /You won![^]*The room wins/],
      [4, /You lost[^]*The machine wins/],
      [5, /A draw[^]*Draw/],
    ]) {
      const snakes = [snakeAt([1, 1], { score }), snakeAt([9, 9], { team: 1, score: 5, machine: true })];
      show({ mode: "machine", snakes });
      await pad.says(new RegExp(`Go!\\s+Room ${score}, machine 5`));
      show({ mode: "machine", snakes, phase: "results" });
      await pad.says(verdict);
    }
    assert.doesNotMatch(await pad.text(), /☆/);
    show({ phase: "results", snakes: [snakeAt([1, 1], { score: 25 })], goal: [10, 20, 30] });
    await pad.says(/Score 25[^]*Two stars!\s+★★☆/);
  });
});

describe("the host", { concurrency: 2 }, () => {
  async function setUpRoom(t) {
    const room = await openRoom((await startServer(t)).url, KEY);
    return { room, watcher: await watch(t, room.url) };
  }

  it("chooses the games, the machine's level and a raid's teams on the remote", async (t) => {
    const { room, watcher } = await setUpRoom(t);
    const phone = await openPhone(t, browser, room.remoteLink, SMALL_PHONE);
    const choose = (name, fits) => until(async () => (await phone.click(name), watcher.sees("world", fits, 1)));
    await choose("Raid", (world) => world.mode === "raid");
    await choose("5", (world) => world.mode === "raid" && world.snakes.length === 5);
    await choose("Fog", (world) => world.fog);
    assert.doesNotMatch(await phone.text(), /level/);
    await choose("Beat the machine", (world) => world.level === "normal");
    await choose("Hard", (world) => world.level === "hard");
    await phone.page.getByRole("button", { name: "Hard", pressed: true }).waitFor();
    await choose("Start", (world) => world.phase !== "lobby");
    await phone.says(/Room 0, machine \d/);
  });

  it("chooses them on the stage, where the machine is no team", async (t) => {
    const { room, watcher } = await setUpRoom(t);
    const stage = await openLaptop(t, browser);
    await stage.page.setViewportSize({ width: 912, height: 513 });
    await stage.page.goto(`${room.url}host#${room.remote_key}`);
    const use = (name) => useControl(stage.page, name);
    const hard = stage.page.getByRole("button", { name: "Hard" });
    await use("Raid");
    await stage.page.getByRole("button", { name: "Raid", pressed: true }).waitFor();
    assert.ok(await hard.isHidden());
    await stage.page.keyboard.press("k");
    await watcher.sees("world", (world) => world.mode === "raid" && world.snakes.length === 3);
    await use("Beat the machine");
    await use("Hard");
    await stage.page.getByRole("button", { name: "Hard", pressed: true }).waitFor();
    assert.equal(watcher.latest.world.level, "hard");
    await stage.page.keyboard.press("v");
    await watcher.sees("world", (world) => world.level === "easy");
    await stage.page.keyboard.press("k");
    await watcher.sees("world", (world) => world.mode === "teams" && world.snakes.length === 2);
  });
});
