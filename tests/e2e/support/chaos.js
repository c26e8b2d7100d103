// A crowd of unruly phones, which keeps its own count of what the tally must be.
const assert = require("node:assert/strict");
const { sleep, until, untilEqual } = require("./programs.js");
const { metric } = require("./hosted.js");
const { display } = require("./sockets.js");
const { VOTES, randomFrom, Phone } = require("./unruly-phone.js");

function recount(phones) {
  return [0, 1].map((team) => {
    const present = phones.filter((phone) => phone.present && phone.team === team);
    const votes = Object.fromEntries(
      Object.entries(VOTES).map(([vote, name]) => [name, present.filter((phone) => phone.held === vote).length]),
    );
    return { players: present.length, voters: present.filter((phone) => phone.held !== "0").length, action: 0, votes };
  });
}

// Returns the server's memory in KiB and its open files, at each tenth of the run.
async function chaos(t, server, { players, seconds, seed }) {
  const idleFiles = server.openFiles();
  const host = await display(t, server.url);
  host.send({ type: "teams", count: 2 });
  const phase = { calm: false, over: false };
  const phones = Array.from(
    { length: players },
    (_, index) => new Phone(server.url, randomFrom(seed * 100003 + index)),
  );
  const lives = Promise.all(phones.map((phone) => phone.live(phase)));
  let tick = 0;
  const worlds = setInterval(() => {
    host.show({ mode: "teams", tick: ++tick, snakes: [{ score: Math.floor(tick / 50) }, { team: 1 }] });
    if (tick % 100 === 0 && !phase.calm) host.send({ type: "teams", count: 2, balance: true });
    host.messages.length = 0;
  }, 100);

  const samples = [];
  try {
    while (samples.length < 10) {
      await Promise.race([lives, sleep(seconds * 100)]);
      samples.push({ memory: server.status("VmRSS"), files: server.openFiles() });
    }
    phase.calm = true;
    await sleep(3000);
    await until(() => (assert.deepEqual(host.latest.tally.teams, recount(phones)), true), 30);
    assert.ok(host.latest.tally.teams.every((team) => team.voters > players / 8));
  } finally {
    phase.over = true;
    clearInterval(worlds);
  }
  await lives;
  await untilEqual(host.players, [0, 0], 30);
  assert.equal(await metric(server, "players"), 0);
  host.socket.close();
  await untilEqual(server.openFiles, idleFiles);
  return samples;
}

module.exports = { chaos };
