// The build with clang and libc++, which CROWDSNAKE_BIN names.
const { it } = require("node:test");
const { BIN, tempFolder } = require("../support/programs.js");
const { LINUX_BIN, MODES, assertSameRound } = require("./support.js");

for (const mode of MODES) {
  it(`a replay has the same checksum with libc++ as with libstdc++: ${mode}`, async (t) => {
    await assertSameRound(t, mode, tempFolder(t), { writer: BIN, reader: LINUX_BIN });
    await assertSameRound(t, mode, tempFolder(t), { writer: LINUX_BIN, reader: BIN });
  });
}
