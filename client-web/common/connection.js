/* exported Connection, serverClock */
"use strict";

const SOCKET_PATIENCE_MS = 3000;
const SOCKET_RETRY_MS = 70000;
// Each ping costs the server a send. With the wait for its answer, silence shows within 4 s of a press.
const PING_GAP_MS = 1500;
const ANSWER_MS = 2000;
const REQUEST_MS = 2500;
const SLOW_REQUEST_MS = 8000;
// A player who is pressing votes again within a second of the network's return.
const HURRIED_RETRY_MS = 700;
const HURRY_MS = 5000;
const RETRY_MS = 2000;
const REFUSED_RETRY_MS = 5000;
// An abandoned attempt may reach the server this late, and replace the page's own connection.
const STRAGGLER_MS = 30000;
// A restarted server has no room until the game is back.
const RESTART_TRIES = 5;
const FINAL_REFUSAL = /^(replaced|bad_key|which_room|not_hosted)$/;
const PASSING_REFUSAL = /^(locked|removed|no_room|full|crowded)$/;

/** @param {string} code */
const isRefusal = (code) => FINAL_REFUSAL.test(code) || PASSING_REFUSAL.test(code);

// A hall must not come back in step.
/** @param {number} delay */
const jitter = (delay) => delay * (0.5 + Math.random() / 2);

// A proof of a key names the server's time, and this device's clock may be wrong.
const serverClock = {
  offset: 0,
  now: () => Date.now() + serverClock.offset,

  /** @param {XMLHttpRequest} request one that has ended */
  setBy(request) {
    // The header is rounded down, and a server takes no proof from before its start.
    const time = Date.parse(request.getResponseHeader("Date") || "") + 1000;
    if (time) serverClock.offset = time - Date.now();
  },
};

// A page's connection to its room: a WebSocket where one gets through, and else HTTP.
class Connection {
  /** @param {Endpoint} endpoint */
  constructor(endpoint) {
    this.endpoint = endpoint;
    /** @type {ConnectionState} */
    this.state = "stopped";
    this.cause = "";
    this.lastOnline = "";
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {Set<XMLHttpRequest>} */
    this.requests = new Set();
    this.timers = { socket: 0, request: 0, ping: 0, answer: 0 };
    this.times = { heard: 0, pressed: 0, tried: 0, abandoned: 0 };
    this.pinged = false;
    this.takesOver = false;
    this.roomMisses = 0;

    // After a phone has slept, its socket looks open and is dead.
    const restart = () => {
      if (endpoint.steady && this.online) return;
      if (!document.hidden && this.state !== "stopped") this.start();
    };
    document.addEventListener("visibilitychange", restart);
    addEventListener("online", restart);
    addEventListener("pagehide", () => this.stop(this.state === "stopped" ? this.cause : "left"));
    addEventListener("pageshow", () => {
      if (this.cause === "left") this.start();
    });
  }

  get online() {
    return this.state === "socket" || this.state === "http";
  }

  start() {
    this.goOffline("connecting", "");
    this.connect();
  }

  /** @param {string} cause */
  stop(cause) {
    this.goOffline("stopped", cause);
  }

  flush() {
    if (this.state === "socket" && this.socket) {
      for (let text = this.endpoint.next(); text; text = this.endpoint.next()) this.socket.send(text);
    } else if (this.state === "http" && this.requests.size === 0) {
      const text = this.endpoint.next();
      if (text) this.post(text);
    }
  }

  notePress() {
    this.times.pressed = Date.now();
    if (this.state === "socket" && !this.pinged) {
      this.after("ping", this.times.heard + PING_GAP_MS - Date.now(), this.ping);
    } else if (this.hurried) {
      this.after("request", this.times.tried + HURRIED_RETRY_MS - Date.now(), this.probe);
    }
  }

  get hurried() {
    return this.state === "connecting" && this.lastOnline !== "" && Date.now() - this.times.pressed < HURRY_MS;
  }

  /** @param {keyof Connection["timers"]} timer @param {number} delay @param {() => void} work */
  after(timer, delay, work) {
    clearTimeout(this.timers[timer]);
    this.timers[timer] = setTimeout(() => work.call(this), delay);
  }

  /** @param {ConnectionState} state @param {string} cause */
  enter(state, cause) {
    if (state === this.state && cause === this.cause) return;
    this.state = state;
    this.cause = cause;
    this.endpoint.changed();
  }

  /** @param {ConnectionState} state @param {string} cause */
  goOffline(state, cause) {
    this.dropSocket();
    this.dropRequests();
    Object.values(this.timers).forEach((timer) => clearTimeout(timer));
    this.enter(state, cause);
  }

  /** @param {"socket" | "http"} state */
  goOnline(state) {
    this.lastOnline = state;
    this.roomMisses = 0;
    this.endpoint.repeat();
    this.enter(state, "");
  }

  connect() {
    if (this.lastOnline === "http") this.probe();
    else this.openSocket();
  }

  /** @param {string} code the server's reason, if it gave one */
  end(code) {
    const roomWasThere = code === "no_room" && this.lastOnline !== "";
    if (roomWasThere) this.roomMisses++;
    const restarting = roomWasThere && this.roomMisses <= RESTART_TRIES;
    const straggler = code === "replaced" && Date.now() - this.times.abandoned < STRAGGLER_MS;
    if (FINAL_REFUSAL.test(code) && !straggler) {
      this.stop(code);
    } else if (PASSING_REFUSAL.test(code) && !restarting) {
      this.goOffline("refused", roomWasThere ? "room_closed" : code);
      this.after("request", jitter(REFUSED_RETRY_MS), this.connect);
    } else {
      this.goOffline("connecting", "lost");
      this.after("request", jitter(restarting ? RETRY_MS : HURRIED_RETRY_MS), this.connect);
    }
  }

  openSocket() {
    const { path, query, credential } = this.endpoint;
    this.times.tried = Date.now();
    this.after("socket", this.hurried ? HURRIED_RETRY_MS : SOCKET_PATIENCE_MS, this.fallBack);
    try {
      this.socket = new WebSocket(new URL(`ws/${path}?${query()}`, location.href).href.replace(/^http/, "ws"));
    } catch (error) {
      console.warn(error);
      return this.fallBack();
    }
    const socket = this.socket;
    if (credential) socket.onopen = () => socket.send(JSON.stringify({ type: "hello", key: credential("") }));
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) =>
      this.hearSocket(typeof data === "string" ? JSON.parse(data) : { type: "frames", bytes: data });
    socket.onclose = (event) => {
      this.socket = null;
      const [code] = event.reason.split(":");
      if (this.state === "socket" || isRefusal(code)) this.end(code);
      else this.fallBack();
    };
  }

  /** @param {Message} message */
  hearSocket(message) {
    this.times.heard = Date.now();
    this.pinged = false;
    Object.values(this.timers).forEach((timer) => clearTimeout(timer));
    this.after("ping", this.endpoint.quietMs(), this.ping);
    this.endpoint.received(message);
    if (this.state === "socket") return;
    this.goOnline("socket");
    this.flush();
  }

  ping() {
    if (this.socket) this.socket.send('{"type":"ping"}');
    this.pinged = true;
    this.after("answer", ANSWER_MS, this.giveUp);
  }

  giveUp() {
    this.goOffline("connecting", "lost");
    this.probe();
  }

  dropSocket() {
    clearTimeout(this.timers.socket);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
    this.times.abandoned = Date.now();
  }

  fallBack() {
    if (this.state !== "http") return this.probe();
    this.dropSocket();
    this.takesOver = true;
    this.endpoint.repeat();
    this.flush();
    this.after("socket", jitter(SOCKET_RETRY_MS), this.openSocket);
  }

  // Over HTTP, since Firefox delays WebSockets that keep failing. Probes overlap, since one that was sent into silence
  // may never end, and carry nothing that could arrive late.
  probe() {
    this.dropSocket();
    this.takesOver = true;
    this.times.tried = Date.now();
    this.post("");
    this.after("request", this.hurried ? HURRIED_RETRY_MS : jitter(RETRY_MS), () => {
      this.enter("connecting", "lost");
      this.probe();
    });
  }

  poll() {
    if (this.requests.size === 0) this.post(this.endpoint.next());
  }

  /** @param {string} body */
  post(body) {
    const { path, query, credential } = this.endpoint;
    const sentQuery = query();
    const request = new XMLHttpRequest();
    request.open("POST", `${path}?${sentQuery}${this.takesOver && !this.socket ? "&take=1" : ""}`);
    if (credential) request.setRequestHeader("Authorization", `Bearer ${credential(body)}`);
    request.responseType = "json";
    request.timeout = this.online || this.requests.size > 0 ? REQUEST_MS : SLOW_REQUEST_MS;
    request.onloadend = () => {
      if (!this.requests.delete(request)) return;
      if (request.status === 0) this.times.abandoned = Date.now();
      serverClock.setBy(request);
      /** @type {Message[]} */
      const messages = Array.isArray(request.response) ? request.response : [];
      if (this.state === "socket") messages.filter((message) => "id" in message).forEach(this.endpoint.received);
      else if (request.status === 200 && messages.length > 0) this.hearReply(messages, sentQuery);
      else this.hearFailure(messages[0] && messages[0].type === "error" ? messages[0].code : "");
    };
    this.requests.add(request);
    request.send(body);
  }

  /** @param {Message[]} messages @param {string} sentQuery */
  hearReply(messages, sentQuery) {
    this.dropRequests();
    messages.forEach(this.endpoint.received);
    // A request without a valid token only fetches one.
    const counted = this.endpoint.query() === sentQuery;
    if (!counted && !this.online) return this.probe();
    if (!counted) this.endpoint.repeat();
    this.takesOver = false;
    if (!this.online) {
      this.after("socket", this.lastOnline === "socket" ? 0 : jitter(SOCKET_RETRY_MS), this.openSocket);
      this.goOnline("http");
    }
    this.after("request", this.endpoint.pollMs(), this.poll);
    this.flush();
  }

  /** @param {string} code */
  hearFailure(code) {
    if (code === "replaced" && this.socket) {
      // By the page's own socket, which should speak any moment now.
      this.after("socket", HURRIED_RETRY_MS, this.fallBack);
      this.after("request", HURRIED_RETRY_MS, this.poll);
    } else if (isRefusal(code)) {
      this.end(code);
    } else if (this.online) {
      this.giveUp();
    }
  }

  dropRequests() {
    const unanswered = Array.from(this.requests);
    this.requests.clear();
    for (const request of unanswered) {
      request.abort();
      this.times.abandoned = Date.now();
    }
  }
}
