/* global Connection, Projector, byId, keepScreenOn, recall, remember, tabId */
"use strict";

{
  /** @type {Record<string, string>} */
  const TROUBLES = {
    lost: "Reconnecting",
    no_room: "No such room",
    room_closed: "The room has closed",
    full: "The server is full",
    removed: "The host has removed this address",
  };
  // With the wait for a ping's answer, a frozen round is gone within 3 s.
  const QUIET_MS = 600;
  const POLL_MS = 100;
  const parameters = new URLSearchParams(location.search);
  /** @param {string} name */
  const isAsked = (name) => !["0", "false", null].includes(parameters.get(name));
  const transparent = isAsked("transparent");
  const screenId = parameters.get("screen") || tabId();
  const screen = new Projector(/** @type {HTMLCanvasElement} */ (byId("stage")), { transparent });
  screen.hiddenHere = isAsked("hide") || recall("localStorage", "hidden") !== "";

  /** @type {Connection} */
  const connection = new Connection({
    path: "watch",
    query: () => `screen=${encodeURIComponent(screenId)}`,
    quietMs: () => QUIET_MS,
    pollMs: () => POLL_MS,
    next: () => "",
    repeat: () => {},
    received: (message) => screen.take(message),
    changed: () => screen.setTrouble(connection.online ? "" : TROUBLES[connection.cause] || "Connecting"),
  });
  connection.start();
  keepScreenOn();

  // A dark scheme would put a dark ground under a page that is embedded in a light one.
  if (transparent) Object.assign(document.documentElement.style, { background: "transparent", colorScheme: "normal" });

  const toggleCode = () => {
    screen.hiddenHere = !screen.hiddenHere;
    remember("localStorage", "hidden", screen.hiddenHere ? "1" : "");
  };

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.repeat) return;
    // A layout without Latin letters has the keys in the same places.
    const key = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    if (key === "KeyC") toggleCode();
    if (key === "KeyF" && document.fullscreenElement) document.exitFullscreen();
    else if (key === "KeyF") document.documentElement.requestFullscreen();
  });
}
