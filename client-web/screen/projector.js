/* global COLOURS, LAYOUTS, TEAMS, Brush, JoinCode, Look, Painter, Words, WorldFeed, codeInPath, t */
/* exported Projector */
"use strict";

// The picture on the projector. It animates itself from the messages that it is given.
// The name `Screen` belongs to the browser.
class Projector {
  /** @param {HTMLCanvasElement} canvas @param {{transparent?: boolean, host?: boolean}} options */
  constructor(canvas, { transparent = false, host = false } = {}) {
    this.canvas = canvas;
    // Whether the words may name the host's keys.
    this.host = host;
    this.hiddenHere = false;
    // A bridge that runs by itself is unknown to the game.
    this.hasOutsideChat = false;
    this.muted = false;
    /** @type {KeyMeaning[]} The lobby's foot row. */
    this.keys = [];

    this.trouble = "";
    /** @type {World | null} The results of the last round of all, which outlast the game. */
    this.lastResults = null;
    this.feed = new WorldFeed();
    this.joinCode = new JoinCode();
    this.teamCodes = TEAMS.map((_, team) => new JoinCode(team));
    this.brush = new Brush(canvas, transparent);
    this.painter = new Painter(this.brush);
    this.brush.animate((seconds) => this.paint(seconds));
    this.describe();
  }

  /** @returns {World | null} */
  get world() {
    return this.trouble ? null : this.feed.world;
  }

  // Whether the room is there, with no game to show.
  get isIdle() {
    const { status } = this.feed;
    return !this.trouble && !this.lastResults && status !== null && status.phase === "waiting";
  }

  /** @param {Message} message */
  take(message) {
    const events = this.feed.take(message);
    const world = this.feed.world;
    if (message.type === "world") {
      this.lastResults = message.next === "exit" ? message : null;
      for (const code of [this.joinCode, ...this.teamCodesOf(message)]) code.follow(message);
    }
    if (world) this.painter.sparks.take(world, events);
    this.describe();
  }

  // Those that the world asks to have shown.
  /** @param {World} world */
  teamCodesOf(world) {
    const areShown = world.team_codes && world.phase === "lobby" && Look.hasTeams(world);
    return areShown ? this.teamCodes.slice(0, Look.teamCount(world)) : [];
  }

  /** @param {World} world */
  teamInvitesOf(world) {
    const invites = this.teamCodesOf(world).map((code) => code.invite);
    return invites.every((invite) => invite !== null) ? invites : [];
  }

  /** @param {string} text what to say in place of the round, or nothing once the page is online */
  setTrouble(text) {
    this.trouble = text;
    if (text) this.feed.forget();
    this.describe();
  }

  get notice() {
    return this.trouble || t(this.feed.status ? "screen.wait_for_game" : "screen.connecting");
  }

  /** @param {World | null} live @returns {Scene | null} */
  sceneOf(live) {
    const world = live || this.lastResults;
    if (!world) return null;
    const teams = live ? this.feed.teams : [];
    const hidden = this.hiddenHere || Boolean(world.join_hidden);
    return {
      world,
      teams,
      players: teams.reduce((sum, team) => sum + team.players, 0),
      over: !live,
      host: this.host,
      hidden,
      readsChat: world.chat ? world.chat.state === "reading" : this.hasOutsideChat,
      muted: this.muted,
      keys: this.keys,
      roomCode: codeInPath(),
      joinHostname: this.joinCode.hostname,
      invite: hidden ? null : this.joinCode.invite,
      teamInvites: hidden ? [] : this.teamInvitesOf(world),
    };
  }

  /** @param {number} seconds since the last frame */
  paint(seconds) {
    const layout = this.canvas.clientHeight > this.canvas.clientWidth ? LAYOUTS.upright : LAYOUTS.wide;
    const scene = this.sceneOf(this.trouble ? null : this.feed.now());
    this.brush.begin(layout.stage);
    if (scene) this.painter.paint(layout, scene, seconds);
    else this.brush.text(this.notice, layout.notice, COLOURS.quiet);
  }

  describe() {
    const scene = this.sceneOf(this.world);
    this.brush.describe(`Crowdsnake: ${scene ? Words.description(scene) : this.notice}`);
  }
}
