// What the tests of the downloads share. `scripts/test-downloads` makes what they need.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const tls = require("node:tls");
const net = require("node:net");
const { ROOT, undo, run } = require("../support/programs.js");

const DOWNLOADS = `${ROOT}/build/downloads`;
const VERSION = fs.readFileSync(`${ROOT}/CMakeLists.txt`, "utf8").match(/project\(crowdsnake VERSION (\S+)/)[1];
const ZIP = `${DOWNLOADS}/crowdsnake-${VERSION}-windows-x86-64.zip`;
const ARCHIVE = `${DOWNLOADS}/crowdsnake-${VERSION}-linux-x86-64.tar.gz`;
const LINUX_BIN = `${ROOT}/build/release/bin`;
const MODES = JSON.parse(fs.readFileSync(`${ROOT}/shared/game/modes.json`, "utf8")).map(({ name }) => name);

async function output(t, name, args, options) {
  const { code, out, log } = await run(t, name, args, options);
  assert.equal(code, 0, out + log);
  return out;
}

// One build records a round of the model crowd, and the other works it out again from the tallies.
async function assertSameRound(t, mode, folder, { writer, reader }) {
  const round = ["--mode", mode, "--games", 1, "--seed", 11, "--round-seconds", 30, "--record", folder];
  await output(t, "crowdsnake-bots", ["arena", "crowd", ...round], { bin: writer });
  const [name] = fs.readdirSync(folder);
  const text = fs.readFileSync(`${folder}/${name}`, "utf8");
  assert.ok(!text.includes("\r"));
  const lines = text.trim().split("\n");
  assert.ok(lines.filter((line) => line.includes('"tally"')).length > 5);

  const { checksum, scores } = JSON.parse(lines.at(-1));
  const played = await run(t, "crowdsnake", ["replay", `${folder}/${name}`, "--view", "none"], { bin: reader });
  assert.equal(played.code, 0, played.log);
  assert.ok(played.log.includes(`The tallies give the same round, checksum ${checksum}`), played.log);
  assert.deepEqual(JSON.parse(played.out).scores, scores);
}

// Puts TLS in front of a port, and returns its own.
async function startTls(t, { cert, key }, port) {
  const front = tls.createServer({ cert: fs.readFileSync(cert), key: fs.readFileSync(key) }, (socket) => {
    const behind = net.connect(port, "127.0.0.1").on("error", () => socket.destroy());
    socket.on("error", () => {}).on("close", () => behind.destroy());
    socket.pipe(behind).pipe(socket);
  });
  await new Promise((resolve) => front.listen(0, "127.0.0.1", resolve));
  undo(t, () => front.close());
  return front.address().port;
}

module.exports = { DOWNLOADS, VERSION, ZIP, ARCHIVE, LINUX_BIN, MODES, output, assertSameRound, startTls };
