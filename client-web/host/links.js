/* global codeInPath */
/* exported SERVER_ROOT, baseOf, readLink, takeFragment */
"use strict";

const SERVER_ROOT = new URL(codeInPath() ? "../.." : ".", location.href);

/** @param {string} code empty for the main room */
function baseOf(code) {
  return code ? `${SERVER_ROOT.href}r/${code}/` : SERVER_ROOT.href;
}

// The address bar is on the projector.
function takeFragment() {
  const fragment = location.hash.slice(1);
  history.replaceState(history.state, "", location.pathname + location.search);
  return fragment;
}

// Neither a pass nor a room means that the link is damaged.
/** @param {string} fragment @param {string} code @returns {{pass?: string, room?: RoomKeys}} */
function readLink(fragment, code) {
  // Mail and chat programs take the punctuation after a link for a part of it.
  const text = fragment.replace(/(%[\dA-F]{2}|\W)+$/gi, "");
  if (/^p[\da-f]{48}$/.test(text)) return { pass: text };
  const keys = /^([\da-f]{32,})(?:&owner=(\w+))?$/.exec(text);
  return keys ? { room: { code, remoteKey: keys[1], ownerKey: keys[2] || "" } } : {};
}
