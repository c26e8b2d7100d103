const { start, tempFolder, freePort, startServer } = require("./programs.js");

// Debian's nats-server on loopback. Each start has an empty store, as after the loss of its disk.
async function prepareNats(t, usualArgs = ["-js"]) {
  const nats = { port: await freePort() };
  nats.url = `nats://127.0.0.1:${nats.port}`;
  nats.start = async (args = usualArgs) => {
    nats.program = start(t, "nats-server", ["-a", "127.0.0.1", "-p", nats.port, "-sd", tempFolder(t), ...args], {
      env: { PATH: `${process.env.PATH}:/usr/sbin` },
    });
    await nats.program.logs(/Server is ready/);
  };
  return nats;
}

async function startNats(t, args) {
  const nats = await prepareNats(t, args);
  await nats.start();
  return nats;
}

// As on a machine of its own, with its own state folder.
const startMember = (t, nats, args = [], options) =>
  startServer(t, ["--nats", nats.url, "--state-dir", tempFolder(t), ...args], options);

module.exports = { prepareNats, startNats, startMember };
