/* global HOLD_REPEAT_MS, Ballot, Connection, Outbox, hasPoints, randomId, recall, remember, storageKey, tabId */
/* exported Player */
"use strict";

// The server speaks at least every 10 s, but a board, a hint and a meter move all the time.
const QUIET_MS = { moving: 2000, other: 12000 };
/** @type {Record<string, number>} */
const POLL_MS = { board: 150, countdown: 200, guided: 250, playing: 1000, other: 500 };

// The pad's side of the protocol.
class Player {
  /** @param {(message: Message) => void} received @param {() => void} changed */
  constructor(received, changed) {
    this.outbox = new Outbox();
    this.token = "";
    this.asks = false;
    this.watches = false;
    this.watchDue = false;
    this.phase = "";
    // Whether the player steers or cheers by what the pad shows.
    this.isGuided = false;
    this.teamsAreOpen = false;
    // The team in the pad's link. Once the token holds it, sending it again would undo a later change.
    this.linkedTeam = "";
    /** @type {number | null} */
    this.wantedTeam = null;
    this.id = tabId();
    this.connection = new Connection({
      path: "play",
      query: () => this.query(),
      quietMs: () => this.quietMs(),
      pollMs: () => this.pollMs(),
      next: () => this.next(),
      repeat: () => this.outbox.repeat(Date.now()),
      received: (message) => {
        this.note(message);
        received(message);
      },
      changed: () => {
        this.outbox.sent = new Ballot();
        changed();
      },
    });

    setInterval(() => {
      if (this.outbox.held) this.vote(this.outbox.held);
    }, HOLD_REPEAT_MS);
    // Two tabs that both use HTTP look the same to the server, so they also tell each other.
    addEventListener("storage", (event) => {
      if (event.key === storageKey("tab") && this.connection.state !== "stopped") this.connection.stop("replaced");
    });
    // Over HTTP no closing socket takes the vote along.
    addEventListener("pagehide", () => {
      if (this.connection.lastOnline === "http" && this.outbox.meant.mask(Date.now()))
        navigator.sendBeacon(`play?${this.query()}`, "0");
    });
  }

  /** @param {boolean} asks whether to stay out if the server has coded rooms */
  join(asks) {
    this.asks = asks;
    this.token = recall("localStorage", "") || this.token;
    remember("localStorage", "tab", randomId());
    this.connection.start();
  }

  /** @param {number} mask */
  vote(mask) {
    this.outbox.hold(mask, Date.now());
    this.connection.flush();
    if (mask) this.connection.notePress();
  }

  /** @param {boolean} on */
  watch(on) {
    this.watches = on;
    this.watchDue = true;
    this.connection.flush();
  }

  /** @param {number} team */
  changeTeam(team) {
    this.wantedTeam = team;
    this.connection.flush();
  }

  quietMs() {
    const showsBoard = this.watches && this.phase !== "waiting";
    return showsBoard || this.isGuided ? QUIET_MS.moving : QUIET_MS.other;
  }

  pollMs() {
    if (this.watches) return POLL_MS.board;
    return this.isGuided ? POLL_MS.guided : POLL_MS[this.phase] || POLL_MS.other;
  }

  query() {
    const team = this.wantedTeam === null ? this.linkedTeam : String(this.wantedTeam);
    const options = [this.watches && "&watch=1&compact=1", this.asks && "&ask=1", team && `&team=${team}`];
    return `token=${this.token}&pad=${this.id}${options.filter(Boolean).join("")}`;
  }

  next() {
    const onSocket = this.connection.state === "socket";
    if (onSocket && this.wantedTeam !== null) {
      const team = this.wantedTeam;
      this.wantedTeam = null;
      return JSON.stringify({ type: "team", team });
    }
    if (!onSocket || !this.watchDue) return this.outbox.next(Date.now());
    this.watchDue = false;
    return JSON.stringify({ type: "watch", on: this.watches, compact: true });
  }

  /** @param {Message} message */
  note(message) {
    if (message.type === "status") this.noteStatus(message);
    if (message.type !== "welcome") return;
    this.asks = false;
    if (message.team === this.wantedTeam) this.wantedTeam = null;
    if (this.connection.socket || message.token === this.token) this.linkedTeam = "";
    if (message.token === this.token) return;
    this.token = message.token;
    remember("localStorage", "", this.token);
  }

  /** @param {Status} status */
  noteStatus({ phase, match, hint, dashes }) {
    this.phase = phase;
    this.isGuided = phase === "playing" && (hint !== undefined || dashes !== undefined);
    this.teamsAreOpen = phase === "lobby" && !hasPoints(match);
    if (!this.teamsAreOpen) this.wantedTeam = null;
  }
}
