// A seeded, simulated crowd that does everything wrong, and keeps its own count of what the tally must be.
const assert = require("node:assert/strict");
const WebSocket = require("ws");
const { KEY, sleep, until, untilEqual } = require("./programs.js");
const { display, request, post } = require("./sockets.js");

const VOTES = {
  1: "up",
  9: "up_right",
  8: "right",
  ":": "down_right",
  2: "down",
  6: "down_left",
  4: "left",
  5: "up_left",
};

function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0;
  return (bound) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
}

class Phone {
  constructor(url, random) {
    Object.assign(this, { url, random, token: "", held: "0", socket: null, polling: false, repeated: 0 });
  }

  get present() {
    return this.polling || this.socket?.readyState === WebSocket.OPEN;
  }

  hear(message) {
    if (message.type === "welcome") Object.assign(this, { token: message.token, team: message.team });
  }

  // An older socket is left for the server to close.
  async connect() {
    const older = this.socket;
    const socket = (this.socket = new WebSocket(
      `${this.url.replace("http", "ws")}ws/play?token=${this.token}${this.random(40) ? "" : "&watch=1"}`,
    ));
    this.polling = false;
    socket.on("error", () => {}).on("message", (data) => this.socket === socket && this.hear(JSON.parse(data)));
    await new Promise((resolve) => socket.once("message", resolve).once("close", resolve));
    older?.resume();
    await this.vote(this.held);
  }

  async post(body, take = "") {
    const reply = await post(`${this.url}play?token=${this.token}${take}`, body);
    assert.equal(reply.status, 200, reply.text);
    reply.json.forEach((message) => this.hear(message));
  }

  async switchToHttp() {
    if (!this.token) await this.post("");
    await this.post(this.held, "&take=1");
    this.socket?.resume();
    Object.assign(this, { socket: null, polling: true });
  }

  async vote(vote) {
    Object.assign(this, { held: vote, repeated: Date.now() });
    if (this.polling) await this.post(vote);
    else if (this.present) this.socket.send(vote);
  }

  async leave(how) {
    const socket = this.present && this.socket;
    Object.assign(this, { socket: null, polling: false });
    if (!socket) return;
    socket.resume();
    const closed = new Promise((resolve) => socket.once("close", resolve));
    how(socket);
    await closed;
  }

  async misbehave() {
    const roll = this.random(100);
    if (!this.present) {
      if (roll < 25) this.token = "";
      return roll % 5 ? this.connect() : this.switchToHttp();
    }
    if (roll < 55) return this.vote(Object.keys(VOTES)[this.random(8)]);
    if (roll < 70) return this.vote("0");
    if (roll < 74) return this.connect();
    if (roll < 76) return this.switchToHttp();
    if (roll < 80) return this.socket?.send(Buffer.from([this.random(256), 120, this.random(256)]));
    if (roll < 83) return this.socket?.pause();
    if (roll < 92) return this.socket?.resume();
    const partings = [
      (socket) => socket.close(),
      (socket) => socket.terminate(),
      (socket) => socket._socket.resetAndDestroy(),
      (socket) => socket.send("x".repeat(5000)),
      (socket) => socket._socket.write(Buffer.alloc(9, 0xff)),
      (socket) => Array.from({ length: 700 }, () => socket.send("1")),
    ];
    return this.leave(partings[this.random(partings.length)]);
  }

  async live(phase) {
    for (let stalledFor = 0; !phase.over; await sleep(200 + this.random(1600))) {
      // A phone that stalls for half a minute is rightly dropped, at a moment that it cannot know.
      stalledFor = this.socket?.isPaused ? stalledFor + 1 : 0;
      if (phase.calm || stalledFor > 5) this.socket?.resume();
      if (!phase.calm) await this.misbehave();
      if (this.present && Date.now() - this.repeated > 2000) await this.vote(this.held);
    }
    await this.leave((socket) => socket.close());
  }
}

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
  assert.match(
    (await request(`${server.url}metrics`, { headers: { Authorization: `Bearer ${KEY}` } })).text,
    /^crowdsnake_players 0$/m,
  );
  host.socket.close();
  await untilEqual(server.openFiles, idleFiles);
  return samples;
}

module.exports = { chaos };
