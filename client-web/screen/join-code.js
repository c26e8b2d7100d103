/* exported JoinCode */
"use strict";

// The room's QR code or a team's, which the server makes, and the address in it.
class JoinCode {
  /** @param {number} [team] */
  constructor(team) {
    this.team = team;
    /** @type {string | null} */
    this.joinUrl = null;
    /** @type {Scene["invite"]} */
    this.invite = null;
    // The page's own stands in until the room's is known.
    this.hostname = location.hostname;
  }

  /** @param {World} world */
  follow({ join_hidden: isHidden, join_url: joinUrl = "" }) {
    if (!isHidden && joinUrl !== this.joinUrl) this.fetchFor(joinUrl);
  }

  /** @param {string} joinUrl */
  async fetchFor(joinUrl) {
    const retryMs = 1000;
    const patienceMs = 5000;
    this.joinUrl = joinUrl;
    this.invite = null;
    // The next world then asks again.
    const giveUp = () => {
      if (this.joinUrl === joinUrl && !this.invite) this.joinUrl = null;
    };
    setTimeout(giveUp, patienceMs);
    try {
      const { url, qr } = await JoinCode.fetchInvite(this.team);
      if (this.joinUrl !== joinUrl) return;
      this.invite = { address: JoinCode.addressOf(url), modules: JoinCode.pictureOf(qr) };
      this.hostname = new URL(url).hostname;
    } catch (error) {
      console.warn(error);
      setTimeout(giveUp, retryMs);
    }
  }

  /** @param {number} [team] @returns {Promise<Invite>} */
  static async fetchInvite(team) {
    const reply = await fetch(team === undefined ? "invite" : `invite?team=${team}`);
    if (!reply.ok) throw new Error(`The server has no invite: ${reply.status}`);
    return reply.json();
  }

  // As someone would type it.
  /** @param {string} url */
  static addressOf(url) {
    return url.replace(/^\w+:\/\/|\/$/g, "");
  }

  // One pixel for each module.
  /** @param {string[]} rows */
  static pictureOf(rows) {
    const picture = Object.assign(document.createElement("canvas"), { width: rows.length, height: rows.length });
    const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d", { alpha: false }));
    rows.forEach((row, y) =>
      Array.from(row).forEach((module, x) => {
        pen.fillStyle = module === "1" ? "#000" : "#fff";
        pen.fillRect(x, y, 1, 1);
      }),
    );
    return picture;
  }
}
