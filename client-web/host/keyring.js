/* global SERVER_ROOT, recall, remember */
/* exported Keyring */
"use strict";

const MOST_ROOMS_KEPT = 10;

// What this browser may do on one server: its pass, and the keys of its rooms, newest first. Only keys that the server
// has accepted come here. Where storage is forbidden they last as long as the page.
class Keyring {
  constructor() {
    /** @type {{pass: string, rooms: RoomKeys[]}} */
    this.contents = { pass: "", rooms: [] };
    this.lasts = true;
  }

  get pass() {
    return this.read().pass;
  }

  get rooms() {
    return this.read().rooms;
  }

  /** @param {string} code */
  room(code) {
    return this.rooms.find((room) => room.code === code);
  }

  /** @param {string} pass */
  keepPass(pass) {
    this.write(pass, this.rooms);
  }

  /** @param {RoomKeys} keys */
  keepRoom(keys) {
    const others = this.rooms.filter((room) => room.code !== keys.code);
    this.write(this.pass, [keys, ...others].slice(0, MOST_ROOMS_KEPT));
  }

  /** @param {string} code */
  forgetRoom(code) {
    const others = this.rooms.filter((room) => room.code !== code);
    this.write(this.pass, others);
  }

  forgetAll() {
    this.write("", []);
  }

  // Each time, since another tab may have written.
  read() {
    if (!this.lasts) return this.contents;
    try {
      const stored = JSON.parse(recall("localStorage", "keyring", SERVER_ROOT.pathname) || "{}");
      if (Array.isArray(stored.rooms)) this.contents = stored;
    } catch (error) {
      console.warn(error);
    }
    return this.contents;
  }

  /** @param {string} pass @param {RoomKeys[]} rooms */
  write(pass, rooms) {
    this.contents = { pass, rooms };
    const text = JSON.stringify(this.contents);
    remember("localStorage", "keyring", text, SERVER_ROOT.pathname);
    this.lasts = recall("localStorage", "keyring", SERVER_ROOT.pathname) === text;
  }
}
