const assert = require("node:assert/strict");
const { it } = require("node:test");
const { RELEASE_BIN, slow, startServer } = require("./support/programs.js");
const { chaos } = require("./support/chaos.js");

it("chaos with 2,000 players for ten minutes leaves memory and open files flat", slow, async (t) => {
  const samples = await chaos(t, await startServer(t, [], { bin: RELEASE_BIN }), {
    players: 2000,
    seconds: 600,
    seed: 2,
  });
  t.diagnostic(samples.map(({ memory, files }) => `${memory} KiB, ${files} files`).join("; "));
  assert.ok(samples[9].memory < samples[4].memory * 1.05);
  assert.ok(samples.every(({ files }) => files < 2200));
});
