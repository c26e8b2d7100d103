// A seeded, simulated phone that does everything wrong.
const assert = require("node:assert/strict");
const WebSocket = require("ws");
const { sleep } = require("./programs.js");
const { post } = require("./sockets.js");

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

// A starved server reads this too slowly to find it too fast, so the phone does not wait to be sent away.
function flood(socket) {
  for (let count = 0; count < 700; count++) socket.send("1");
  socket.close();
}

class Phone {
  constructor(url, random, { query = "", reported = () => {} } = {}) {
    Object.assign(this, {
      url,
      random,
      query,
      reported,
      token: "",
      held: "0",
      socket: null,
      polling: false,
      repeated: 0,
    });
  }

  get present() {
    return this.polling || this.socket?.readyState === WebSocket.OPEN;
  }

  hear(message) {
    if (message.type === "welcome")
      Object.assign(this, { token: message.token, team: message.team, name: message.name });
    if (message.type === "report") this.reported(this.name, message);
  }

  // An older socket is left for the server to close.
  async connect() {
    const older = this.socket;
    const socket = (this.socket = new WebSocket(
      `${this.url.replace("http", "ws")}ws/play?token=${this.token}${this.query}${this.random(40) ? "" : "&watch=1"}`,
    ));
    this.polling = false;
    socket.on("error", () => {}).on("message", (data) => this.socket === socket && this.hear(JSON.parse(data)));
    await new Promise((resolve) => socket.once("message", resolve).once("close", resolve));
    older?.resume();
    await this.vote(this.held);
  }

  async post(body, take = "") {
    const reply = await post(`${this.url}play?token=${this.token}${this.query}${take}`, body);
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
      flood,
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

module.exports = { VOTES, randomFrom, Phone };
