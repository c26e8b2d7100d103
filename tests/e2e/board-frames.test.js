// Worlds go through a real server, and come out of the pad's own reader.
const assert = require("node:assert/strict");
const { it } = require("node:test");
const WebSocket = require("ws");
const { until, undo, startServer } = require("./support/programs.js");
const { join, display } = require("./support/sockets.js");
const { loadScripts, seededRandom } = require("./support/page-code.js");
const { allScenes, teamTally } = require("./support/scenes.js");

const MODES = require("../../shared/game/modes.json");
const readFrames = loadScripts(["common/common", "board/frame"], { MODES })("readFrames");

async function setUp(t) {
  const server = await startServer(t);
  const host = await display(t, server.url);
  const socket = new WebSocket(`${server.url.replace("http", "ws")}ws/play?watch=1&compact=1`);
  undo(t, () => socket.terminate());
  const frames = [];
  socket.on("message", (data, isBinary) => {
    if (!isBinary) return;
    const read = JSON.parse(JSON.stringify(readFrames(new Uint8Array(data).buffer)));
    for (const [world, tally] of read) frames.push({ world, tally, size: data.length / read.length });
  });
  await host.sees("tally", ({ teams }) => teams[0].players === 1);
  let tick = 0;
  const frameOf = (world) => {
    const shown = ++tick;
    host.show({ ...world, tick: shown });
    return until(() => frames.find((frame) => frame.world.tick === shown));
  };
  return { server, host, frames, frameOf };
}

const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const worstOf = (read, sent) => {
  assert.equal(read.length, sent.length);
  return Math.max(0, ...sent.map((point, index) => distance(point, read[index])));
};

// It turns as tightly as a head can, for a while to one side.
function wanderer(team, length, random) {
  let [x, y, angle, turn] = [800, 450, random.between(0, 7), 0];
  const links = Array.from({ length }, () => {
    if (random() < 0.2) turn = random.pick([-1, 0, 0, 1]);
    angle = Math.hypot(x - 800, y - 450) > 380 ? angle + 0.6 : angle + turn * 0.6;
    [x, y] = [x + 24 * Math.cos(angle), y + 24 * Math.sin(angle)];
    return [Math.min(Math.max(Math.round(x), 0), 1600), Math.min(Math.max(Math.round(y), 0), 900)];
  });
  return { team, score: length, alive: true, velocity: [100, 0], links };
}

it("a frame has all that a board draws, in every game", async (t) => {
  const { frameOf } = await setUp(t);
  const scenes = allScenes().filter(([name, { phase }]) => phase === "playing" && !/beyond/.test(name));
  assert.deepEqual(new Set(scenes.map(([, { mode }]) => mode)), new Set(MODES.map(({ name }) => name)));
  const rounded = (value) => JSON.stringify(value, (_, part) => (typeof part === "number" ? part.toFixed(1) : part));
  const looks = ({ mode, fog = false, snakes, food, rocks = [] }) => [
    mode,
    fog,
    snakes.map(({ team, score, alive, machine = false, stunned = false, armour, dash, peril = 0 }) =>
      rounded([team, score, alive, machine, stunned, armour, dash?.charge, dash?.cheer, dash?.on, peril]),
    ),
    food.map(({ team, kind, worth = 1, reach, life }) => rounded([team, kind, worth, reach, life !== undefined])),
    rocks.map(({ radius }) => radius),
  ];
  const places = ({ food, rocks = [] }) => [...food, ...rocks].map(({ at }) => at);
  for (const [name, sent] of scenes) {
    const { world } = await frameOf(sent);
    assert.deepEqual(looks(world), looks(sent), name);
    assert.ok(worstOf(places(world), places(sent)) < 0.5, name);
    sent.snakes.forEach(({ links }, index) =>
      assert.ok(worstOf(world.snakes[index].links, links) <= (sent.cells ? 0 : 5), name),
    );
  }
});

it("two long snakes fit into 250 bytes, and no link is off by its own radius", async (t) => {
  const { frameOf } = await setUp(t);
  for (let seed = 1; seed <= 12; seed++) {
    const random = seededRandom(seed);
    const snakes = [0, 1].map((team) => wanderer(team, Math.floor(random.between(1, 112)), random));
    const food = Array(5).fill({ at: [300, 200], reach: 160, team: 1 });
    const { world, size } = await frameOf({ mode: "teams", snakes, food });
    assert.ok(size <= 250, `seed ${seed}: ${size}`);
    snakes.forEach(({ links }, team) => assert.ok(worstOf(world.snakes[team].links, links) < 12, `seed ${seed}`));
  }
});

it("a frame has the votes with the host's own, the events since the last, and no secret", async (t) => {
  const { server, host, frames, frameOf } = await setUp(t);
  (await join(t, server.url)).send("1");
  await host.sees("tally", ({ teams }) => teams[0].voters === 1);
  const kinds = ["ate", "bit", "counted", "began", "ended", "gold", "cut", "dashed", "crashed", "star"];
  for (const kind of kinds) host.show({ tick: 0, events: [{ kind, team: 1, places: [[40, 40]] }] });
  const snakes = [wanderer(0, 6, seededRandom(1))];
  const fog = { mode: "fog", fog: true, snakes, desk: { teams: [teamTally({ up: 2, left: 300 })] } };
  const first = await frameOf({ ...fog, secret: { food: [300, 200], salt: 1 } });
  const { up, left } = first.tally.teams[0].votes;
  assert.deepEqual([up, left, first.world.food], [3, 300, []]);
  assert.deepEqual(
    frames.flatMap(({ world }) => world.events.map(({ kind }) => kind)),
    kinds,
  );
});

it("an outside display's odd world makes a small frame too", async (t) => {
  const { frameOf } = await setUp(t);
  const links = Array.from({ length: 9000 }, (_, index) => [(index % 2) * 1e5 - 500, index]);
  const snakes = [{ team: 0, score: 1e6, alive: true, velocity: [0, 0], links }];
  const { world, size } = await frameOf({
    field: [0, 0],
    snakes,
    food: Array(900).fill({ at: [-1, 1e5], reach: 1e5 }),
  });
  assert.deepEqual([world.snakes[0].links.length, world.food.length, size < 2000], [4096, 200, true]);
});
