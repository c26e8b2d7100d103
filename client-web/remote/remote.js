/* global Commands, Connection, Crowd, ask, byId, closeQuestion, keepScreenOn, plural, setEnabled, setText */
/* global LEVELS, MODES, hasMachine, scoresText, ignoreDoubleTaps, proofOf, steadyButtons */
/* global MatchControls, closeStaleQuestion, downloadResults, hasStandings, noRoundIsOn, isDecided */
"use strict";

// @table modes

{
  const NEW_LINKS = {
    hosted: "Choose “Remote” in the controls on the big screen, and scan its code.",
    display: "Run “crowdsnake remote” and scan its code.",
    unknown: "Choose “Remote” on the hosting browser, or run “crowdsnake remote”.",
  };
  /** @type {Record<string, string>} */
  const TROUBLES = {
    lost: "No answer from the game. Check that it runs, and that this phone is on its network. This page keeps trying.",
    bad_key: "This link's key is wrong, or the link was renewed.",
    no_room: "This room is not open. If its game starts again, this page connects.",
    room_closed: "This room has closed. Start the game, and this page connects.",
  };
  const HOSTED_ROOM_CLOSED = "This room has closed. A new room has a new remote.";
  const NO_HOSTED_GAME = "The server is not running this room at the moment. This page goes on when it does.";
  const NO_DISPLAY = "The game has stopped or hangs. Start it again, and this page goes on.";
  const PHASES = {
    waiting: "No display",
    lobby: "Lobby",
    countdown: "Countdown",
    playing: "Playing",
    paused: "Paused",
    results: "Results",
  };
  const CARDS = { title: "Title card", standings: "Standings", podium: "Podium" };
  // With the wait for a ping's answer, silence shows within 3 s.
  const QUIET_MS = 1000;
  const POLL_MS = 500;
  // Rows become free as time passes.
  const REDRAW_MS = 1000;
  const controls = /** @type {HTMLFieldSetElement} */ (byId("controls"));
  const commands = new Commands();

  /** @param {string} row @param {string} value @param {string} textContent */
  const addChoice = (row, value, textContent) =>
    byId(row).append(Object.assign(document.createElement("button"), { value, textContent }));
  for (const { name, title } of MODES) addChoice("mode", name, title);
  for (const level of LEVELS) addChoice("level", level, level);

  /** @type {Status | null} */
  let status = null;
  /** @type {RoomInfo | null} */
  let room = null;
  /** @type {keyof typeof NEW_LINKS} */
  let kind = "unknown";
  let failure = "";
  let shownBefore = false;

  /** @type {SendCommand} */
  const send = (label, command) => {
    failure = connection.online ? "" : `“${label}” was not sent.`;
    if (connection.online) {
      commands.add(label, command);
      connection.flush();
      connection.notePress();
    }
    show();
  };

  // The button's words and its command change together, so a tap does what it said.
  /** @param {string} id @param {string} label @param {string} name @param {boolean} enabled */
  const showButton = (id, label, name, enabled) => {
    setText(id, label);
    setEnabled(byId(id), enabled);
    byId(id).onclick = () => send(label, { name });
  };

  /** @param {string} id @param {boolean} on @param {string[]} whileOff @param {string[]} whileOn @param {boolean} enabled */
  const showSwitch = (id, on, whileOff, whileOn, enabled) => {
    const [label, name] = on ? whileOn : whileOff;
    showButton(id, label, name, enabled);
    byId(id).classList.toggle("strong", on);
  };

  /** @param {string} name @param {string | undefined} chosen @param {boolean} enabled */
  const showChoices = (name, chosen, enabled) => {
    for (const button of Array.from(byId(name).querySelectorAll("button"))) {
      setEnabled(button, enabled);
      button.setAttribute("aria-pressed", String(button.value === chosen));
      button.onclick = () => send(button.textContent || name, { name, value: button.value });
    }
  };

  /** @param {Status} round */
  const showLevel = (round) => {
    const { mode, choices, match } = round;
    byId("machine").hidden = !choices || !hasMachine(mode);
    setText("level-title", match ? "The machine's level, unless the match sets it" : "The machine's level");
    showChoices("level", choices && choices.level, noRoundIsOn(round));
  };

  /** @param {number | undefined} bots @param {number} most */
  const showRehearsal = (bots, most) => {
    byId("rehearsal").hidden = kind !== "hosted";
    for (const button of Array.from(byId("bots").querySelectorAll("button"))) {
      const value = Number(button.value);
      setEnabled(button, value <= most);
      button.setAttribute("aria-pressed", String(value === bots));
      button.onclick = () => send("Rehearse", { name: "bots", value });
    }
  };

  /** @param {RoomInfo} info @param {Status} round */
  const showRoom = (info, round) => {
    const { phase, mode, scores, match } = round;
    const card = match && match.card;
    const displayed = phase !== "waiting";
    const between = noRoundIsOn(round);
    const voting = info.voters.toLocaleString("en");
    const shownScores = (phase !== "lobby" && !card && scores) || [];
    const scoreLine = scoresText(mode, shownScores);
    const isWorded = hasMachine(mode) && scoreLine !== "";
    const phaseName = !displayed && kind === "hosted" ? "No game" : PHASES[phase];
    const stoppage = kind === "hosted" ? NO_HOSTED_GAME : NO_DISPLAY;
    setText("phase", `${card ? CARDS[card] : phaseName}${isWorded ? ":" : ""} ${scoreLine}`.trim());
    byId("phase").classList.toggle("long", shownScores.length > 2 || isWorded);
    setText("counts", `${plural(info.players, "player")} · ${voting} voting · ${info.watchers} watching`);
    setText("problem", [failure, info.problem, !displayed && stoppage].filter(Boolean).join(" "));
    setText("code", info.code || "");
    showButton("start", match ? "Skip to round" : "Start", "start", between && !isDecided(round));
    showSwitch("pause", phase === "paused", ["Pause", "pause"], ["Resume", "resume"], displayed && !between);
    showChoices("mode", match ? undefined : mode, between && (!hasStandings(round) || isDecided(round)));
    showLevel(round);
    showChoices("pace", displayed ? info.pace : undefined, between);
    showSwitch("lock", info.locked, ["Lock", "lock"], ["Unlock", "unlock"], true);
    showSwitch("hide", info.join_hidden, ["Hide QR code", "hide"], ["Show QR code", "show"], displayed);
    setEnabled(byId("reset"), displayed);
    setEnabled(byId("renew"), displayed);
    showRehearsal(info.bots || 0, info.most_bots || 0);
    setEnabled(byId("results"), info.results > 0);
    crowd.show(info, hasMachine(mode) ? 1 : (scores || []).length, between);
  };

  /** @param {string} cause */
  const troubleFor = (cause) => {
    if (cause === "bad_key") return `${TROUBLES.bad_key} ${NEW_LINKS[kind]}`;
    if (cause === "room_closed" && kind === "hosted") return HOSTED_ROOM_CLOSED;
    return TROUBLES[cause] || "";
  };

  const showOffline = () => {
    const { state, cause, online } = connection;
    const trying = cause === "lost" ? "Reconnecting" : "Connecting";
    setText("phase", online || state === "connecting" ? trying : "Not connected");
    setText("counts", "");
    setText("problem", `${failure} ${troubleFor(cause)}`.trim());
    showRehearsal(undefined, 0);
    for (const name of ["mode", "level", "pace"]) showChoices(name, undefined, false);
    for (const id of ["pause", "lock", "hide"]) byId(id).classList.remove("strong");
  };

  const show = () => {
    const known = connection.online && room !== null && status !== null;
    controls.disabled = !known;
    if (known && room && status) showRoom(room, status);
    else showOffline();
    matchControls.show(known ? status : null);
    closeStaleQuestion();
    steadyButtons(!shownBefore);
    if (known) shownBefore = true;
  };

  /** @param {Message} message */
  const received = (message) => {
    if (message.type === "pong") return;
    if (message.type === "room") {
      room = message;
      kind = "most_bots" in message ? "hosted" : "display";
    }
    if (message.type === "status") status = message;
    if (message.type === "done") commands.answer(message.id);
    if (message.type === "error") {
      const label = message.id && commands.answer(message.id);
      failure = label ? `“${label}” failed. ${message.message}` : message.message;
    }
    show();
  };

  const changed = () => {
    if (!connection.online) {
      const labels = commands.abandon().map((label) => `“${label}”`);
      if (labels.length > 0) failure = `${labels.join(" and ")} may have failed: the connection was lost.`;
      room = null;
      status = null;
      closeQuestion();
    }
    show();
  };

  /** @param {string} body @param {number} serverTime */
  const credential = (body, serverTime) => proofOf(location.hash.slice(1), body, serverTime);
  const crowd = new Crowd(send);
  const matchControls = new MatchControls(send);
  /** @type {Connection} */
  const connection = new Connection({
    path: "remote",
    query: () => "",
    credential,
    quietMs: () => QUIET_MS,
    pollMs: () => POLL_MS,
    next: () => commands.next(),
    repeat: () => {},
    received,
    changed,
  });
  connection.start();
  setInterval(show, REDRAW_MS);
  keepScreenOn();
  ignoreDoubleTaps();

  byId("reset").onclick = () => {
    const reset = () => send("Reset", { name: "reset" });
    if (status && isDecided(status)) {
      return ask({ title: "Begin the match anew?", text: "Its standings are dropped.", answer: "Begin anew" }, reset);
    }
    if (status && noRoundIsOn(status)) return reset();
    ask(
      { title: "Give up this round?", text: "Its score is lost, and the lobby comes back.", answer: "Give up" },
      reset,
    );
  };
  byId("results").onclick = () => {
    failure = "";
    downloadResults(credential("", connection.serverTime), (reason) => {
      failure = reason;
      show();
    });
  };
  byId("renew").onclick = () => {
    const text = `This link stops working on every phone, this one too. For the new one: ${NEW_LINKS[kind]}`;
    ask({ title: "Renew the remote's link?", text, answer: "Renew" }, () => send("Renew", { name: "renew" }));
  };
  addEventListener("hashchange", () => location.reload());
}
