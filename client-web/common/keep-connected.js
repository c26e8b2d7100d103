/* global SILENCE_MS, socketUrl, retryDelay, causeOf, abandon */
/* exported keepConnected */
"use strict";

/**
 * A WebSocket that comes back whenever it is lost, unless its key is wrong. Returns a function that sends.
 * @param {string} path
 * @param {{hello?: object, received: (message: Message) => void, lost: (cause: string) => void}} handlers
 * @returns {(message: object) => void}
 */
function keepConnected(path, handlers) {
  /** @type {WebSocket | null} */
  let socket = null;
  let timer = 0;
  let failures = 0;

  /** @param {object} message */
  function send(message) {
    if (socket && socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  /** @param {() => void} work @param {number} delay */
  function next(work, delay) {
    clearTimeout(timer);
    timer = setTimeout(work, delay);
  }

  /** @param {string} cause */
  function lose(cause) {
    abandon(socket);
    clearTimeout(timer);
    handlers.lost(cause);
    if (cause !== "bad_key") next(connect, retryDelay(failures++, cause !== ""));
  }

  function connect() {
    abandon(socket);
    socket = new WebSocket(socketUrl(path));
    next(() => lose(""), 5000);
    socket.onopen = () => handlers.hello && send(handlers.hello);
    socket.onclose = (event) => lose(causeOf(event));
    socket.onmessage = (event) => {
      failures = 0;
      next(() => lose(""), SILENCE_MS);
      handlers.received(JSON.parse(event.data));
    };
  }

  // After a phone has slept, its socket looks open and is dead.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  connect();
  return send;
}
