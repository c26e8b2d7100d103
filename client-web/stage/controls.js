/* global CHOICES, buttonFor, byId, isBetweenRounds, isFullScreen, plural, setText */
/* exported bindControls, showControls */
"use strict";

const SETTINGS = /** @type {("mode" | "pace")[]} */ (["mode", "pace"]);
/** @type {Record<string, string>} */
const START_LABELS = { countdown: "Pause", playing: "Pause", paused: "Resume", results: "Play again" };

/** @param {Actions} actions */
function bindControls(actions) {
  const clicks = {
    start: actions.startOrPause,
    reset: actions.resetWithCare,
    lock: actions.lock,
    hide: actions.hide,
    mute: actions.mute,
    "full-screen": actions.fullScreen,
    rehearse: actions.rehearse,
    remote: actions.remote,
    replays: actions.replays,
    help: actions.help,
    close: actions.close,
    admit: actions.admit,
    "next-address": actions.nextAddress,
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).onclick = () => action.call(actions);
  for (const name of SETTINGS) {
    const buttons = CHOICES[name].map((label) => buttonFor({ label, act: () => actions.choose(name, label) }));
    byId(name).append(...buttons);
  }
}

/** @param {World | null} world */
function showSettings(world) {
  byId("settings").hidden = !world || !isBetweenRounds(world);
  for (const name of SETTINGS) {
    byId(name)
      .querySelectorAll("button")
      .forEach((button, index) => {
        button.setAttribute("aria-pressed", String(world !== null && CHOICES[name][index] === world[name]));
      });
  }
}

// Rows that come and go are at the top, so that no other button moves.
/** @param {HostedRoom} room @param {boolean} muted @param {string[]} cautions */
function showControls({ world, info, keys }, muted, cautions) {
  /** @type {Partial<World>} */
  const { phase, locked, join_hidden: hidden, waiting = 0, more_addresses: moreAddresses } = world || {};
  /** @param {string} id @param {unknown} enabled */
  const enable = (id, enabled) => byId(id).toggleAttribute("disabled", !enabled);
  for (const id of ["start", "lock", "hide"]) enable(id, world);
  for (const id of ["rehearse", "remote", "replays", "close"]) enable(id, info);
  enable("reset", world && phase !== "lobby");
  byId("controls").classList.toggle("in-lobby", phase === "lobby");
  byId("close").hidden = !keys.code;
  byId("admit").hidden = waiting === 0;
  byId("next-address").hidden = !moreAddresses || phase !== "lobby";
  showSettings(world);
  setText("start", (phase && START_LABELS[phase]) || "Start");
  setText("lock", locked ? "Unlock" : "Lock");
  setText("hide", hidden ? "Show address" : "Hide address");
  setText("mute", muted ? "Unmute" : "Mute");
  setText("full-screen", isFullScreen() ? "Window" : "Full screen");
  setText("admit", `Let ${plural(waiting, "waiting player")} in`);
  setText("cautions", cautions.join("\n"));
}
