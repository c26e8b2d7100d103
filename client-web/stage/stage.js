/* global Actions, HostedRoom, Projector, bindControls, byId, dialog, keepStageAwake, lobbyKeys, t */
/* global forgetTableCards, revealControlsOnDemand, setText, showControls, toast, watchKeyboard */
/* exported Stage */
"use strict";

// By the connection's cause: the trouble for which the stage gives way to a page of words.
/** @type {Record<string, string>} */
const STAGE_ENDINGS = {
  no_room: "no_room",
  room_closed: "no_room",
  not_hosted: "not_hosted",
  shut_out: "bad_key",
  replaced: "replaced",
};
const CONTROLS_REDRAW_MS = 100;

// The projector's page: the picture, its sound, and the host's keys and controls.
class Stage {
  /**
   * @param {RoomKeys} keys
   * @param {{keyring: Keyring, sounds: Sounds, language: HostLanguage,
   *   shut: (trouble: string) => void, reopened: () => void}} page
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

    this.actions = new Actions(this.room, page.sounds, page.language);
    bindControls(this.actions);
    watchKeyboard(this.room, (action) => this.actions[action]());
    revealControlsOnDemand(() => this.isPlaying);
    this.unlockSound();
    addEventListener("beforeunload", (event) => {
      if (!page.keyring.lasts && this.room.connection.online) event.preventDefault();
    });
    setInterval(() => this.show(), CONTROLS_REDRAW_MS);
    this.room.connection.start();
  }

  get isPlaying() {
    const { world } = this.room;
    return world !== null && (world.phase === "countdown" || world.phase === "playing");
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
      this.page.language.follow(message);
      this.page.sounds.hear(message);
    }
    if (message.type === "status") this.show();
  }

  get trouble() {
    const { online, cause } = this.room.connection;
    if (online) return "";
    if (cause === "full") return t("stage.connection.full");
    return cause === "lost" || cause === "bad_key" ? t("stage.connection.lost") : t("stage.connection.new");
  }

  // After a change of language.
  reword() {
    this.projector.keys = lobbyKeys(this.room.world || {});
    this.projector.setTrouble(this.trouble);
    dialog.reword();
    toast("");
    forgetTableCards();
    this.show();
  }

  followConnection() {
    const { online, cause } = this.room.connection;
    const ending = STAGE_ENDINGS[cause];
    this.projector.setTrouble(this.trouble);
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
    toast(t("stage.remote.renewed"));
  }

  show() {
    const { sounds, keyring } = this.page;
    const bots = (this.room.info && this.room.info.bots) || 0;
    const hints = [];
    if (bots > 0) hints.push(t("stage.hint.rehearsal", { count: bots }));
    if (!sounds.running && !sounds.muted && !this.clicked) hints.push(t("stage.hint.sound"));
    setText("hint", hints.join(" · "));
    const cautions = [];
    if (!this.staysAwake()) cautions.push(t("stage.caution.may_sleep"));
    if (!keyring.lasts) cautions.push(t("stage.caution.keeps_nothing"));
    showControls(this.actions, sounds.muted, cautions);
    dialog.update();
    this.projector.muted = sounds.muted;
  }
}
