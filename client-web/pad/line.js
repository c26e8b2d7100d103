/* global SILENCE_MS, Unsent, socketUrl, retryDelay, causeOf, abandon */
/* exported openLine */
"use strict";

// The pad's line to the room: a WebSocket where one gets through, and else `POST play`.
// A state is "connecting", "socket", "http", or the code of a refusal.
/** @param {(message: Message) => void} received @param {(state: string) => void} stateChanged */
function openLine(received, stateChanged) {
  const storageKey = `crowdsnake ${location.pathname.toLowerCase()}`;
  const unsent = new Unsent();
  const timers = { socket: 0, retry: 0, poll: 0 };
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {XMLHttpRequest | null} */
  let request = null;
  let token = "";
  let watching = false;
  let welcomed = false;
  let polling = false;
  let take = false;
  let stopped = false;
  let socketsHang = false;
  let socketWorked = false;
  let gaveUpAt = 0;
  let failures = 0;

  // A browser may forbid storage. The player is then new after each reload.
  /** @param {(storage: Storage) => void} work */
  function withStorage(work) {
    try {
      work(localStorage);
    } catch (error) {
      console.warn(error);
    }
  }

  /** @param {keyof timers} name @param {() => void} work @param {number} delay */
  function schedule(name, work, delay) {
    clearTimeout(timers[name]);
    timers[name] = setTimeout(work, delay);
  }

  const query = () => `?token=${token}${watching ? "&watch=1" : ""}`;

  /** @param {Message} message */
  function deliver(message) {
    if (message.type === "welcome" && message.token !== token) {
      token = message.token;
      withStorage((storage) => storage.setItem(storageKey, token));
    }
    received(message);
  }

  function flush() {
    while (socket && welcomed && unsent.pending) socket.send(unsent.take());
    if (unsent.pending && failures === 0) poll();
  }

  /** @param {string} state */
  function connected(state) {
    failures = 0;
    // The server may hold an old vote, or none.
    if (unsent.pressedAt) unsent.pending = true;
    stateChanged(state);
  }

  function dropSocket() {
    if (socket && !welcomed) gaveUpAt = Date.now();
    abandon(socket);
    socket = null;
    welcomed = false;
    clearTimeout(timers.socket);
  }

  function dropPolling() {
    const unanswered = request;
    request = null;
    if (unanswered) unanswered.abort();
    polling = false;
    clearTimeout(timers.poll);
    clearTimeout(timers.retry);
  }

  /** @param {string} cause */
  function lose(cause) {
    dropSocket();
    dropPolling();
    // An attempt that the pad gave up may reach the server late, and push out the pad's own newer connection.
    if (cause === "replaced" && Date.now() - gaveUpAt < 30000) {
      gaveUpAt = 0;
      cause = "";
    }
    stopped = cause === "replaced" || cause === "removed";
    stateChanged(cause || "connecting");
    if (!stopped) schedule("retry", socketsHang ? startPolling : trySocket, retryDelay(failures++, cause !== ""));
  }

  function trySocket() {
    dropSocket();
    /** @param {boolean} hung */
    const fallBack = (hung) => {
      dropSocket();
      socketsHang = hung;
      startPolling();
    };
    try {
      socket = new WebSocket(socketUrl(`ws/play${query()}`));
    } catch (error) {
      console.warn(error);
      return fallBack(false);
    }
    schedule("socket", () => fallBack(true), 3000);
    socket.onclose = (event) => {
      socket = null;
      if (welcomed || causeOf(event)) lose(causeOf(event));
      else fallBack(false);
    };
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      deliver(message);
      if (!welcomed && message.type === "welcome") {
        welcomed = socketWorked = true;
        socketsHang = false;
        dropPolling();
        connected("socket");
        flush();
      }
      if (welcomed) schedule("socket", () => lose(""), SILENCE_MS);
    };
  }

  function startPolling() {
    polling = take = true;
    schedule("retry", trySocket, 50000 + 20000 * Math.random());
    poll();
  }

  function poll() {
    if (!polling || request) return;
    clearTimeout(timers.poll);
    const [sentToken, sentTake, vote] = [token, take && !socket, token ? unsent.take() : ""];
    const own = (request = new XMLHttpRequest());
    own.open("POST", `play${query()}${sentTake ? "&take=1" : ""}`);
    own.responseType = "json";
    own.timeout = 8000;
    own.onloadend = () => {
      /** @type {Message[]} */
      const messages = Array.isArray(own.response) ? own.response : [];
      const first = messages[0];
      // A request without a valid token only fetches one.
      const counted = first && first.type === "welcome" && first.token === sentToken;
      if (!counted) unsent.putBack(vote);
      if (request !== own) return;
      request = null;
      if (!first || first.type === "error") {
        const cause = first && /^(replaced|locked|removed|no_room|full)$/.test(first.code) ? first.code : "";
        // While the pad's own WebSocket is on trial, that decides what comes next.
        return socket ? undefined : lose(cause);
      }
      messages.forEach(deliver);
      if (counted && take) {
        take = false;
        connected("http");
        // The server may have come back just between the pad's two tries.
        if (socketWorked) trySocket();
        socketWorked = false;
      }
      schedule("poll", poll, !counted || unsent.pending ? 0 : watching ? 150 : 2000);
    };
    own.send(vote);
  }

  function reconnect() {
    if (stopped) return;
    if (!polling) stateChanged("connecting");
    trySocket();
  }

  function start() {
    stopped = false;
    withStorage((storage) => {
      token = storage.getItem(storageKey) || token;
      storage.setItem(`${storageKey} tab`, String(Math.random()));
    });
    reconnect();
  }

  // Two tabs that both use HTTP look the same to the server, so they also tell each other.
  addEventListener("storage", (event) => {
    if (event.key !== `${storageKey} tab` || stopped) return;
    dropSocket();
    gaveUpAt = 0;
    lose("replaced");
  });
  // After a phone has slept, its socket looks open and is dead.
  document.addEventListener("visibilitychange", () => document.hidden || reconnect());
  addEventListener("online", reconnect);
  addEventListener("pageshow", (event) => event.persisted && start());
  addEventListener("pagehide", () => {
    dropSocket();
    dropPolling();
  });

  /** @param {number} mask */
  function vote(mask) {
    unsent.hold(mask);
    flush();
  }
  setInterval(() => unsent.held && vote(unsent.held), 4000);
  start();

  return {
    vote,
    start,
    /** @param {boolean} on */
    watch(on) {
      watching = on;
      if (!polling) reconnect();
    },
  };
}
