/* global Board, painterFor */
/* exported Projector */
"use strict";

// The picture on the projector. It animates itself from the messages that it is given.
// The name `Screen` belongs to the browser.
class Projector {
  /** @param {HTMLCanvasElement} canvas @param {{transparent?: boolean, host?: boolean}} options */
  constructor(canvas, { transparent = false, host = false } = {}) {
    this.canvas = canvas;
    this.transparent = transparent;
    // Whether the words may name the host's keys.
    this.host = host;
    this.hiddenHere = false;
    this.muted = false;
    /** @type {{key: string, meaning: string}[]} The lobby's foot row. */
    this.keys = [];

    this.board = new Board();
    this.trouble = "";
    /** @type {string | null} */
    this.invitedTo = null;
    /** @type {{address: string, picture: HTMLCanvasElement} | null} */
    this.invite = null;
    const painter = painterFor(this);
    Board.animate(canvas, 1920, 1080, (pen) => {
      painter.paint(pen);
      this.describe(painter.invitationOf);
    });
  }

  /** @returns {World | null} */
  get world() {
    return this.trouble ? null : this.board.world;
  }

  /** @param {Message} message */
  take(message) {
    this.board.take(message);
    if (message.type === "world" && !message.join_hidden && this.invitedTo !== (message.join_url || ""))
      this.fetchInvite(message.join_url || "");
  }

  /** @param {string} text what to say in place of the round, or nothing once the page is online */
  setTrouble(text) {
    this.trouble = text;
    if (text) this.board.world = null;
  }

  /** @param {string} url */
  async fetchInvite(url) {
    // One pixel for each module.
    /** @param {string[]} rows */
    const pictureOf = (rows) => {
      const picture = Object.assign(document.createElement("canvas"), { width: rows.length, height: rows.length });
      const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
      rows.forEach((row, y) =>
        Array.from(row).forEach((module, x) => {
          pen.fillStyle = module === "1" ? "#000" : "#fff";
          pen.fillRect(x, y, 1, 1);
        }),
      );
      return picture;
    };

    this.invitedTo = url;
    this.invite = null;
    try {
      /** @type {Invite} */
      const reply = await (await fetch("invite")).json();
      if (this.invitedTo === url)
        this.invite = { address: reply.url.replace(/^\w+:\/\/|\/$/g, ""), picture: pictureOf(reply.qr) };
    } catch (error) {
      console.warn(error);
      setTimeout(() => (this.invitedTo = null), 1000);
    }
  }

  // The canvas in words, for a screen reader.
  /** @param {(world: World) => string} invitationOf */
  describe(invitationOf) {
    const world = this.world;
    let words = this.trouble || "Waiting for the game";
    if (world && world.phase === "lobby") words = `lobby. ${invitationOf(world)}`;
    else if (world) words = `${world.phase} ${world.snakes.map((snake) => snake.score).join(" to ")}`;
    const label = `Crowdsnake: ${words}`;
    if (this.canvas.getAttribute("aria-label") !== label) this.canvas.setAttribute("aria-label", label);
  }
}
