/* global Commands, Connection, Crowd, ask, byId, closeQuestion, keepScreenOn, setEnabled, setText */
/* global LEVELS, MODES, hasMachine, scoresText, ignoreStrayTaps, proofOf, steadyButtons, offerChoice, showChoices */
/* global MatchControls, closeStaleQuestion, downloadResults, hasStandings, isDecided */
/* global PACES, factsText, isBetweenRounds, newLinkText, numberText, questionFor, refusalText, showSetting, t */
/* global troubleText, unansweredText, unsentText */
"use strict";

{
  const BOT_COUNTS = [10, 30, 100, 300];
  // More would not fit beside the phase in large letters.
  const SHORT_SCORES = "99 : 99".length;
  // With the wait for a ping's answer, silence shows within 3 s.
  const QUIET_MS = 1000;
  const POLL_MS = 500;
  // Rows become free as time passes.
  const REDRAW_MS = 1000;
  const controls = /** @type {HTMLFieldSetElement} */ (byId("controls"));
  const commands = new Commands();

  for (const { name } of MODES) offerChoice("mode", name, t(`game.mode.${name}.title`));
  for (const level of LEVELS) offerChoice("level", level, t(`setup.level.${level}`));
  for (const pace of PACES) offerChoice("pace", pace, t(`setup.pace.${pace}`));
  offerChoice("bots", 0, t("remote.value.no_bots"));
  for (const count of BOT_COUNTS) offerChoice("bots", count, numberText(count));

  /** @type {Status | null} */
  let status = null;
  /** @type {RoomInfo | null} */
  let room = null;
  /** @type {RoomKind} */
  let kind = "unknown";
  let failure = "";
  let shownBefore = false;

  /** @type {SendCommand} */
  const send = (label, command) => {
    failure = connection.online ? "" : unsentText(label);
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

  /** @param {string} id @param {boolean} on @param {string} turnOn @param {string} turnOff @param {boolean} enabled */
  const showSwitch = (id, on, turnOn, turnOff, enabled) => {
    const name = on ? turnOff : turnOn;
    showButton(id, t(`remote.command.${name}`), name, enabled);
    byId(id).classList.toggle("strong", on);
  };

  /** @param {Status} round */
  const showLevel = (round) => {
    const { mode, choices, match } = round;
    byId("machine").hidden = !choices || !hasMachine(mode);
    setText("level-title", t(match ? "remote.setting.level_in_match" : "remote.setting.level"));
    showSetting(send, "level", choices && choices.level, isBetweenRounds(round));
  };

  /** @param {number | undefined} bots @param {number} most */
  const showRehearsal = (bots, most) => {
    byId("rehearsal").hidden = kind !== "hosted";
    showChoices(
      "bots",
      bots,
      (value) => Number(value) <= most,
      (_, value) => send(t("remote.setting.bots"), { name: "bots", value: Number(value) }),
    );
  };

  /** @param {Status} round */
  const showPhase = ({ phase, mode, scores = [], match }) => {
    const card = match && match.card;
    let name = t(card ? `remote.card.${card}` : `remote.phase.${phase}`);
    if (phase === "waiting" && kind === "hosted") name = t("remote.phase.no_game");
    const score = phase === "lobby" || card ? "" : scoresText(mode, scores);
    const heading = hasMachine(mode) ? "remote.heading.machine" : "remote.heading.scores";
    setText("phase", score ? t(heading, { phase: name, scores: score }) : name);
    byId("phase").classList.toggle("long", score.length > SHORT_SCORES);
  };

  /** @param {RoomInfo} info */
  const showCounts = ({ players, voters, watchers }) => {
    const counts = [
      t("setup.players", { count: players }),
      t("remote.count.voting", { count: voters }),
      t("remote.count.watching", { count: watchers }),
    ];
    setText("counts", factsText(counts));
  };

  /** @param {RoomInfo} info @param {boolean} displayed */
  const showProblems = (info, displayed) => {
    const problems = [failure];
    // The server's own sentence is in English, and is always about its state folder.
    if (info.problem) problems.push(t("remote.trouble.unsaved"));
    if (!displayed) problems.push(t(kind === "hosted" ? "remote.trouble.no_game" : "remote.trouble.no_display"));
    setText("problem", problems.join(" ").trim());
  };

  /** @param {RoomInfo} info @param {Status} round */
  const showRoom = (info, round) => {
    const { phase, mode, scores, match } = round;
    const displayed = phase !== "waiting";
    const between = isBetweenRounds(round);
    showPhase(round);
    showCounts(info);
    showProblems(info, displayed);
    setText("code", info.code || "");
    showButton(
      "start",
      t(match ? "remote.command.skip" : "remote.command.start"),
      "start",
      between && !isDecided(round),
    );
    showSwitch("pause", phase === "paused", "pause", "resume", displayed && !between);
    showSetting(send, "mode", match ? undefined : mode, between && (!hasStandings(round) || isDecided(round)));
    showLevel(round);
    showSetting(send, "pace", displayed ? info.pace : undefined, between);
    showSwitch("lock", info.locked, "lock", "unlock", true);
    showSwitch("hide", info.join_hidden, "hide", "show", displayed);
    setEnabled(byId("reset"), displayed);
    setEnabled(byId("renew"), displayed);
    showRehearsal(info.bots || 0, info.most_bots || 0);
    setEnabled(byId("results"), info.results > 0);
    crowd.show(info, hasMachine(mode) ? 1 : (scores || []).length, between);
  };

  const showOffline = () => {
    const { state, cause, online } = connection;
    const trying = cause === "lost" ? "remote.connection.reconnecting" : "remote.connection.connecting";
    setText("phase", t(online || state === "connecting" ? trying : "remote.connection.none"));
    byId("phase").classList.remove("long");
    setText("counts", "");
    setText("problem", `${failure} ${troubleText(cause, kind)}`.trim());
    showRehearsal(undefined, 0);
    for (const name of ["mode", "level", "pace"]) showSetting(send, name, undefined, false);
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
    if (message.type === "error") failure = refusalText(message.code, commands.answer(message.id || 0));
    show();
  };

  const changed = () => {
    if (!connection.online) {
      const labels = commands.abandon();
      if (labels.length > 0) failure = unansweredText(labels);
      room = null;
      status = null;
      closeQuestion();
    }
    show();
  };

  /** @param {string} body */
  const credential = (body) => proofOf(location.hash.slice(1), body);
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
  ignoreStrayTaps();

  byId("reset").onclick = () => {
    const reset = () => send(t("remote.command.reset"), { name: "reset" });
    if (status && isDecided(status)) return ask(questionFor("anew"), reset);
    if (status && isBetweenRounds(status)) return reset();
    ask(questionFor("give_up"), reset);
  };
  byId("results").onclick = () => {
    failure = "";
    downloadResults(credential(""), (reason) => {
      failure = reason;
      show();
    });
  };
  byId("renew").onclick = () => {
    const renew = () => send(t("remote.command.renew"), { name: "renew" });
    ask(questionFor("renew", { advice: newLinkText(kind) }), renew);
  };
  addEventListener("hashchange", () => location.reload());
}
