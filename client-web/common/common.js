/* global TEAMS, teamWord */
/* exported DIRECTIONS, teamName, byId, setText, clockText, codeInPath, recall, remember, randomId, tabId, keepScreenOn */
"use strict";

// @table teams

// Clockwise, with the mask of the buttons and an arrow.
const DIRECTIONS = [
  { name: "up", mask: 1, arrow: "↑" },
  { name: "up_right", mask: 9, arrow: "↗" },
  { name: "right", mask: 8, arrow: "→" },
  { name: "down_right", mask: 10, arrow: "↘" },
  { name: "down", mask: 2, arrow: "↓" },
  { name: "down_left", mask: 6, arrow: "↙" },
  { name: "left", mask: 4, arrow: "←" },
  { name: "up_left", mask: 5, arrow: "↖" },
];

/** @param {number} team */
function teamName(team) {
  return `${TEAMS[team].emblem} ${teamWord(team)}`;
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

// Writing the same words again would repeat them to a screen reader, and undo a translation.
/** @param {string | HTMLElement} target @param {string} text */
function setText(target, text) {
  const element = typeof target === "string" ? byId(target) : target;
  if (element.dataset.text === text) return;
  element.dataset.text = text;
  element.textContent = text;
}

/** @param {number} seconds */
function clockText(seconds) {
  const whole = Math.max(Math.ceil(seconds), 0);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

// Of the room that the page is in. Empty for the main room.
function codeInPath() {
  const [, code] = /\/r\/(\w{6})\/[^/]*$/i.exec(location.pathname) || ["", ""];
  return code.toUpperCase();
}

/** @param {string} name */
function storageKey(name, path = location.pathname) {
  return `crowdsnake ${path.toLowerCase()} ${name}`.trim();
}

// A browser may forbid storage.
/** @param {"localStorage" | "sessionStorage"} storage @param {string} name */
function recall(storage, name, path = location.pathname) {
  try {
    return window[storage].getItem(storageKey(name, path)) || "";
  } catch (error) {
    console.warn(error);
    return "";
  }
}

/** @param {"localStorage" | "sessionStorage"} storage @param {string} name @param {string} value */
function remember(storage, name, value, path = location.pathname) {
  try {
    window[storage].setItem(storageKey(name, path), value);
  } catch (error) {
    console.warn(error);
  }
}

function randomId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("");
}

function tabId() {
  const id = recall("sessionStorage", "id") || randomId();
  remember("sessionStorage", "id", id);
  return id;
}

// The lock ends when the page is hidden, and Safari grants it only after a touch. Returns a test for it.
function keepScreenOn() {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  const isHeld = () => lock !== null && !lock.released;
  const request = () => {
    if (!navigator.wakeLock || document.hidden || isHeld()) return;
    navigator.wakeLock.request("screen").then((granted) => (lock = granted), console.warn);
  };
  for (const type of ["visibilitychange", "touchend", "click"]) document.addEventListener(type, request);
  request();
  return isHeld;
}
