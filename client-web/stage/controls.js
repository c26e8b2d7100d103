/* global LEVELS, MODES, byId, isBetweenRounds, isFullScreen, isInLobby, matchName, setText, t */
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
    language: actions.chooseLanguage,
    rehearse: actions.rehearse,
    chat: actions.chat,
    remote: actions.remote,
    replays: actions.replays,
    options: actions.options,
    close: actions.close,
    admit: actions.admit,
    "next-address": actions.nextAddress,
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).onclick = () => action.call(actions);
}

// A button stays from one call to the next, and so keeps the focus when the language changes.
/**
 * @param {string} id of a row
 * @param {{value: string, label: string, tip?: string}[]} choices
 * @param {string | undefined} chosen
 * @param {(value: string) => void} choose
 */
function showChoices(id, choices, chosen, choose) {
  const buttons = byId(id).querySelectorAll("button");
  choices.forEach(({ value, label, tip }, index) => {
    const button = buttons[index] || byId(id).appendChild(document.createElement("button"));
    setText(button, label);
    button.onclick = () => choose(value);
    button.setAttribute("aria-pressed", String(value === chosen));
    if (tip) button.title = tip;
  });
}

/** @param {World} world */
function matchChoices({ offers = [] }) {
  return [{ name: "free", minutes: 0 }, ...offers].map(({ name, minutes }) => ({
    value: name,
    label: matchName(name),
    tip: minutes ? t("stage.control.match_minutes", { count: minutes }) : t("stage.control.single_rounds"),
  }));
}

/** @param {Actions} actions @param {World | null} world */
function showSettings(actions, world) {
  byId("settings").hidden = !world || !isBetweenRounds(world);
  if (!world || !isBetweenRounds(world)) return;
  const { setup } = actions;
  const modes = MODES.map(({ name }) => ({ value: name, label: t(`game.mode.${name}.title`) }));
  const levels = LEVELS.map((level) => ({ value: level, label: t(`setup.level.${level}`) }));
  showChoices("match", matchChoices(world), world.match ? world.match.name : "free", (name) =>
    setup.chooseMatch(world, name),
  );
  showChoices("mode", modes, world.mode, (name) => setup.choose("mode", name));
  showChoices("level", levels, world.level, (level) => setup.choose("level", level));
  byId("mode").hidden = Boolean(world.match);
  byId("level").hidden = Boolean(world.match) || !world.level;
}

/** @param {World | null} world */
function nextLabel(world) {
  if (!world) return t("setup.step.start");
  if (world.phase === "countdown" || world.phase === "playing") return t("stage.control.pause");
  if (world.phase === "results" && !world.match) return t("stage.control.again");
  if (world.phase === "lobby" && world.step === "title") return t("setup.step.start");
  // A podium has no step in its first moments.
  return t(`setup.step.${world.step || "lobby"}`);
}

// Rows that come and go are at the top, so that no other button moves.
/** @param {Actions} actions @param {boolean} muted @param {string[]} cautions */
function showControls(actions, muted, cautions) {
  const { world, info, keys } = actions.room;
  /** @type {Partial<World>} */
  const { phase, locked, join_hidden: hidden, waiting = 0, more_addresses: moreAddresses } = world || {};
  /** @param {string} id @param {unknown} enabled */
  const enable = (id, enabled) => byId(id).toggleAttribute("disabled", !enabled);
  for (const id of ["next", "options", "chat", "lock", "hide"]) enable(id, world);
  for (const id of ["rehearse", "remote", "replays", "close"]) enable(id, info);
  const showsLobby = world !== null && isInLobby(world);
  enable("end", world && !isBetweenRounds(world));
  enable("reset", world && !showsLobby);
  byId("controls").classList.toggle("in-lobby", showsLobby);
  if (info) byId("chat").hidden = !info.reads_chat;
  byId("close").hidden = !keys.code;
  byId("admit").hidden = waiting === 0;
  byId("next-address").hidden = !moreAddresses || phase !== "lobby";
  showSettings(actions, world);
  setText("next", nextLabel(world));
  setText("lock", locked ? t("stage.control.unlock") : t("stage.control.lock"));
  setText("hide", hidden ? t("stage.control.show") : t("stage.control.hide"));
  setText("mute", muted ? t("stage.control.unmute") : t("stage.control.mute"));
  setText("full-screen", isFullScreen() ? t("stage.control.window") : t("stage.control.full_screen"));
  setText("admit", t("stage.control.admit", { count: waiting }));
  setText("cautions", cautions.join("\n"));
}
