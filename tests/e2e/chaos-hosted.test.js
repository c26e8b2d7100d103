// In a process of its own, since the 2,000 phones of chaos.test.js would stall these hosts for whole rounds.
const assert = require("node:assert/strict");
const { describe, it } = require("node:test");
const { RELEASE_BIN, slow, startServer } = require("./support/programs.js");
const { matchChaos } = require("./support/match-chaos.js");

describe("chaos", { concurrency: true }, () => {
  it("in one hosted match leaves standings and points exact", async (t) => {
    const size = { rooms: 1, players: 40, matches: ["opener"], roundSeconds: 2, seconds: 1, seed: 1 };
    const { checked } = await matchChaos(t, await startServer(t), size);
    assert.equal(checked.matches, 1);
    assert.ok(checked.reports > 8 && checked.twins > 0, JSON.stringify(checked));
  });

  it("in hosted rooms for ten minutes leaves standings and points exact, and memory flat", slow, async (t) => {
    const size = { rooms: 8, players: 60, matches: ["opener", "class", "party"], roundSeconds: 6 };
    const server = await startServer(t, [], { bin: RELEASE_BIN });
    const { checked, memory } = await matchChaos(t, server, { ...size, seconds: 600, seed: 2 });
    t.diagnostic(`${JSON.stringify(checked)}; KiB: ${memory.join(", ")}`);
    assert.ok(checked.matches >= 30 && checked.reports > 5000 && checked.twins > 200, JSON.stringify(checked));
    assert.ok(memory[9] < memory[4] * 1.05);
  });
});
