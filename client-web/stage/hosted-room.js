/* global Commands, Connection, DeskVoters, askAsHost, baseOf, currentKeys, proofOf, t, toast, toastFailure */
/* exported HostedRoom */
"use strict";

// Worlds come 30 times a second. With the wait for a ping's answer, a frozen round is gone within 3 s.
const STAGE_QUIET_MS = 1000;
const STAGE_POLL_MS = 30;
const COMMAND_PATIENCE_MS = 5000;
const KEY_RETRY_MS = 1000;

// The stage's side of the protocol.
class HostedRoom {
  /** @param {RoomKeys} keys @param {RoomListener} listener */
  constructor(keys, listener) {
    this.keys = keys;
    this.listener = listener;
    /** @type {World | null} */
    this.world = null;
    /** @type {RoomInfo | null} */
    this.info = null;
    this.commands = new Commands();
    this.addressDue = false;
    /** @type {DeskVoters} */
    this.desk = new DeskVoters(() => this.connection.flush());
    /** @type {Connection} */
    this.connection = new Connection({
      path: "stage",
      steady: true,
      query: () => "",
      credential: (body) => proofOf(this.keys.remoteKey, body),
      quietMs: () => STAGE_QUIET_MS,
      pollMs: () => STAGE_POLL_MS,
      next: () => this.next(),
      repeat: () => {
        this.addressDue = true;
        this.desk.repeat();
      },
      received: (message) => this.take(message),
      changed: () => this.followConnection(),
    });
  }

  /** @param {RoomKeys} keys */
  useKeys(keys) {
    this.keys = keys;
    if (!this.connection.online) this.connection.start();
  }

  /** @type {SendCommand} */
  send(label, command) {
    if (!this.connection.online) return toast(t("stage.toast.not_sent", { label }));
    const id = this.commands.add(label, command);
    this.connection.flush();
    setTimeout(() => this.commands.answer(id) && toast(t("stage.toast.no_answer", { label })), COMMAND_PATIENCE_MS);
  }

  renew() {
    this.send(t("stage.remote.renew"), { name: "renew" });
  }

  // By a request of its own, since to the connection a room that vanishes looks like a server that restarts.
  async close() {
    const command = JSON.stringify({ type: "command", name: "close", id: 1 });
    const { refusal } = await askAsHost("POST", "stage", this.keys, command);
    if (refusal && refusal !== "no_room") toastFailure(t("stage.control.close_room"), refusal);
    else this.connection.stop("room_closed");
  }

  next() {
    if (!this.addressDue) return this.commands.next() || this.desk.next();
    this.addressDue = false;
    return JSON.stringify({ type: "command", name: "address", value: baseOf(this.keys.code) });
  }

  /** @param {Message} message */
  take(message) {
    if (message.type === "world") this.world = message;
    if (message.type === "status" && message.phase === "waiting") this.world = null;
    if (message.type === "room") this.info = message;
    if (message.type === "done") this.commands.answer(message.id);
    if (message.type === "error") toastFailure(this.commands.answer(message.id || 0), message.code);
    this.listener.received(message);
  }

  followConnection() {
    const { online, cause } = this.connection;
    if (!online) {
      this.world = null;
      this.info = null;
      // A renewal may close the connection before it is answered.
      const lost = this.commands.abandon().filter((label) => label !== t("stage.remote.renew") || cause !== "bad_key");
      if (lost.length > 0) toast(t("stage.toast.lost", { labels: lost.join(" · ") }));
    }
    if (cause === "bad_key") this.fetchNewKey();
    this.listener.changed();
  }

  async fetchNewKey() {
    const { refusal, room } = await currentKeys(this.keys);
    if (this.connection.cause !== "bad_key") return;
    if (refusal === "bad_key") return this.connection.stop("shut_out");
    if (refusal === "no_room") return this.connection.stop("room_closed");
    if (refusal || room.remoteKey === this.keys.remoteKey) {
      setTimeout(() => this.connection.cause === "bad_key" && this.connection.start(), KEY_RETRY_MS);
      return;
    }
    this.useKeys(room);
    this.listener.renewed();
  }
}
