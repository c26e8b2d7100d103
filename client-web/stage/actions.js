/* global MODES, dialog, isFullScreen, offerRemote, offerReplays, setFullScreen, toast, toggleKeyList */
/* exported Actions, CHOICES, isBetweenRounds */
"use strict";

const CHOICES = { mode: MODES.map(({ name }) => name), pace: ["normal", "relaxed", "stream"] };
const CROWD_SIZES = [10, 30, 100, 300, 1000];
// A second press may come before the world that shows the first.
const CHOICE_ECHO_MS = 500;

/** @param {World} world */
function isBetweenRounds({ phase }) {
  return phase === "lobby" || phase === "results";
}

// What the host can do, by a key or a control.
class Actions {
  /** @param {HostedRoom} room @param {Sounds} sounds */
  constructor(room, sounds) {
    this.room = room;
    this.sounds = sounds;
    this.lastChoice = { name: "", value: "", time: 0 };
  }

  /** @param {string} label @param {(world: World) => void} act */
  whenKnown(label, act) {
    if (this.room.world) act(this.room.world);
    else toast(`“${label}” was not sent: there is no connection.`);
  }

  start() {
    this.whenKnown("Start", ({ phase }) => {
      if (phase === "paused") this.room.send("Resume", { name: "resume" });
      else this.room.send("Start", { name: "start" });
    });
  }

  pause() {
    this.whenKnown("Pause", ({ phase }) => {
      if (phase === "paused") this.room.send("Resume", { name: "resume" });
      else this.room.send("Pause", { name: "pause" });
    });
  }

  startOrPause() {
    this.whenKnown("Start", (world) => (isBetweenRounds(world) ? this.start() : this.pause()));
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

  /** @param {"mode" | "pace"} name @param {string} value */
  choose(name, value) {
    this.lastChoice = { name, value, time: Date.now() };
    this.room.send(value, { name, value });
  }

  /** @param {"mode" | "pace"} name @param {string} label */
  chooseNext(name, label) {
    this.whenKnown(label, (world) => {
      if (!isBetweenRounds(world)) return toast(`${label} can be changed between rounds.`);
      const last = this.lastChoice;
      const current = last.name === name && Date.now() - last.time < CHOICE_ECHO_MS ? last.value : world[name];
      const values = CHOICES[name];
      this.choose(name, values[(values.indexOf(current || "") + 1) % values.length]);
    });
  }

  nextMode() {
    this.chooseNext("mode", "Game");
  }

  nextPace() {
    this.chooseNext("pace", "Pace");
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
