/* global TEAMS, CHEER, Board, Player, byId, setText, clockText, directionName, directionOf, keepScreenOn, recall, remember */
/* global MOST_SCORES, isSameAddress, playerName, roomCodeIn, t, teamName, watchButtons, showMessages, showNotice */
/* global TeamPicker, cardFor, codeInPath, feelFood, hasMachine, phaseText, pointsText, scoreText, showHint */
/* global showMeter, showsResults */
"use strict";

{
  const UNREACHABLE_MS = 10000;
  const NEWS_MS = 4000;
  const REDRAW_MS = 100;

  // Behind a proxy that adds no slash, every relative address would miss.
  if (!location.pathname.endsWith("/")) history.replaceState(null, "", `${location.pathname}/${location.search}`);
  const roomCode = codeInPath();
  const [, linkedTeam] = /[?&]team=([0-7])(?:&|$)/.exec(location.search) || ["", ""];
  const [, language] = /[?&](lang=[^&]+)/.exec(location.search) || ["", ""];
  // All of the query that goes along to the next address.
  const keptQuery = language && `?${language}`;
  const isLost = () => /^\?lost(&|$)/.test(location.search);
  const trimQuery = () => history.replaceState(null, "", location.pathname + keptQuery);
  const canvas = /** @type {HTMLCanvasElement} */ (byId("board"));
  const codeField = /** @type {HTMLInputElement} */ (byId("code"));

  /** @type {Welcome | null} */
  let welcome = null;
  /** @type {Status | null} */
  let status = null;
  /** @type {PlayerReport | null} */
  let report = null;
  /** @type {Board | null} */
  let board = null;
  let playedRound = false;
  let news = "";
  let settled = Boolean(roomCode || recall("sessionStorage", "joined"));
  const times = { status: 0, state: 0, news: 0 };

  /** @param {string} id @param {string} panel @param {boolean} on */
  const toggle = (id, panel, on) => {
    byId(id).setAttribute("aria-pressed", String(on));
    byId(panel).hidden = !on;
  };

  // The front page, for a visitor who has not been in a game here. A room with teams has a display.
  const showFront = () => {
    const { state, cause, online } = player.connection;
    const noGame = status !== null && status.phase === "waiting" && welcome !== null && welcome.teams === 1;
    const wasAsking = document.body.classList.contains("asking");
    const undecided = wasAsking && (online || state === "connecting") && (!status || codeField.value !== "");
    const asking = /^(no_page|which_room)$/.test(cause) || (!settled && (noGame || undecided));
    document.body.classList.toggle("asking", asking);
    if (asking !== wasAsking) toggle("show-code", "code-form", asking);
    setText("front-title", t(cause === "no_page" ? "pad.front.no_page" : "pad.front.which_room"));
    byId("no-game").hidden = !noGame;
    byId("main-room").hidden = noGame;
  };

  const settle = () => {
    settled = true;
    remember("sessionStorage", "joined", "1");
  };

  const showConnection = () => {
    const { state, cause, online } = player.connection;
    const unreachable = state === "connecting" && Date.now() - times.state > UNREACHABLE_MS;
    document.body.classList.toggle("offline", !online);
    setText("state", t(`pad.state.${online || state === "connecting" ? state : "offline"}`));
    showNotice(unreachable ? "unreachable" : cause);
  };

  const ownTeam = () => (welcome && welcome.teams > 1 ? welcome.team : -1);
  const isCounted = () => !status || !status.say || status.say === "counts";

  const showPlayer = () => {
    const team = ownTeam();
    setText("who", welcome ? playerName(welcome.name) : "Crowdsnake");
    setText("team", team < 0 ? "" : teamName(team));
    document.documentElement.style.setProperty("--team", team < 0 ? "" : TEAMS[team].colour);
    document.documentElement.style.setProperty("--pattern", team < 0 ? "" : TEAMS[team].pad);
  };

  const showRound = () => {
    picker.show(welcome, status !== null && player.teamsAreOpen);
    document.body.classList.toggle("uncounted", !isCounted());
    showHint(status ? status.hint : undefined);
    showMeter(status, welcome ? welcome.team : 0);
    if (!status || !welcome) {
      for (const id of ["phase", "score", "clock", "points", "match-round"]) setText(id, "");
      return;
    }
    const { match, seconds_left: left } = status;
    const points = report ? report.points : status.points || 0;
    setText("phase", phaseText(status, ownTeam(), playedRound));
    setText("score", scoreText(status, ownTeam()));
    byId("score").classList.toggle("many", welcome.teams === MOST_SCORES);
    byId("score").classList.toggle("worded", hasMachine(status.mode) && !(match && match.card));
    setText("clock", typeof left === "number" ? clockText(left - (Date.now() - times.status) / 1000) : "");
    setText("points", status.phase === "waiting" ? "" : pointsText(points));
    setText("match-round", match ? t("game.round_of", { round: match.round, rounds: match.rounds }) : "");
  };

  const showVote = () => {
    const { held, sent } = player.outbox;
    const counting = sent.mask(Date.now());
    for (const button of Array.from(byId("keys").querySelectorAll("button"))) {
      /** @param {number} mask */
      const isIn = (mask) => [mask & CHEER, (directionOf(mask) || {}).mask].includes(Number(button.dataset.mask));
      button.classList.toggle("held", isIn(held));
      button.classList.toggle("lingers", isCounted() && isIn(counting));
    }
    const direction = directionOf(counting);
    setText("vote", direction && isCounted() ? `${direction.arrow} ${directionName(direction)}` : "");
  };

  const showGame = () => {
    const hasNews = player.connection.online && Date.now() - times.news <= NEWS_MS;
    showRound();
    showVote();
    showMessages(hasNews ? news : "", status && welcome ? cardFor(status, report, ownTeam()) : {});
  };

  const show = () => {
    showFront();
    showConnection();
    showGame();
  };

  /** @param {string} text */
  const announce = (text) => {
    news = text;
    times.news = Date.now();
  };

  /** @param {Welcome} next */
  const takeWelcome = (next) => {
    if (welcome && (welcome.team !== next.team || welcome.teams !== next.teams)) {
      announce(next.teams > 1 ? t("pad.news.team", { team: teamName(next.team) }) : t("pad.news.one_team"));
      playedRound = false;
    }
    if (linkedTeam && !player.linkedTeam && location.search !== keptQuery) trimQuery();
    welcome = next;
    showPlayer();
  };

  /** @param {Status} next */
  const takeStatus = (next) => {
    if (!settled && next.phase !== "waiting" && !codeField.value) settle();
    if (next.phase !== "results" && next.phase !== "paused") playedRound = next.phase === "playing";
    if (status && welcome) feelFood(status, next, welcome.team);
    if (!showsResults(next)) report = null;
    status = next;
    times.status = Date.now();
    showFront();
  };

  /** @param {Message} message */
  const received = (message) => {
    if (board) board.take(message);
    if (message.type === "welcome") takeWelcome(message);
    if (message.type === "status") takeStatus(message);
    if (message.type === "report") report = message;
    if (message.type === "error" && /^team(s_fixed|_taken)$/.test(message.code))
      announce(t(`pad.news.${message.code}`));
    showGame();
  };

  const connectionChanged = () => {
    const { state, cause, online } = player.connection;
    times.state = Date.now();
    if (!online) {
      status = null;
      report = null;
      playedRound = false;
      if (board) board.forget();
      if (state !== "connecting") welcome = null;
    }
    if (/^(no_room|room_closed)$/.test(cause)) toggle("show-code", "code-form", true);
    showPlayer();
    show();
  };

  /** @param {boolean} on */
  const showBoard = (on) => {
    toggle("show-board", "board", on);
    remember("sessionStorage", "board", on ? "1" : "");
    player.watch(on);
    if (!on || document.querySelector("#board-script")) return;
    const script = document.createElement("script");
    script.id = "board-script";
    script.src = "board.js";
    script.onload = () => (board = new Board(canvas));
    script.onerror = () => {
      script.remove();
      showBoard(false);
    };
    document.head.appendChild(script);
  };

  const joinHere = () => {
    if (isLost()) trimQuery();
    codeField.value = "";
    codeField.blur();
    player.join(false);
  };

  const player = new Player(received, connectionChanged);
  player.linkedTeam = linkedTeam;
  const picker = new TeamPicker((team) => player.changeTeam(team));
  watchButtons((mask) => {
    player.vote(mask);
    showVote();
  });
  setInterval(show, REDRAW_MS);
  keepScreenOn();

  byId("again").onclick = joinHere;
  byId("main-room").onclick = joinHere;
  byId("show-board").onclick = () => showBoard(Boolean(canvas.hidden));
  byId("show-code").onclick = () => toggle("show-code", "code-form", Boolean(byId("code-form").hidden));
  codeField.oninput = () => codeField.setCustomValidity("");
  byId("code-form").onsubmit = (event) => {
    event.preventDefault();
    const mainRoom = new URL(roomCode ? "../.." : ".", location.href).href;
    const meansMainRoom = isSameAddress(codeField.value, mainRoom);
    if (meansMainRoom && roomCode) return location.assign(mainRoom + keptQuery);
    if (meansMainRoom) return joinHere();
    const code = roomCodeIn(codeField.value);
    codeField.setCustomValidity(code ? "" : t("pad.code.invalid"));
    if (codeField.reportValidity()) location.href = `${mainRoom}r/${code}/${keptQuery}`;
  };

  byId("host-link").setAttribute("href", `host${keptQuery}`);
  if (roomCode) {
    setText("show-code", roomCode);
    byId("show-code").setAttribute("aria-label", t("pad.code.open_another", { code: roomCode }));
    document.title += ` ${roomCode}`;
  }
  if (recall("sessionStorage", "board")) showBoard(true);
  if (isLost()) player.connection.stop("no_page");
  else player.join(!settled);
}
