/* global Connection, HostLanguage, Language, Projector, byId, codeInPath, isFullScreen, keepScreenOn, recall */
/* global remember, setFullScreen, t, tabId */
"use strict";

{
  const TROUBLES = ["lost", "no_room", "room_closed", "full", "removed"];
  // With the wait for a ping's answer, a frozen round is gone within 3 s.
  const QUIET_MS = 600;
  const POLL_MS = 100;
  const parameters = new URLSearchParams(location.search);
  /** @param {string} name */
  const isAsked = (name) => !["0", "false", null].includes(parameters.get(name));
  const transparent = isAsked("transparent");
  const screenId = parameters.get("screen") || tabId();
  const projector = new Projector(/** @type {HTMLCanvasElement} */ (byId("stage")), { transparent });
  projector.hiddenHere = isAsked("hide") || recall("localStorage", "hidden") !== "";
  projector.hasOutsideChat = isAsked("chat");
  const hasKeyboard = matchMedia("(hover: hover)").matches;
  const showKeys = () => {
    if (!hasKeyboard || transparent) return;
    projector.keys = [
      { key: "F", meaning: t("screen.key.full_screen") },
      { key: "C", meaning: t("screen.key.code_here") },
    ];
  };
  showKeys();

  const showTrouble = () => {
    const { online, cause } = connection;
    const key = TROUBLES.includes(cause) ? `screen.trouble.${cause}` : "screen.connecting";
    projector.setTrouble(online ? "" : t(key));
  };

  const language = new HostLanguage(() => {
    showKeys();
    showTrouble();
  });
  if (language.isFixed) byId("host-link").setAttribute("href", `host?lang=${Language.tag}`);

  // A coded room has its host already, and a stream's viewers cannot click.
  const mayHostHere = !transparent && !codeInPath();
  const offerToHost = () => {
    byId("to-host").hidden = !(mayHostHere && projector.isIdle);
  };

  /** @type {Connection} */
  const connection = new Connection({
    path: "watch",
    query: () => `screen=${encodeURIComponent(screenId)}`,
    quietMs: () => QUIET_MS,
    pollMs: () => POLL_MS,
    next: () => "",
    repeat: () => {},
    received: (message) => {
      if (message.type === "world") language.follow(message);
      projector.take(message);
      offerToHost();
    },
    changed: () => {
      showTrouble();
      offerToHost();
    },
  });
  connection.start();
  keepScreenOn();

  // A dark scheme would put a dark ground under a page that is embedded in a light one.
  if (transparent) Object.assign(document.documentElement.style, { background: "transparent", colorScheme: "normal" });

  const toggleCode = () => {
    projector.hiddenHere = !projector.hiddenHere;
    remember("localStorage", "hidden", projector.hiddenHere ? "1" : "");
  };

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.repeat) return;
    // A layout without Latin letters has the keys in the same places.
    const key = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    if (key === "KeyC") toggleCode();
    if (key === "KeyF") setFullScreen(!isFullScreen());
  });
}
