/* global LEVELS, MODES, Words, buttonFor, byId, isBetweenRounds, isFullScreen, plural, setText */
/* exported bindControls, showControls */
"use strict";

/** @param {Actions} actions */
function bindControls(actions) {
  const clicks = {
    next: actions.nextOrPause,
    end: actions.end,
    reset: actions.resetWithCare,
    lock: actions.lock,
    hide: actions.hide,
    mute: actions.mute,
    "full-screen": actions.fullScreen,
    rehearse: actions.rehearse,
    remote: actions.remote,
    replays: actions.replays,
    options: actions.options,
    close: actions.close,
    admit: actions.admit,
    "next-address": actions.nextAddress,
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).onclick = () => action.call(actions);
  for (const { name, title } of MODES) addChoice("mode", name, title, () => actions.setup.choose("Game", "mode", name));
  for (const level of LEVELS) addChoice("level", level, level, () => actions.setup.choose("Level", "level", level));
}

/** @param {string} id of a row @param {string} value @param {string} label @param {() => void} act */
function addChoice(id, value, label, act) {
  const button = buttonFor({ label, act });
  button.value = value;
  return byId(id).appendChild(button);
}

// The server names the matches, and only while one can be chosen.
/** @param {Actions} actions @param {Offer[]} offers */
function offerMatches(actions, offers) {
  if (offers.length === 0 || byId("match").querySelector("button")) return;
  for (const { name, minutes } of [{ name: "free", minutes: 0 }, ...offers]) {
    const act = () => actions.whenKnown("Match", (world) => actions.setup.chooseMatch(world, name));
    const button = addChoice("match", name, name, act);
    button.title = minutes ? `A match of ${minutes} minutes` : "Single rounds, without standings";
  }
}

/** @param {string} id of a row @param {string} chosen */
function markChoice(id, chosen) {
  for (const button of Array.from(byId(id).querySelectorAll("button")))
    button.setAttribute("aria-pressed", String(button.value === chosen));
}

/** @param {Actions} actions @param {World | null} world */
function showSettings(actions, world) {
  byId("settings").hidden = !world || !isBetweenRounds(world);
  if (!world) return;
  offerMatches(actions, world.offers || []);
  markChoice("match", world.match ? world.match.name : "free");
  markChoice("mode", world.mode);
  markChoice("level", world.level || "");
  byId("mode").hidden = Boolean(world.match);
  byId("level").hidden = Boolean(world.match) || !world.level;
}

/** @param {World | null} world */
function nextLabel(world) {
  if (!world) return "Start";
  if (world.phase === "countdown" || world.phase === "playing") return "Pause";
  if (world.phase === "results" && !world.match) return "Play again";
  if (world.phase === "lobby" && world.step === "title") return "Start";
  // A podium has no step in its first moments.
  return Words.STEPS[world.step || "lobby"];
}

// Rows that come and go are at the top, so that no other button moves.
/** @param {Actions} actions @param {boolean} muted @param {string[]} cautions */
function showControls(actions, muted, cautions) {
  const { world, info, keys } = actions.room;
  /** @type {Partial<World>} */
  const { phase, match, locked, join_hidden: hidden, waiting = 0, more_addresses: moreAddresses } = world || {};
  /** @param {string} id @param {unknown} enabled */
  const enable = (id, enabled) => byId(id).toggleAttribute("disabled", !enabled);
  for (const id of ["next", "options", "lock", "hide"]) enable(id, world);
  for (const id of ["rehearse", "remote", "replays", "close"]) enable(id, info);
  const isInLobby = phase === "lobby" && !(match && match.card);
  enable("end", world && !isBetweenRounds(world));
  enable("reset", world && !isInLobby);
  byId("controls").classList.toggle("in-lobby", isInLobby);
  byId("close").hidden = !keys.code;
  byId("admit").hidden = waiting === 0;
  byId("next-address").hidden = !moreAddresses || phase !== "lobby";
  showSettings(actions, world);
  setText("next", nextLabel(world));
  setText("lock", locked ? "Unlock" : "Lock");
  setText("hide", hidden ? "Show address" : "Hide address");
  setText("mute", muted ? "Unmute" : "Mute");
  setText("full-screen", isFullScreen() ? "Window" : "Full screen");
  setText("admit", `Let ${plural(waiting, "waiting player")} in`);
  setText("cautions", cautions.join("\n"));
}
