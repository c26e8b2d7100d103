// The window's real painter against the pages' real drawing, which gets the same worlds through a server.
// With CROWDSNAKE_PICTURES=FOLDER, each scene is saved there with the window on the left.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { it } = require("node:test");
const { ROOT, until, undo, tempFolder, startServer } = require("./support/programs.js");
const { join, display } = require("./support/sockets.js");
const { exec, launchBrowser, openLaptop } = require("./support/screens.js");
const { spyOnCanvases, textsOn, pixelsOf } = require("./support/canvas-spy.js");
const { loadScripts } = require("./support/page-code.js");
const { paintInWindow } = require("./support/window-painter.js");
const { allScenes } = require("./support/scenes.js");

const [WIDTH, HEIGHT] = [960, 540];
const ROOM = "K7M2XP";
const STAGES_KEYBOARD = fs.readFileSync(`${__dirname}/../../client-web/stage/keyboard.js`, "utf8");
const KEY_ROW_Y = 1026;

// Where the window names one of the host's keys, what a watch page says instead.
const WITHOUT_KEYS = {
  "The room is locked. L unlocks it.": "The room is locked.",
  "L unlocks": "Locked",
  "The address is hidden. C shows it.": "The address is hidden.",
  "C shows it": "",
  "3 waiting. Press I to let them in.": "3 waiting. The host can let them in.",
  "Press I to let them in": "Ask the host",
  "Host: N tries another address.": "",
  "Enter: Start": "Waiting for the host",
  "Enter: Next round": "Waiting for the host",
  "Enter: Lobby": "Waiting for the host",
  "P resumes": "Waiting for the host",
  "Enter plays again · lobby in 7": "Lobby in 7",
  "Enter plays again · R for the lobby": "Waiting for the host",
};

// Runs in the watch page. A stage's room makes its own worlds, so this gives the page's to a projector like a stage's.
function addHostsProjector() {
  /* global Projector, lobbyKeys */
  const canvas = Object.assign(document.createElement("canvas"), { id: "hosts" });
  document.body.append(canvas);
  const projector = new Projector(canvas, { host: true });
  const socket = new WebSocket(new URL("ws/watch", location.href).href.replace(/^http/, "ws"));
  socket.onmessage = (event) => {
    projector.take(JSON.parse(event.data));
    projector.keys = lobbyKeys(projector.world ?? {});
  };
}

function assertSameTexts(drawn, expected) {
  const byWords = (a, b) => `${a.words} ${a.colour}`.localeCompare(`${b.words} ${b.colour}`) || a.y - b.y;
  const [ours, theirs] = [drawn, expected].map((texts) => [...texts].sort(byWords));
  const named = ({ words, colour }) => `${words} ${colour}`;
  assert.deepEqual(ours.map(named), theirs.map(named));
  // A count gives way to its neighbours by their widths, which depend on the font.
  const misplaced = ours.filter(({ y }, index) => Math.abs(y - theirs[index].y) > 20);
  assert.deepEqual(misplaced.map(named), []);
}

// Letters differ between the two, and so does the place of an emblem that stands beside them.
function maskOf(texts) {
  const mask = new Uint8Array(WIDTH * HEIGHT);
  for (const { words, left, y, width, size, scale } of texts) {
    const margin = words.endsWith("%") ? 60 : 16 + width / 10;
    const [from, to] = [left - margin, left + width + margin].map((x) => Math.round(x * scale));
    const [top, bottom] = [y - size * 0.5 - 12, y + size * 0.6 + 12].map((edge) => Math.round(edge * scale));
    for (let row = top; row <= bottom; row++) mask.fill(1, row * WIDTH + from, row * WIDTH + to);
  }
  return mask;
}

// The pixels of one picture with a colour that the other has nowhere near, even as a blend at an edge.
function strayPixels(one, other, mask) {
  const [reach, slack] = [2, 8];
  const near = [];
  for (let down = -reach; down <= reach; down++)
    for (let across = -reach; across <= reach; across++) near.push(4 * (down * WIDTH + across));
  const isStray = (byte) =>
    Math.abs(one[byte] - other[byte]) > slack &&
    (near.every((step) => other[byte + step] > one[byte] + slack) ||
      near.every((step) => other[byte + step] < one[byte] - slack));
  const strays = [];
  for (let pixel = 0; pixel < mask.length; pixel++) {
    if (!mask[pixel] && (isStray(4 * pixel) || isStray(4 * pixel + 1) || isStray(4 * pixel + 2)))
      strays.push(`${pixel % WIDTH},${Math.floor(pixel / WIDTH)}`);
  }
  return strays;
}

function assertSameShapes(pixels, expected, texts, { snakes, summary }) {
  const mask = maskOf(texts);
  const strays = [...strayPixels(pixels, expected, mask), ...strayPixels(expected, pixels, mask)];
  // The two differ in the tips and seams of each snake's arrows, and of each hint's. One food has several times as
  // many pixels as a snake is allowed.
  const hints = summary?.hints?.errors.length ?? 0;
  const allowed = 20 + 20 * snakes.length + 2 * hints;
  assert.ok(strays.length <= allowed, `${strays.length} pixels differ, such as ${strays.slice(0, 8).join(" ")}`);
}

async function saveSideBySide(t, name, pictures) {
  const folder = tempFolder(t);
  pictures.forEach((pixels, index) => fs.writeFileSync(`${folder}/${index}.rgba`, pixels));
  const sources = pictures.map((_, index) => `${folder}/${index}.rgba`);
  const file = `${process.env.CROWDSNAKE_PICTURES}/${name.replace(/\W+/g, "-")}.png`;
  await exec("convert", ["-size", `${WIDTH}x${HEIGHT}`, "-depth", "8", ...sources, "-alpha", "off", "+append", file]);
}

it("a replay shows the same facts in the window, on the stage and on the watch page", async (t) => {
  const server = await startServer(t);
  const room = `${server.url}r/${ROOM}/`;
  const host = await display(t, room);
  const player = await join(t, room);
  const holdUp = () => player.send("1");
  holdUp();
  const tally = await host.sees("tally", ({ teams }) => teams[0].votes.up === 1);

  const scenes = allScenes();
  let shown = scenes[0][1];
  const timer = setInterval(() => (holdUp(), host.show(shown)), 200);
  undo(t, () => clearInterval(timer));
  const worlds = scenes.map(([, world]) => world);
  const [frames, browser] = await Promise.all([
    paintInWindow(t, [tally, ...worlds], { width: WIDTH, height: HEIGHT, room: ROOM }),
    launchBrowser(t),
  ]);

  const { page } = await openLaptop(t, browser);
  await page.setViewportSize({ width: WIDTH, height: HEIGHT });
  await page.addInitScript(spyOnCanvases);
  await page.goto(`${room}watch`);
  await page.addStyleTag({ content: "#stage { width: 192px; height: 108px; }" });
  // The stage's keys have their words in a part of the catalogue that a watch page lacks.
  await page.evaluate(`fetch("words?lang=en").then((reply) => reply.json()).then(Language.use)`);
  await page.evaluate(`const DEVICES = {};${STAGES_KEYBOARD};globalThis.lobbyKeys = lobbyKeys;`);
  await page.evaluate(addHostsProjector);

  const isAboveKeyRow = ({ y }) => Math.abs(y - KEY_ROW_Y) > 1;
  for (const [index, [name, world]] of scenes.entries()) {
    await t.test(name, async () => {
      const inWindow = frames[index];
      const withoutKeys = inWindow.texts
        .map((text) => ({ ...text, words: WITHOUT_KEYS[text.words] ?? text.words }))
        .filter(({ words }) => words);
      shown = world;
      host.show(world);
      // Snakes and arrows take a moment to get there.
      const settled = until(async () => {
        const texts = await textsOn(page, "hosts");
        assertSameTexts(texts, inWindow.texts);
        assertSameTexts((await textsOn(page, "stage")).filter(isAboveKeyRow), withoutKeys.filter(isAboveKeyRow));
        assertSameShapes(await pixelsOf(page, "hosts"), inWindow.pixels, texts, world);
        return true;
      }, 10);
      await settled.finally(async () => {
        if (process.env.CROWDSNAKE_PICTURES)
          await saveSideBySide(t, name, [inWindow.pixels, await pixelsOf(page, "hosts")]);
      });
    });
  }
});

it("every event has the same tune in the window and on the stage", () => {
  const read = (file) => fs.readFileSync(`${ROOT}/${file}`, "utf8");
  const kinds = read("client-web/protocol.d.ts")
    .match(/type EventKind =([^;]*);/)[1]
    .match(/\w+/g);
  const loads = read("display/window/sounds.cpp").matchAll(/Kind::(\w+), tune\(\{(.*)\}, ([\d.]+)\)/g);
  const inWindow = [...loads].map(([, kind, hertz, seconds]) => [
    kind,
    { hertz: hertz.split(",").map(Number), noteSeconds: Number(seconds) },
  ]);
  const onStage = structuredClone(loadScripts(["stage/sounds"])("TUNES"));
  assert.deepEqual(onStage, Object.fromEntries(inWindow));
  assert.deepEqual(Object.keys(onStage), kinds);
});
