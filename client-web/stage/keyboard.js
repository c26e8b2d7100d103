/* global DEVICES, Clicker, byId, dialog, holdFullScreen, isBetweenRounds, t, tabAmong */
/* exported lobbyKeys, toggleKeyList, watchKeyboard */
"use strict";

// Each is a letter or a name under `stage.key_name`, and a name under `stage.key`.
const LOBBY_KEYS = [
  ["enter", "start"],
  ["P", "pause"],
  ["R", "reset"],
  ["F", "full_screen"],
  ["O", "match"],
  ["K", "teams"],
  ["G", "mode"],
  ["T", "pace"],
  ["H", "help"],
];
const LEVEL_KEY = ["V", "level"];
const OTHER_KEYS = [
  ["page_down", "next"],
  ["end", "end"],
  ["arrows", "vote"],
  ["space", "cheer"],
  LEVEL_KEY,
  ["L", "lock"],
  ["I", "admit"],
  ["C", "hide"],
  ["J", "team_codes"],
  ["N", "next_address"],
  ["M", "mute"],
  ["tab", "controls"],
];

// By place, so that the keys where WASD is steer on any layout.
/** @type {Record<string, {device: number, button: number}>} */
const STEERING_KEYS = {
  ArrowUp: { device: DEVICES.arrows, button: 1 },
  ArrowDown: { device: DEVICES.arrows, button: 2 },
  ArrowLeft: { device: DEVICES.arrows, button: 4 },
  ArrowRight: { device: DEVICES.arrows, button: 8 },
  Space: { device: DEVICES.arrows, button: 16 },
  KeyW: { device: DEVICES.wasd, button: 1 },
  KeyS: { device: DEVICES.wasd, button: 2 },
  KeyA: { device: DEVICES.wasd, button: 4 },
  KeyD: { device: DEVICES.wasd, button: 8 },
};
/** @type {Record<string, KeyAction>} */
const ACTION_KEYS = {
  enter: "next",
  end: "end",
  p: "pause",
  r: "reset",
  g: "nextMode",
  t: "nextPace",
  v: "nextLevel",
  o: "nextMatch",
  k: "nextTeams",
  j: "teamCodes",
  l: "lock",
  i: "admit",
  n: "nextAddress",
  c: "hide",
  m: "mute",
  h: "help",
  "?": "help",
  f: "fullScreen",
};
// What only a presenter's clicker sends. F5 is for full screen, and the back button does nothing.
/** @type {Record<string, KeyAction | null>} */
const CLICKER_KEYS = { pagedown: "next", pageup: null, ".": "pause", b: "pause", f5: null };

/** @param {string[]} entry @returns {KeyMeaning} */
function wordedKey([key, meaning]) {
  return { key: key.length === 1 ? key : t(`stage.key_name.${key}`), meaning: t(`stage.key.${meaning}`) };
}

// The machine has no teams to choose, but a level.
/** @param {{level?: Level, match?: MatchState}} world */
function lobbyKeys({ level, match }) {
  return LOBBY_KEYS.map((entry) => wordedKey(level && !match && entry[0] === "K" ? LEVEL_KEY : entry));
}

// A layout without Latin letters, or an input method, has the letters and the full stop where an English keyboard does.
/** @param {{key: string, code: string}} stroke */
function letterOf({ key, code }) {
  const isLatin = /^([ -~]|Enter|End|PageDown|PageUp)$/.test(key);
  return (isLatin ? key : code.replace(/^Key/, "").replace("Period", ".")).toLowerCase();
}

// Where an action's letter lies in WASD's place, it takes Shift.
/** @param {{key: string, code: string, shiftKey: boolean}} stroke */
function meaningOfKey(stroke) {
  const action = ACTION_KEYS[letterOf(stroke)];
  const steering = STEERING_KEYS[stroke.code];
  return action && (!steering || stroke.shiftKey) ? { action } : { steering };
}

/** @returns {DialogPage} */
function keyListPage() {
  const content = document.createElement("table");
  for (const { key, meaning } of [...LOBBY_KEYS, ...OTHER_KEYS].map(wordedKey)) {
    const row = content.insertRow();
    row.append(Object.assign(document.createElement("th"), { textContent: key, scope: "row" }));
    row.insertCell().textContent = meaning;
  }
  const choices = [{ label: t("stage.dialog.close") }];
  return { title: t("stage.options.keys"), text: "", content, choices, passesKeys: true };
}

function toggleKeyList() {
  if (dialog.page) dialog.close();
  else dialog.open(keyListPage);
}

// Large text may not fit, and then a keyboard has no other way to the rest of it.
/** @param {KeyboardEvent} event */
function scrollsText({ key, target }) {
  const box = target instanceof Element && target.closest("#dialog, #controls");
  return (key === "ArrowUp" || key === "ArrowDown") && Boolean(box && box.scrollHeight > box.clientHeight);
}

// In a match, or before a room of people who wait for a round.
/** @param {HostedRoom} room */
function isPresenting({ world, info }) {
  if (!world) return false;
  const hasPeople = info !== null && info.players > (info.bots || 0);
  return world.match !== undefined || (isBetweenRounds(world) && hasPeople);
}

/** @param {HostedRoom} room @param {(action: KeyAction) => void} act */
function watchKeyboard(room, act) {
  const { desk } = room;
  const clicker = new Clicker();

  /** @param {KeyboardEvent} event @param {KeyAction | null} action */
  const obeyClicker = (event, action) => {
    event.preventDefault();
    if (event.repeat) return;
    clicker.isSeen = true;
    holdFullScreen(event.key === "F5");
    if (action === "next") dialog.close();
    if (action) act(action);
  };

  /** @param {KeyboardEvent} event @param {{device: number, button: number}} steering */
  const steer = (event, { device, button }) => {
    const meaning = clicker.meaningOf(event.code, isPresenting(room));
    if (meaning === "vote") desk.hold(device, desk.held(device) | button);
    else obeyClicker(event, meaning === "next" ? "next" : null);
  };

  /** @param {KeyboardEvent} event */
  const takenByDialog = (event) => {
    if (!dialog.page) return false;
    if (event.key === "Tab") tabAmong(dialog.controls(), event);
    const passesKeys = dialog.page.passesKeys;
    // This Esc is not also for the controls, which get the focus back.
    if (event.key === "Escape") event.preventDefault();
    if (event.key === "Escape" || (passesKeys && event.key === "Enter")) dialog.close();
    return !passesKeys;
  };

  addEventListener("keydown", (event) => {
    if (byId("stage").hidden) return;
    // macOS reports no release of a key while Cmd is down.
    if (event.metaKey) return desk.releaseAll();
    if (event.ctrlKey || event.altKey) return;
    // Only Tab leaves the focus on a button, and then these two are the button's alone.
    if (event.target instanceof HTMLButtonElement && (event.key === "Enter" || event.key === " ")) return;
    if (scrollsText(event)) return;
    const letter = letterOf(event);
    // F5 would reload the page from behind a dialog too.
    if (letter !== "f5" && takenByDialog(event)) return;
    if (letter in CLICKER_KEYS) return obeyClicker(event, CLICKER_KEYS[letter]);
    const { action, steering } = meaningOfKey(event);
    if (action || steering) event.preventDefault();
    if (action && !event.repeat) act(action);
    if (steering) steer(event, steering);
  });
  addEventListener("keyup", (event) => {
    const steering = STEERING_KEYS[event.code];
    if (steering) desk.hold(steering.device, desk.held(steering.device) & ~steering.button);
  });
  addEventListener("blur", () => desk.releaseAll());
  document.addEventListener("visibilitychange", () => desk.releaseAll());
}
