// The pad's own `Player` and `Connection`, on a simulated clock and network, before a model of the server.
const { loadScripts } = require("./page-code.js");

const STATUS = { type: "status", phase: "playing" };
const WELCOME = { type: "welcome", client: 1, team: 0, teams: 1, token: "T" };
const HEARTBEAT_MS = 10000;

function makeClock() {
  const timers = new Map();
  const clock = { now: 1e9, timers };
  let lastId = 0;
  clock.after = (work, delay) => {
    timers.set(++lastId, { work, due: clock.now + Math.max(delay, 0) });
    return lastId;
  };
  clock.every = (work, period) =>
    clock.after(() => {
      clock.every(work, period);
      work();
    }, period);
  clock.run = (milliseconds) => {
    const end = clock.now + milliseconds;
    for (;;) {
      const [id, timer] = [...timers].reduce(
        (first, next) => (next[1].due < first[1].due ? next : first),
        [0, { due: Infinity }],
      );
      if (timer.due > end) break;
      timers.delete(id);
      clock.now = timer.due;
      timer.work();
    }
    clock.now = end;
  };
  return clock;
}

// `network.state` is "up", "down" (connections are refused) or "silent". Its `websockets` are as the forwarder's.
function simulatePad(random, settings = {}) {
  const clock = makeClock();
  const network = { state: "up", websockets: "pass", latency: 20, epoch: 0, attempts: 0, ...settings };
  const server = { refusal: "", socket: null, votes: [], pings: 0 };
  const inUse = { sockets: new Set(), requests: new Set() };

  // Nothing gets through a connection that is older than the latest silence.
  const carry = (connection, work) =>
    clock.after(() => {
      if (network.state !== "silent" && connection.epoch === network.epoch) work();
    }, network.latency);
  const cast = (text) => server.votes.push({ mask: text.charCodeAt(0) - 48, at: clock.now });
  const replaceSocket = (socket) => {
    server.socket?.refuse("replaced");
    server.socket = socket;
  };

  class WebSocket {
    constructor() {
      this.epoch = network.epoch;
      network.attempts++;
      inUse.sockets.add(this);
      carry(this, () => {
        if (network.state === "down" || network.websockets === "refuse") return this.end(1006, "");
        if (network.websockets === "hang" || !inUse.sockets.has(this)) return;
        if (server.refusal) return this.refuse(server.refusal);
        replaceSocket(this);
        this.tell(WELCOME);
        this.tell(STATUS);
      });
    }
    tell(message) {
      if (network.websockets !== "mute") carry(this, () => this.onmessage?.({ data: JSON.stringify(message) }));
    }
    refuse(code) {
      if (network.websockets !== "mute") this.end(4000, `${code}: A sentence.`);
    }
    end(code, reason) {
      if (server.socket === this) server.socket = null;
      carry(this, () => inUse.sockets.delete(this) && this.onclose({ code, reason }));
    }
    send(text) {
      carry(this, () => {
        if (server.socket !== this) return;
        if (text.length === 1) return cast(text);
        server.pings++;
        this.tell({ type: "pong" });
      });
    }
    close() {
      inUse.sockets.delete(this);
      carry(this, () => {
        if (server.socket === this) server.socket = null;
      });
    }
  }

  function answer(query, body) {
    if (network.state === "down") return [0, null];
    if (server.refusal) return [403, [{ type: "error", code: server.refusal }]];
    if (query.get("token") !== WELCOME.token) return [200, [WELCOME, STATUS]];
    if (server.socket && !query.has("take")) return [409, [{ type: "error", code: "replaced" }]];
    replaceSocket(null);
    if (body) cast(body);
    return [200, [WELCOME, STATUS]];
  }

  class XMLHttpRequest {
    open(method, url) {
      this.query = new URLSearchParams(url.split("?")[1]);
    }
    send(body) {
      this.epoch = network.epoch;
      network.attempts++;
      inUse.requests.add(this);
      clock.after(() => this.abort(), this.timeout);
      carry(this, () => {
        const reply = answer(this.query, body);
        carry(this, () => this.finish(...reply));
      });
    }
    getResponseHeader() {
      return null;
    }
    finish(status, response) {
      if (inUse.requests.delete(this)) Object.assign(this, { status, response }).onloadend();
    }
    abort() {
      this.finish(0, null);
    }
  }

  network.become = (state) => {
    if (network.state === "silent") network.epoch++;
    network.state = state;
    if (state === "down") server.socket?.end(1001, "");
  };
  server.refuse = (code) => {
    server.refusal = code;
    if (code) server.socket?.refuse(code);
  };
  clock.every(() => server.socket?.tell(STATUS), HEARTBEAT_MS);

  const storage = { getItem: () => null, setItem: () => {} };
  const scripts = ["common/common", "common/match", "common/connection", "pad/gestures", "pad/outbox", "pad/player"];
  const evaluate = loadScripts(scripts, {
    WebSocket,
    XMLHttpRequest,
    URL,
    random,
    Date: { now: () => clock.now, parse: Date.parse },
    setTimeout: clock.after,
    setInterval: clock.every,
    clearTimeout: (id) => clock.timers.delete(id),
    addEventListener: () => {},
    document: { addEventListener: () => {} },
    location: { href: "http://snake.test/", pathname: "/" },
    crypto: { getRandomValues: (numbers) => numbers },
    window: { localStorage: storage, sessionStorage: storage },
  });
  const player = evaluate("Math.random = random; new Player(() => {}, () => {})");
  player.join(false);
  return { clock, network, server, inUse, player, connection: player.connection };
}

module.exports = { simulatePad };
