/* global GameSetup, dialog, download, isBetweenRounds, isFullScreen, offerLanguages, offerOptions, offerRehearsal */
/* global chatPage, isInLobby, offerRemote, offerReplays, printTableCards, setFullScreen, t, teamCountOf, toast */
/* global toggleKeyList */
/* exported Actions */
"use strict";

// What the host can do, by a key or a control.
class Actions {
  /** @param {HostedRoom} room @param {Sounds} sounds @param {HostLanguage} language */
  constructor(room, sounds, language) {
    this.room = room;
    this.sounds = sounds;
    this.language = language;
    this.setup = new GameSetup(room);
  }

  /** @param {string} label @param {(world: World) => void} act */
  whenKnown(label, act) {
    if (this.room.world) act(this.room.world);
    else toast(t("stage.toast.not_sent", { label }));
  }

  /** @param {string} label @param {(world: World) => void} act */
  betweenRounds(label, act) {
    this.whenKnown(label, (world) => {
      if (isBetweenRounds(world)) act(world);
      else toast(t("stage.toast.between_rounds", { label }));
    });
  }

  // Where a slip of the finger costs no standings that are on show.
  /** @param {string} label @param {(world: World) => void} act */
  inLobby(label, act) {
    this.whenKnown(label, (world) => {
      if (isInLobby(world)) act(world);
      else toast(t("stage.toast.in_lobby", { label }));
    });
  }

  next() {
    const { world } = this.room;
    const step = (world && world.step) || "start";
    this.room.send(t(`setup.step.${step}`), { name: "next" });
  }

  end() {
    this.room.send(t("stage.control.end"), { name: "end" });
  }

  pause() {
    this.whenKnown(t("stage.control.pause"), ({ phase }) => {
      if (phase === "paused") this.room.send(t("setup.step.resume"), { name: "resume" });
      else this.room.send(t("stage.control.pause"), { name: "pause" });
    });
  }

  nextOrPause() {
    if (!this.room.world || isBetweenRounds(this.room.world)) this.next();
    else this.pause();
  }

  reset() {
    this.room.send(t("stage.control.reset"), { name: "reset" });
  }

  resetWithCare() {
    if (!this.room.world || isBetweenRounds(this.room.world)) return this.reset();
    dialog.open(() => ({
      title: t("stage.give_up.title"),
      text: t("stage.give_up.text"),
      choices: [
        { label: t("stage.dialog.cancel") },
        { label: t("stage.give_up.answer"), act: () => this.reset(), look: "alarming" },
      ],
    }));
  }

  nextMode() {
    this.betweenRounds(t("stage.setting.mode"), (world) => this.setup.nextMode(world));
  }

  nextLevel() {
    this.betweenRounds(t("stage.setting.level"), (world) => this.setup.nextLevel(world));
  }

  nextPace() {
    this.betweenRounds(t("stage.setting.pace"), (world) => this.setup.nextPace(world));
  }

  nextMatch() {
    this.inLobby(t("stage.setting.match"), (world) => this.setup.nextMatch(world));
  }

  nextTeams() {
    this.inLobby(t("stage.setting.teams"), (world) => this.setup.nextTeams(world));
  }

  teamCodes() {
    this.inLobby(t("stage.setting.team_codes"), (world) => this.setup.toggleTeamCodes(world));
  }

  lock() {
    this.whenKnown(t("stage.control.lock"), ({ locked }) => {
      if (locked) this.room.send(t("stage.control.unlock"), { name: "unlock" });
      else this.room.send(t("stage.control.lock"), { name: "lock" });
    });
  }

  hide() {
    this.whenKnown(t("stage.control.hide"), (world) => {
      if (world.join_hidden) this.room.send(t("stage.control.show"), { name: "show" });
      else this.room.send(t("stage.control.hide"), { name: "hide" });
    });
  }

  admit() {
    this.whenKnown(t("stage.control.let_in"), ({ waiting }) => {
      if (waiting) this.room.send(t("stage.control.let_in"), { name: "admit" });
      else toast(t("stage.toast.nobody_waits"));
    });
  }

  nextAddress() {
    this.whenKnown(t("stage.control.next_address"), (world) => {
      if (world.more_addresses) this.room.send(t("stage.control.next_address"), { name: "next_address" });
      else toast(t("stage.toast.no_other_address"));
    });
  }

  mute() {
    this.sounds.toggleMute();
  }

  async fullScreen() {
    if (!(await setFullScreen(!isFullScreen()))) toast(t("stage.toast.no_full_screen"));
  }

  options() {
    offerOptions(this);
  }

  printCards() {
    this.whenKnown(t("stage.table_cards.print"), (world) => {
      if (world.join_hidden) toast(t("stage.table_cards.needs_address"));
      else if (teamCountOf(world) === 1) toast(t("stage.table_cards.needs_teams"));
      else printTableCards(teamCountOf(world), this.room.keys.code);
    });
  }

  results() {
    download(this.room.keys, "results.csv", "crowdsnake-results.csv");
  }

  help() {
    toggleKeyList();
  }

  rehearse() {
    offerRehearsal(this.room);
  }

  chat() {
    dialog.open(() => chatPage(this));
  }

  chooseLanguage() {
    offerLanguages(this.room, this.language);
  }

  remote() {
    offerRemote(this.room);
  }

  replays() {
    offerReplays(this.room);
  }

  close() {
    dialog.open(() => ({
      title: t("stage.close_room.title"),
      text: t("stage.close_room.text"),
      choices: [
        { label: t("stage.dialog.cancel") },
        { label: t("stage.close_room.answer"), act: () => this.room.close(), look: "alarming" },
      ],
    }));
  }
}
