/* global TEAMS, DIRECTIONS, byId, setText, clockText, openLine, watchButtons, Board */
"use strict";

{
  /** @type {Record<string, string>} */
  const LINES = { connecting: "Connecting…", socket: "Connected", http: "Connected (slow line)" };
  // A title, what to do, and the button's words where the pad does not try again by itself.
  /** @type {Record<string, string[]>} */
  const NOTICES = {
    replaced: ["Open in another tab", "You have one vote, and it is in the other tab now.", "Play here"],
    locked: ["The room is locked", "Keep this page open. You get in when the host unlocks it."],
    removed: ["You were removed", "Ask the host to let you back in.", "Try again"],
    no_room: ["No such room", "Check the code, or scan the QR code again. This page keeps trying."],
    full: ["The game is full", "Keep this page open. You get in when a place is free."],
    unreachable: ["Cannot reach the game", "Check that you are on the host's Wi-Fi. This page keeps trying."],
  };
  const PHASES = {
    waiting: "Waiting for the game",
    lobby: "Try it: steer the snake",
    countdown: "Get ready",
    playing: "Go!",
    paused: "Paused",
    results: "Round over",
  };
  const inCodedRoom = /\/r\/\w{6}\/$/i.test(location.pathname);
  const canvas = /** @type {HTMLCanvasElement} */ (byId("board"));

  /** @type {Status} */
  let status = { type: "status", phase: "waiting" };
  let statusAt = 0;
  let team = 0;
  let lingerTimer = 0;
  let unreachableTimer = 0;
  /** @type {Board | null} */
  let board = null;

  /** @param {string} id @param {string} panel @param {boolean} on */
  const toggle = (id, panel, on) => {
    byId(id).setAttribute("aria-pressed", String(on));
    byId(panel).hidden = !on;
  };

  /** @param {string} state */
  const showState = (state) => {
    const notice = NOTICES[state];
    const online = state === "socket" || state === "http";
    if (state === "connecting") {
      unreachableTimer = unreachableTimer || setTimeout(showState, 10000, "unreachable");
    } else {
      clearTimeout(unreachableTimer);
      unreachableTimer = 0;
    }
    document.body.classList.toggle("offline", !online);
    setText("line", LINES[state] || "Not connected");
    // A notice stays up while the pad tries again.
    if (state !== "connecting") byId("notice").hidden = online;
    if (!notice) return;
    setText("notice-title", notice[0]);
    setText("notice-text", notice[1]);
    setText("again", notice[2] || "");
    byId("again").hidden = !notice[2];
    if (state === "no_room") toggle("show-code", "code-form", true);
  };

  const showRound = () => {
    const scores = status.scores || [];
    const lead = scores[team] - scores[1 - team];
    const verdict =
      status.phase === "results" && scores.length === 2 && ["You lost", "A draw", "You won!"][Math.sign(lead) + 1];
    const scored = status.phase !== "lobby";
    setText("phase", verdict || PHASES[status.phase]);
    setText(
      "score",
      scored
        ? scores.map((score, index) => `${scores.length > 1 ? TEAMS[index].emblem : "★"} ${score}`).join("  ")
        : "",
    );
    const left = status.seconds_left;
    setText("clock", typeof left === "number" ? clockText(left - (Date.now() - statusAt) / 1000) : "");
  };

  /** @param {Message} message */
  const receive = (message) => {
    if (board) board.take(message);
    if (message.type === "welcome") {
      const sided = message.teams > 1;
      team = message.team;
      setText(
        "who",
        sided ? `${TEAMS[team].emblem} ${TEAMS[team].name} #${message.client}` : `Player #${message.client}`,
      );
      document.documentElement.style.setProperty("--team", sided ? TEAMS[team].colour : "");
      document.documentElement.className = sided ? ["dots", "stripes"][team] : "";
    }
    if (message.type !== "status") return;
    // The front page of a server that has only coded rooms asks for a code.
    const waiting = message.phase === "waiting";
    if ((!statusAt || waiting !== (status.phase === "waiting")) && document.activeElement !== byId("code")) {
      toggle("show-code", "code-form", waiting && !inCodedRoom);
    }
    status = message;
    statusAt = Date.now();
    showRound();
  };

  /** @param {string} name @param {number} mask */
  const markButtons = (name, mask) => {
    for (const button of Array.from(byId("keys").querySelectorAll("button"))) {
      button.classList.toggle(name, (mask & Number(button.dataset.mask)) !== 0);
    }
  };

  // A vote is shown for as long as it counts.
  /** @param {number} mask */
  const showVote = (mask) => {
    const net = (mask % 4 === 3 ? 0 : mask & 3) | ((mask & 12) === 12 ? 0 : mask & 12);
    const direction = DIRECTIONS.find((way) => way.mask === net);
    markButtons("held", mask);
    clearTimeout(lingerTimer);
    if (direction) {
      markButtons("lingers", net);
      setText("vote", `· ${direction.arrow} ${direction.name.replace("_", " ")}`);
    } else {
      lingerTimer = setTimeout(() => {
        markButtons("lingers", 0);
        setText("vote", "");
      }, 1500);
    }
  };

  const line = openLine(receive, showState);
  watchButtons(byId("keys"), (mask) => {
    line.vote(mask);
    showVote(mask);
  });
  setInterval(showRound, 250);

  byId("again").onclick = () => {
    byId("notice").hidden = true;
    line.start();
  };
  byId("show-code").onclick = () => toggle("show-code", "code-form", Boolean(byId("code-form").hidden));
  byId("code-form").onsubmit = (event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (byId("code"));
    const code = input.value.replace(/[^a-z0-9]/gi, "").toUpperCase();
    input.setCustomValidity(code.length === 6 ? "" : "A room code has six letters and digits.");
    input.oninput = () => input.setCustomValidity("");
    if (input.reportValidity()) location.href = `${inCodedRoom ? ".." : "r"}/${code}/`;
  };

  byId("show-board").onclick = () => {
    const on = Boolean(canvas.hidden);
    toggle("show-board", "board", on);
    if (board || !on) return line.watch(on);
    const script = document.createElement("script");
    script.src = "board.js";
    script.onerror = () => toggle("show-board", "board", false);
    script.onload = () => {
      board = board || Board.filling(canvas);
      line.watch(!canvas.hidden);
    };
    document.head.appendChild(script);
  };
}
