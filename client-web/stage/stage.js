/* global Actions, HostedRoom, Projector, bindControls, byId, dialog, keepStageAwake, lobbyKeys, plural */
/* global revealControlsOnDemand, setText, showControls, toast, watchKeyboard */
/* exported Stage */
"use strict";

// By the connection's cause: the trouble for which the stage gives way to a page of words.
/** @type {Record<string, string>} */
const STAGE_ENDINGS = { no_room: "no_room", room_closed: "no_room", not_hosted: "not_hosted", shut_out: "bad_key" };
const CONTROLS_REDRAW_MS = 100;
const MAY_SLEEP = "This browser cannot promise to keep the screen on. Switch off the computer's sleep for now.";
const KEEPS_NOTHING = "This browser forbids storage, so a reload would lose this room.";

// The projector's page: the picture, its sound, and the host's keys and controls.
class Stage {
  /**
   * @param {RoomKeys} keys
   * @param {{keyring: Keyring, sounds: Sounds, shut: (trouble: string) => void, reopened: () => void}} page
   */
  constructor(keys, page) {
    this.page = page;
    this.projector = new Projector(/** @type {HTMLCanvasElement} */ (byId("picture")), { host: true });
    this.staysAwake = keepStageAwake();
    this.clicked = false;
    /** @type {HostedRoom} */
    this.room = new HostedRoom(keys, {
      received: (message) => this.take(message),
      changed: () => this.followConnection(),
      renewed: () => this.followRenewal(),
    });

    this.actions = new Actions(this.room, page.sounds);
    bindControls(this.actions);
    watchKeyboard(this.room, (action) => this.actions[action]());
    revealControlsOnDemand();
    this.unlockSound();
    addEventListener("beforeunload", (event) => {
      if (!page.keyring.lasts && this.room.connection.online) event.preventDefault();
    });
    setInterval(() => this.show(), CONTROLS_REDRAW_MS);
    this.room.connection.start();
  }

  unlockSound() {
    const { sounds } = this.page;
    sounds.unlock();
    for (const type of ["click", "keydown", "touchend"]) addEventListener(type, () => sounds.unlock(), true);
    // Where there is no loudspeaker, a second click would not help either.
    addEventListener("click", (event) => (this.clicked = event.isTrusted), true);
  }

  /** @param {Message} message */
  take(message) {
    this.projector.take(message);
    if (message.type === "world") {
      this.projector.keys = lobbyKeys(message);
      this.page.sounds.hear(message);
    }
    if (message.type === "status") this.show();
  }

  followConnection() {
    const { online, cause } = this.room.connection;
    const ending = STAGE_ENDINGS[cause];
    const trouble = cause === "lost" || cause === "bad_key" ? "Reconnecting" : "Connecting";
    this.projector.setTrouble(online ? "" : cause === "full" ? "The server is full" : trouble);
    if (online) this.page.reopened();
    if (ending === "not_hosted") this.page.keyring.forgetRoom(this.room.keys.code);
    if (ending) {
      dialog.close();
      this.page.shut(ending);
    }
    this.show();
  }

  followRenewal() {
    this.page.keyring.keepRoom(this.room.keys);
    toast("The remote's link is renewed. The old one no longer works.");
  }

  show() {
    const { sounds, keyring } = this.page;
    const bots = (this.room.info && this.room.info.bots) || 0;
    const hints = [];
    if (bots > 0) hints.push(`Rehearsal with ${plural(bots, "simulated player")}`);
    if (!sounds.running && !sounds.muted && !this.clicked) hints.push("Click to turn sound on");
    setText("hint", hints.join(" · "));
    const cautions = [];
    if (!this.staysAwake()) cautions.push(MAY_SLEEP);
    if (!keyring.lasts) cautions.push(KEEPS_NOTHING);
    showControls(this.actions, sounds.muted, cautions);
    this.projector.muted = sounds.muted;
  }
}
