const assert = require("node:assert/strict");
const { describe, it } = require("node:test");
const { seededRandom } = require("./support/page-code.js");
const { simulatePad } = require("./support/simulated-pad.js");

const [UP, DOWN, LEFT, RIGHT] = [1, 2, 4, 8];
const WEBSOCKETS = ["pass", "refuse", "hang", "mute"];

function forSeeds(count, check) {
  for (let seed = 1; seed <= count; seed++) {
    try {
      check(seededRandom(seed));
    } catch (error) {
      throw new Error(`With seed ${seed}`, { cause: error });
    }
  }
}

function onlinePad(random, websockets = "pass") {
  const pad = simulatePad(random, { websockets });
  pad.clock.run(random.between(4000, 20000));
  assert.equal(pad.connection.state, websockets === "pass" ? "socket" : "http");
  return pad;
}

function tap({ player, clock }, mask) {
  player.vote(mask);
  clock.run(50);
  player.vote(0);
}

describe("the pages' connection", () => {
  for (const [code, state, cause] of [
    ["locked", "refused", "locked"],
    ["removed", "refused", "removed"],
    ["full", "refused", "full"],
    ["crowded", "refused", "crowded"],
    ["no_room", "refused", "no_room"],
    ["which_room", "stopped", "which_room"],
    ["bad_key", "stopped", "bad_key"],
  ]) {
    it(`is ${state} after ${code}, by either transport`, () => {
      for (const websockets of ["pass", "refuse"]) {
        const { clock, server, network, connection } = simulatePad(seededRandom(1), { websockets });
        server.refuse(code);
        clock.run(30000);
        assert.deepEqual([connection.state, connection.cause], [state, cause]);
        assert.ok(network.attempts <= 2 * 13, `${network.attempts} attempts`);
        server.refuse("");
        clock.run(6000);
        assert.equal(connection.online, state === "refused");
      }
    });
  }

  it("takes a room that has vanished for a restart at first, and then for closed", () => {
    const { clock, server, connection } = onlinePad(seededRandom(1));
    server.refuse("no_room");
    clock.run(5000);
    assert.equal(connection.state, "connecting");
    clock.run(6000);
    assert.deepEqual([connection.state, connection.cause], ["refused", "room_closed"]);
  });

  it("stops for another connection with its token", () => {
    const { clock, server, connection } = onlinePad(seededRandom(1));
    server.socket.refuse("replaced");
    clock.run(60000);
    assert.deepEqual([connection.state, connection.cause], ["stopped", "replaced"]);
  });

  it("pings only while the player presses, and then at most once in 1.5 s", () => {
    const pad = onlinePad(seededRandom(1));
    pad.clock.run(60000);
    assert.equal(pad.server.pings, 0);
    for (let count = 0; count < 300; count++) tap(pad, UP);
    assert.ok(pad.server.pings >= 5 && pad.server.pings <= 11, `${pad.server.pings} pings in 15 s`);
  });

  it("gets in where a round trip takes 4 s", () => {
    const { clock, player, server } = simulatePad(seededRandom(1), { latency: 2000 });
    player.vote(UP);
    clock.run(20000);
    assert.equal(server.votes.at(-1).mask, UP);
  });

  it("notices silence within 4 s of a press, and votes within 1 s of its end", () =>
    forSeeds(100, (random) => {
      const pad = onlinePad(random, random.pick(WEBSOCKETS));
      const { clock, network, server, player, connection } = pad;
      if (random() < 0.5) tap(pad, DOWN);
      clock.run(random.between(0, 2000));
      network.become("silent");
      player.vote(UP);
      clock.run(4000);
      assert.equal(connection.state, "connecting");
      clock.run(random.between(0, 30000));
      network.become("up");
      clock.run(1000);
      assert.equal(server.votes.at(-1)?.mask, UP);
    }));

  it("is back on a WebSocket within 3 s of a long outage, having tried only one meanwhile", () =>
    forSeeds(20, (random) => {
      const { clock, network, connection, inUse } = onlinePad(random);
      const sockets = new Set();
      network.become("down");
      clock.every(() => inUse.sockets.forEach((socket) => sockets.add(socket)), 30);
      clock.run(75000);
      assert.ok(sockets.size <= 2, "the one that closed, and one more");
      network.become("up");
      clock.run(3000);
      assert.equal(connection.state, "socket");
    }));

  it("casts nothing stale, stays within a browser's limits, and recovers from anything", () =>
    forSeeds(150, (random) => {
      const settings = { websockets: random.pick(WEBSOCKETS), latency: random.pick([5, 50, 300]) };
      const { clock, network, server, player, connection, inUse } = simulatePad(random, settings);
      const lastHeld = new Map();
      let held = 0;
      const events = [
        () => network.become(random.pick(["up", "up", "down", "silent"])),
        () => server.refuse(random.pick(["", "", "", "locked", "full", "no_room"])),
        () => connection.start(),
        ...Array(5).fill(() => player.vote((held = random.pick([0, 0, UP, DOWN, LEFT, RIGHT])))),
      ];
      for (let step = 0; step < 80; step++) {
        random.pick(events)();
        lastHeld.set(held, Infinity);
        clock.run(random.pick([10, 200, 1000, 4000]) * random());
        // A tap lingers for 1.5 s, and may then wait its turn behind a request.
        for (const { mask, at } of server.votes.splice(0))
          assert.ok(mask === 0 || at - lastHeld.get(mask) <= 1500 + 3 * network.latency, `${mask} came late`);
        lastHeld.set(held, clock.now);
        assert.ok(inUse.sockets.size <= 1 && inUse.requests.size <= 6);
        assert.notEqual(connection.state, "stopped");
      }
      network.become("up");
      server.refuse("");
      player.vote(UP | RIGHT);
      clock.run(15000);
      assert.deepEqual([connection.online, server.votes.at(-1)?.mask], [true, UP | RIGHT]);
    }));
});
