/* global DEVICES, byId, dialog */
/* exported LOBBY_KEYS, meaningOfKey, toggleKeyList, watchKeyboard */
"use strict";

const LOBBY_KEYS = [
  { key: "Enter", meaning: "start" },
  { key: "P", meaning: "pause" },
  { key: "R", meaning: "reset" },
  { key: "F", meaning: "full screen" },
  { key: "G", meaning: "game" },
  { key: "T", meaning: "pace" },
  { key: "H", meaning: "all keys" },
];
const OTHER_KEYS = [
  { key: "Arrows, WASD", meaning: "vote (one side each in teams)" },
  { key: "Space", meaning: "cheer" },
  { key: "L", meaning: "lock or unlock the room" },
  { key: "I", meaning: "let waiting players in" },
  { key: "C", meaning: "hide or show the QR code" },
  { key: "N", meaning: "next network address" },
  { key: "M", meaning: "mute" },
  { key: "Tab", meaning: "the controls, as when the mouse moves" },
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
  enter: "start",
  p: "pause",
  r: "reset",
  g: "nextMode",
  t: "nextPace",
  l: "lock",
  i: "admit",
  n: "nextAddress",
  c: "hide",
  m: "mute",
  h: "help",
  "?": "help",
  f: "fullScreen",
};

// A layout without Latin letters, or an input method, has the letters where an English keyboard does.
/** @param {{key: string, code: string}} stroke */
function letterOf({ key, code }) {
  const isLatin = /^([ -~]|Enter)$/.test(key);
  return (isLatin ? key : code.replace(/^Key/, "")).toLowerCase();
}

// Where an action's letter lies in WASD's place, it takes Shift.
/** @param {{key: string, code: string, shiftKey: boolean}} stroke */
function meaningOfKey(stroke) {
  const action = ACTION_KEYS[letterOf(stroke)];
  const steering = STEERING_KEYS[stroke.code];
  return action && (!steering || stroke.shiftKey) ? { action } : { steering };
}

function toggleKeyList() {
  if (dialog.page) return dialog.close();
  const content = document.createElement("table");
  for (const { key, meaning } of [...LOBBY_KEYS, ...OTHER_KEYS]) {
    const row = content.insertRow();
    row.append(Object.assign(document.createElement("th"), { textContent: key }));
    row.insertCell().textContent = meaning;
  }
  dialog.open({ title: "Keys", text: "", content, choices: [{ label: "Close" }], passesKeys: true });
}

/** @param {DeskVoters} desk @param {(action: KeyAction) => void} act */
function watchKeyboard(desk, act) {
  /** @param {KeyboardEvent} event */
  const takenByDialog = (event) => {
    if (!dialog.page) return false;
    if (event.key === "Tab") {
      event.preventDefault();
      dialog.moveFocus(event.shiftKey ? -1 : 1);
    }
    const passesKeys = dialog.page.passesKeys;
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
    if (takenByDialog(event)) return;
    const { action, steering } = meaningOfKey(event);
    if (action || steering) event.preventDefault();
    if (action && !event.repeat) act(action);
    if (steering) desk.hold(steering.device, desk.held(steering.device) | steering.button);
  });
  addEventListener("keyup", (event) => {
    const steering = STEERING_KEYS[event.code];
    if (steering) desk.hold(steering.device, desk.held(steering.device) & ~steering.button);
  });
  addEventListener("blur", () => desk.releaseAll());
  document.addEventListener("visibilitychange", () => desk.releaseAll());
}
