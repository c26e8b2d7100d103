/* global GameSetup, Words, dialog, download, isBetweenRounds, isFullScreen, offerOptions, offerRemote, offerReplays */
/* global printTableCards, setFullScreen, teamCountOf, toast, toggleKeyList */
/* exported Actions */
"use strict";

const CROWD_SIZES = [10, 30, 100, 300, 1000];

// What the host can do, by a key or a control.
class Actions {
  /** @param {HostedRoom} room @param {Sounds} sounds */
  constructor(room, sounds) {
    this.room = room;
    this.sounds = sounds;
    this.setup = new GameSetup(room);
  }

  /** @param {string} label @param {(world: World) => void} act */
  whenKnown(label, act) {
    if (this.room.world) act(this.room.world);
    else toast(`“${label}” was not sent: there is no connection.`);
  }

  /** @param {string} label @param {(world: World) => void} act */
  betweenRounds(label, act) {
    this.whenKnown(label, (world) => {
      if (isBetweenRounds(world)) act(world);
      else toast(`${label} can be changed between rounds.`);
    });
  }

  // Where a slip of the finger costs no standings that are on show.
  /** @param {string} label @param {(world: World) => void} act */
  inLobby(label, act) {
    this.whenKnown(label, (world) => {
      if (world.phase === "lobby" && !(world.match && world.match.card)) act(world);
      else toast(`${label} can be changed in the lobby.`);
    });
  }

  next() {
    const { world } = this.room;
    this.room.send(Words.STEPS[(world && world.step) || "start"], { name: "next" });
  }

  end() {
    this.room.send("End round", { name: "end" });
  }

  pause() {
    this.whenKnown("Pause", ({ phase }) => {
      if (phase === "paused") this.room.send("Resume", { name: "resume" });
      else this.room.send("Pause", { name: "pause" });
    });
  }

  nextOrPause() {
    if (!this.room.world || isBetweenRounds(this.room.world)) this.next();
    else this.pause();
  }

  reset() {
    this.room.send("Back to lobby", { name: "reset" });
  }

  resetWithCare() {
    if (!this.room.world || isBetweenRounds(this.room.world)) return this.reset();
    dialog.open({
      title: "Give up this round?",
      text: "Its score is lost, and the lobby comes back.",
      choices: [{ label: "Cancel" }, { label: "Give up", act: () => this.reset(), look: "alarming" }],
    });
  }

  nextMode() {
    this.betweenRounds("Game", (world) => this.setup.nextMode(world));
  }

  nextLevel() {
    this.betweenRounds("Level", (world) => this.setup.nextLevel(world));
  }

  nextPace() {
    this.betweenRounds("Pace", (world) => this.setup.nextPace(world));
  }

  nextMatch() {
    this.inLobby("Match", (world) => this.setup.nextMatch(world));
  }

  nextTeams() {
    this.inLobby("Teams", (world) => this.setup.nextTeams(world));
  }

  teamCodes() {
    this.inLobby("Team codes", (world) => this.setup.toggleTeamCodes(world));
  }

  lock() {
    this.whenKnown("Lock", ({ locked }) => {
      if (locked) this.room.send("Unlock", { name: "unlock" });
      else this.room.send("Lock", { name: "lock" });
    });
  }

  hide() {
    this.whenKnown("Hide address", (world) => {
      if (world.join_hidden) this.room.send("Show address", { name: "show" });
      else this.room.send("Hide address", { name: "hide" });
    });
  }

  admit() {
    this.whenKnown("Let them in", ({ waiting }) => {
      if (waiting) this.room.send("Let them in", { name: "admit" });
      else toast("Nobody is waiting.");
    });
  }

  nextAddress() {
    this.whenKnown("Next address", (world) => {
      if (world.more_addresses) this.room.send("Next address", { name: "next_address" });
      else toast("There is no other address.");
    });
  }

  mute() {
    this.sounds.toggleMute();
  }

  async fullScreen() {
    if (!(await setFullScreen(!isFullScreen()))) toast("This browser refused full screen. Try F11, or its menu.");
  }

  options() {
    offerOptions(this);
  }

  printCards() {
    this.whenKnown("Print table cards", (world) => {
      if (world.join_hidden) toast("The cards hold the address, so show it first.");
      else if (teamCountOf(world) === 1) toast("Choose a match or a number of teams first.");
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
    const { bots = 0, most_bots: most = 0 } = this.room.info || {};
    const content = Object.assign(document.createElement("div"), { className: "row" });
    for (const value of [0, ...CROWD_SIZES.filter((size) => size < most), most].slice(most > 0 ? 0 : 1)) {
      const act = () => this.room.send("Rehearse", { name: "bots", value });
      const button = dialog.buttonFor({ label: value ? value.toLocaleString("en") : "None", act });
      button.setAttribute("aria-pressed", String(value === bots));
      content.append(button);
    }
    const text = "How many simulated players? They vote as a crowd does, beside any real ones, until you choose none.";
    dialog.open({ title: "Rehearse", text, content, choices: [{ label: "Cancel", look: "grave" }] });
  }

  remote() {
    offerRemote(this.room);
  }

  replays() {
    offerReplays(this.room);
  }

  close() {
    dialog.open({
      title: "Close this room?",
      text: "Its code stops working, every player is sent away, and its replays are gone.",
      choices: [{ label: "Cancel" }, { label: "Close it", act: () => this.room.close(), look: "alarming" }],
    });
  }
}
