// Every state of the pad, with the longest names and numbers. A socket in the page plays the server's part, since a
// real one takes thousands of players and many seconds to rank, rest or give up on one.
const TEAMS = require("../../../shared/game/teams.json");
const { TEXTS } = require("./languages.js");

// Runs in the page, before its scripts. The clock stands still and no long timer fires, so a state lasts for as long
// as its check takes.
function installServer() {
  let now = Date.now();
  let socket;
  let scene = {};
  Date.now = () => now;
  const setTimer = window.setTimeout;
  window.setTimeout = (work, delay = 0) => (delay > 100 ? 0 : setTimer(work, delay));
  sessionStorage.clear();

  const answer = () => {
    if (scene.refusal) socket.onclose?.({ reason: `${scene.refusal}: In English.` });
    for (const message of scene.messages ?? []) socket.onmessage?.({ data: JSON.stringify(message) });
  };
  window.WebSocket = class {
    constructor() {
      if (scene.refusesSockets) throw new Error("No WebSockets");
      socket = this;
    }
    send() {}
    close() {}
  };

  const press = (id) => document.getElementById(id).click();
  window.playScene = (next) => {
    scene = next;
    now += 60000;
    for (let attempt = 0; attempt < (scene.attempts ?? 1); attempt++) {
      press("again");
      answer();
    }
    now += scene.laterMs ?? 0;
    for (const id of ["show-board", "show-code"]) {
      const isOn = document.getElementById(id).ariaPressed === "true";
      if (scene.messages && isOn !== (scene.opens ?? []).includes(id)) press(id);
    }
    if (scene.opens?.includes("change-team")) press("change-team");
    // Any message has the pad show what it now knows.
    if (scene.messages) socket.onmessage({ data: '{"type":"pong"}' });
  };
}

const longest = (tag, prefix) =>
  Object.keys(TEXTS[tag])
    .filter((key) => key.startsWith(prefix))
    .reduce((best, key) => (TEXTS[tag][key].length > TEXTS[tag][best].length ? key : best));

// By name. `shows` is the key of a text that proves that the pad is in that state.
function padScenes(tag) {
  const name = `${longest(tag, "game.animal.").split(".")[2]} 12345`;
  const team = TEAMS.findIndex((one) => longest(tag, "game.team.").endsWith(one.name.toLowerCase()));
  const welcome = (teams) => ({ type: "welcome", token: "T", name, teams, team: Math.min(team, teams - 1) });
  const status = (fields) => ({ type: "status", phase: "playing", mode: "teams", points: 12345, ...fields });
  const play = (teams, fields) => status({ scores: Array(teams).fill(123), seconds_left: 599, ...fields });
  const scene = (shows, teams, ...messages) => ({ shows, messages: [welcome(teams), ...messages], laterMs: 5000 });

  const report = { type: "report", points: 12345, gained: 1234, rank: 12345, of: 20000 };
  const ending = (shows, teams, outcome, fields) =>
    scene(shows, teams, play(teams, fields), play(teams, { phase: "results", outcome, ...fields }), report);
  const verdict = (word, leaders, more) => ({ leaders, text: { key: `game.verdict.${word}`, team }, ...more });
  const againstMachine = { mode: "machine", scores: [123, 123] };

  const match = { round: 10, rounds: 12, points: Array(8).fill(1234), places: [1, 2, 3, 4, 5, 6, 7, 8] };
  const lobby = status({ phase: "lobby", match: { ...match, points: Array(8).fill(0) } });
  const card = (shows, fields) => scene(shows, 8, status({ phase: "results", match: { ...match, ...fields } }), report);
  const joint = Array(8).fill(1);
  const titleCard = status({
    phase: "lobby",
    match: {
      ...match,
      card: "title",
      title: { key: longest(tag, "game.title."), team },
      text: { key: "game.mode.raid.lesson" },
      stake: { key: "game.stake.link", count: 12 },
    },
  });
  const raid = (shows, dash) => scene(shows, 3, play(3, { mode: "raid", dashes: Array(3).fill(dash) }));
  const fog = (shows, say) => scene(shows, 1, play(1, { mode: "fog", hint: 225, say }));
  const withBoard = (plain) => ({ ...plain, opens: ["show-board"] });
  const refused = (refusal, cause = refusal) => ({ shows: `pad.notice.${cause}.text`, refusal });
  const resting = scene("pad.say.resting.food", 2, play(2, { say: "resting" }));
  const stars = ending("pad.rank", 1, verdict("star_2", [], { stars: 2 }), { mode: "coop" });

  // In this order: the first four are for a visitor who has not played yet, and nothing leads back from the last.
  return {
    connecting: { shows: "pad.state.connecting" },
    "no room": refused("no_room"),
    "which room": { shows: "pad.front.main_room", refusal: "which_room" },
    "no game": { ...scene("pad.front.no_game", 1, status({ phase: "waiting" })), opens: ["show-code"] },
    lobby: scene("pad.phase.lobby", 8, lobby),
    "team picker": { ...scene("pad.change_team", 8, lobby), opens: ["change-team"] },
    "code field": { ...scene("pad.code.join", 8, lobby), opens: ["show-code"] },
    waiting: scene("pad.phase.waiting", 1, status({ phase: "waiting" })),
    "new team": { ...scene("pad.news.team", 1, welcome(8), lobby), laterMs: 0 },
    "one team": { ...scene("pad.news.one_team", 1, status({ phase: "lobby" })), laterMs: 0 },
    "fixed teams": {
      ...scene("pad.news.teams_fixed", 8, titleCard, { type: "error", code: "teams_fixed" }),
      laterMs: 0,
    },
    "a bot's team": {
      ...scene("pad.news.team_taken", 8, titleCard, { type: "error", code: "team_taken" }),
      laterMs: 0,
    },
    countdown: scene("pad.phase.countdown", 3, play(3, { phase: "countdown", match })),
    title: scene("game.mode.raid.lesson", 8, titleCard),
    "playing together": scene("pad.score", 1, play(1, { mode: "coop" })),
    "playing in eight teams": scene("pad.phase.playing", 8, play(8, { match })),
    "playing with the board": withBoard(scene("pad.phase.playing", 2, play(2, { match }))),
    "playing the machine": scene("game.room_and_machine", 1, play(1, againstMachine)),
    paused: scene("pad.phase.paused", 3, play(3, { phase: "paused" })),
    resting,
    "resting with the board": withBoard(resting),
    earning: scene("pad.say.earning.food", 2, play(2, { say: "earning" })),
    fog: fog("pad.hint.advice"),
    "resting in the fog": fog("pad.say.resting.arrow", "resting"),
    "earning in the fog": fog("pad.say.earning.arrow", "earning"),
    charging: raid("pad.meter.charging", { charge: 0.5 }),
    charged: raid("pad.meter.ready", { charge: 1, cheer: 1 }),
    dashing: raid("pad.meter.dashing", { on: true }),
    stars,
    "stars with the board": withBoard(stars),
    won: ending("pad.verdict.won", 8, verdict("team_wins", [team]), { match }),
    draw: ending("pad.verdict.draw", 3, verdict("draw", [0, 1, 2])),
    beaten: ending("pad.verdict.well_played", 3, verdict("team_wins", [7])),
    lost: ending("pad.verdict.lost", 1, verdict("machine_wins", [1]), againstMachine),
    standings: card("pad.place.standings.alone", { card: "standings", title: { key: "game.title.leads", team } }),
    level: card("pad.place.standings.joint", { card: "standings", title: { key: "game.title.level" }, places: joint }),
    podium: card("pad.place.podium.alone", { card: "podium", title: { key: "game.title.wins", team }, winner: team }),
    "shared podium": card("pad.place.podium.joint", {
      card: "podium",
      title: { key: "game.title.draw" },
      places: joint,
    }),
    locked: refused("locked"),
    removed: refused("removed"),
    full: refused("full"),
    crowded: refused("crowded"),
    replaced: refused("replaced"),
    "unknown refusal": refused("not_hosted", "other"),
    "closed room": { ...refused("no_room", "room_closed"), attempts: 6 },
    unreachable: { shows: "pad.notice.unreachable.text", laterMs: 11000 },
    "slow line": { shows: "pad.state.http", refusesSockets: true },
  };
}

module.exports = { installServer, padScenes };
