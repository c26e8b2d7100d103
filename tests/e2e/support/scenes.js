// Worlds of every mode and phase, made from the recorded rounds in tests/replays.
const fs = require("node:fs");
const { ROOT } = require("./programs.js");
const { TEXTS } = require("./languages.js");

const MODES = require("../../../shared/game/modes.json");
const JOIN_URL = "http://192.168.1.20:8080/r/K7M2XP/";
const CHAT = { channel: "#snake", state: "reading", names: true };
const NO_VOTES = { up: 0, up_right: 0, right: 0, down_right: 0, down: 0, down_left: 0, left: 0, up_left: 0 };

function teamTally(votes) {
  const voters = Object.values(votes).reduce((sum, count) => sum + count, 0);
  return { players: voters, voters, action: 0, votes: { ...NO_VOTES, ...votes } };
}

function recorded(mode, tick) {
  const lines = fs.readFileSync(`${ROOT}/tests/replays/${mode}.jsonl`, "utf8").trim().split("\n");
  const world = lines.map((line) => JSON.parse(line)).find((line) => line.type === "world" && line.tick === tick);
  const { deadly, cells } = MODES.find(({ name }) => name === mode);
  return { ...world, deadly, cells, join_url: JOIN_URL };
}

// The recorded two, and six of them again in other places.
function ofEightTeams(world) {
  const snakes = Array.from({ length: 8 }, (_, team) => {
    const snake = world.snakes[team % 2];
    const [headX, headY] = snake.links[0];
    const [toX, toY] = [220 + 355 * (team % 4), team < 4 ? 230 : 660];
    const links = snake.links.map(([x, y]) => [Math.round(x - headX + toX), Math.round(y - headY + toY)]);
    return { ...snake, team, score: (5 * team + 2) % 13, links };
  });
  return { ...world, snakes };
}

// A winding snake that heads right.
function snakeAt(team, [x, y], length, more) {
  const links = Array.from({ length }, (_, index) => [x - 22 * index, Math.round(y + 26 * Math.sin(index / 2.5))]);
  return { team, score: length, alive: true, velocity: [200, 0], links, ...more };
}

const foodAt = (at, more) => ({ at, reach: 48, team: null, ...more });
const scraps = (count, placeOf) =>
  Array.from({ length: count }, (_, index) => foodAt(placeOf(index), { kind: "scrap", life: 1 - index / count }));

const DASHES = {
  charging: { charge: 0.6, cheer: 0, on: false },
  ready: { charge: 1, cheer: 0.7, on: false },
  on: { charge: 0, cheer: 1, on: true },
};

function raid(snakes) {
  const food = [foodAt([1400, 820]), ...scraps(14, (index) => [300 + 24 * index, 830])];
  return { ...recorded("teams", 360), mode: "raid", snakes, food };
}

// Worlds, by name, of what the recorded rounds do not have.
function madeWorlds() {
  const lone = { ...recorded("coop", 300), snakes: [snakeAt(0, [700, 450], 14)] };
  const eight = Array.from({ length: 8 }, (_, team) => {
    const head = [300 + 370 * (team % 4), team < 4 ? 330 : 640];
    return snakeAt(team, head, 10, { armour: 6, dash: team % 3 === 0 ? DASHES.charging : DASHES.ready });
  });
  return {
    raid: raid([
      snakeAt(0, [640, 380], 24, { armour: 12, dash: DASHES.ready }),
      snakeAt(1, [1100, 600], 17, { armour: 17, dash: DASHES.charging }),
    ]),
    "raid of eight": raid(eight),
    fog: { ...lone, mode: "fog", fog: true, food: [] },
    machine: {
      ...lone,
      mode: "machine",
      level: "hard",
      snakes: [snakeAt(0, [500, 450], 12), snakeAt(1, [1300, 560], 15, { machine: true })],
    },
    goal: { ...lone, goal: [12, 18, 24] },
    twists: {
      ...recorded("teams", 360),
      twists: ["gold", "rocks", "double"],
      snakes: [snakeAt(0, [500, 400], 12, { stunned: true }), snakeAt(1, [1000, 680], 9)],
      rocks: [
        { at: [570, 400], radius: 56 },
        { at: [1350, 650], radius: 40 },
      ],
      food: [
        foodAt([1300, 250], { kind: "gold", worth: 10, life: 0.7 }),
        foodAt([1000, 200], { team: 0, worth: 2 }),
        foodAt([200, 700], { worth: 2 }),
      ],
    },
  };
}

// By name.
function phasesOf(world, outcome) {
  const aim = { key: `setup.aim.${world.mode}` };
  const teams = world.snakes.filter(({ machine }) => !machine);
  const desk = { teams: teams.map(({ team }) => teamTally({ up: 4 + team, right: 1200, down_left: 700 })) };
  const agreement = teams.map(({ team }) => ({
    mean: 60 + team,
    samples: Array.from({ length: 30 }, (_, index) => Math.round(60 + 35 * Math.sin(index / 3 + team))),
  }));
  const at = (phase, left, roundLeft, more) => ({
    ...world,
    desk,
    phase,
    seconds_left: left,
    round_seconds_left: roundLeft,
    ...more,
  });
  return {
    lobby: at("lobby", null, null, { aim }),
    countdown: at("countdown", 2.5, 60, { aim }),
    playing: at("playing", 42.5, 42.5),
    "last seconds": at("playing", 6.5, 6.5),
    paused: at("paused", null, 42.5),
    results: at("results", 6.5, 0, { outcome, summary: { best: 17, beaten: null, agreement }, next: "round" }),
  };
}

const HONOURS = {
  match: 7,
  round: 2,
  best: [
    { name: "Otter 312", team: 0, points: 1412 },
    { name: "Dolphin 1042", team: 1, points: 398 },
    { name: "Owl 9", team: 0, points: 77 },
  ],
  awards: [
    { award: "turns", name: "Heron 7", team: 1 },
    { award: "steadiness", name: "Lynx 107", team: 0 },
  ],
};

const ended = (kind, verdict, leaders = []) => ({
  kind,
  leaders,
  text: { key: `game.verdict.${verdict}`, team: verdict === "team_wins" ? leaders[0] : undefined },
});
const titled = (name, team) => ({ key: `game.title.${name}`, team });

// By name. Only the phases in which they differ from the other games.
function madeScenes({ classic, grid }) {
  const worlds = madeWorlds();
  const two = phasesOf(worlds.raid, ended("win", "team_wins", [0]));
  const eight = phasesOf(worlds["raid of eight"], ended("draw", "draw", [0, 1]));
  const fog = phasesOf(worlds.fog, ended("time", "time"));
  const machine = phasesOf(worlds.machine, ended("win", "machine_wins", [1]));
  const goal = phasesOf(worlds.goal, { ...ended("time", "star_1"), stars: 1 });
  const twists = phasesOf(worlds.twists, ended("time", "time"));

  const withHints = (hints, more) => ({ ...fog.results, summary: { ...fog.results.summary, hints }, ...more });
  const errors = Array.from({ length: 100 }, (_, index) => ((index * 97) % 261) - 130);
  const inPeril = (world, peril) => ({ ...world, snakes: [{ ...world.snakes[0], peril }] });
  const text = { key: "game.mode.fog.lesson" };
  const title = { id: 7, name: "party", round: 3, rounds: 6, worth: 0, points: [4, 9], places: [2, 1], card: "title" };
  const match = { ...title, title: { key: "game.mode.fog.title" }, text, stake: { key: "game.stake.none" } };
  const beyond = { armour: 900, dash: { charge: 7, cheer: -1, on: false }, peril: -1 };
  return {
    "raid, lobby": two.lobby,
    "raid, playing": two.playing,
    "raid, on a stream": { ...two.playing, chat: CHAT },
    "fog, on a stream": { ...fog.playing, chat: CHAT },
    "raid, results": two.results,
    "raid of eight, lobby": { ...eight.lobby, desk: undefined },
    "raid of eight, playing": eight.playing,
    "fog, lobby": fog.lobby,
    "fog, playing": fog.playing,
    "fog, results without hints": fog.results,
    "hints of a hall": withHints({ players: 1300, errors, typical: 64, mean: -3 }, { honours: HONOURS }),
    "hint of one player": withHints({ players: 1, errors: [-71], typical: 71, mean: -71 }),
    "hints without errors": withHints({ players: 2, errors: [], typical: 40, mean: 12 }),
    "machine, lobby": { ...machine.lobby, team_codes: true },
    "machine, countdown": machine.countdown,
    "machine, playing": machine.playing,
    "machine, results": { ...machine.results, honours: HONOURS },
    "goal, playing": goal.playing,
    "goal, results": goal.results,
    "five goals": { ...goal.playing, goal: [0, 14, 14, 3, 99] },
    "twists, countdown": twists.countdown,
    "twists, playing": twists.playing,
    "a title with twists": { ...fog.lobby, twists: ["rocks", "double"], match, step: "start" },
    "peril in classic": inPeril(classic.playing, 0.6),
    "peril and reach on the grid": { ...inPeril(grid.playing, 0.34), food: [foodAt([6, 12], { reach: 1.5 })] },
    "a raid beyond the rules": {
      ...two.playing,
      snakes: [snakeAt(0, [640, 380], 9, beyond), { ...snakeAt(1, [0, 0], 0, beyond), stunned: true, peril: 1 }],
      food: scraps(400, (index) => [100 + 28 * (index % 50), 640 + 28 * Math.floor(index / 50)]),
    },
    "named bots, results": { ...two.results, names: ["Ada Zoë", "Ada and her serpent, mark 12"] },
    "eight named bots": {
      ...eight.playing,
      names: eight.playing.snakes.map(({ team }) => `Ada ${"I".repeat(team + 1)}`),
    },
    "a named bot alone": { ...goal.playing, names: ["Ada"] },
    "a named bot and the machine": { ...machine.results, names: ["Ada"] },
    "no armour": { ...two.playing, snakes: two.playing.snakes.map((snake) => ({ ...snake, armour: 0 })) },
    "a dash": { ...two.playing, snakes: [two.playing.snakes[0], { ...two.playing.snakes[1], dash: DASHES.on }] },
  };
}

// By name.
function matchScenes({ coop, teams, "eight teams": eight }) {
  const choices = { match: "opener", teams: 2, seconds: 0 };
  const offers = [{ name: "opener", minutes: 5 }];
  const honours = HONOURS;
  const inMatch = (world, points, state, more) => {
    const places = points.map((own) => 1 + points.filter((other) => other > own).length);
    const match = { round: 2, rounds: 4, points, id: 7, name: "opener", worth: 1, places, ...state };
    return { ...world, match, choices, next: undefined, ...more };
  };
  const [two, many] = [
    [9, 20],
    [12, 31, 0, 31, 18, 7, 25, 12],
  ];
  const gained = [4, 9, 0, 0, 18, 2, 6, 1];
  const text = { key: "game.mode.raid.lesson" };
  const final = { round: 4, worth: 3, stake: { key: "game.stake.food", count: 3 } };
  const warmUp = { round: 1, worth: 0, card: "title", title: { text: "Warm-up" }, text: { text: "Steer together." } };
  const standings = { card: "standings", title: titled("level"), gained };
  const podium = { round: 4, card: "podium" };
  const stays = (step) => ({ step, seconds_left: null });
  const aloneHonours = { ...honours, best: [honours.best[0]], awards: [honours.awards[1]] };
  const chat = CHAT;
  const chatHonours = {
    ...honours,
    best: honours.best.map((best) => ({ ...best, chat_name: "<b>a_viewer</b>" })),
  };
  const hidden = { join_hidden: true, join_url: "" };
  return {
    "a stream's lobby": inMatch(teams.lobby, [0, 0], { round: 1 }, { chat, ...hidden, seconds_left: 12 }),
    "a stream without its chat": { ...coop.lobby, chat: { ...chat, state: "no_server" } },
    "a stream's title": inMatch(
      eight.lobby,
      many,
      { ...final, card: "title", title: titled("final"), text },
      { chat, ...stays("start") },
    ),
    "a stream's countdown": inMatch(teams.countdown, two, {}, { chat }),
    "a stream's round": inMatch(eight.playing, many, {}, { chat }),
    "chat names": inMatch(eight.results, many, standings, { chat, honours: chatHonours, ...stays("title") }),
    "a match's lobby": inMatch(teams.lobby, [0, 0], { round: 1 }, { offers }),
    "a lobby in mid-match": inMatch(teams.lobby, two, {}, { choices: { ...choices, seconds: 30 } }),
    "two team codes": { ...teams.lobby, team_codes: true },
    "eight team codes": inMatch(eight.lobby, many, {}, { team_codes: true, locked: true, waiting: 3 }),
    "hidden team codes": { ...teams.lobby, team_codes: true, join_hidden: true, join_url: "" },
    "a warm-up's title": inMatch(coop.lobby, [0, 0], warmUp, { step: "start", seconds_left: 4.5 }),
    "a final's title": inMatch(
      eight.lobby,
      many,
      { ...final, card: "title", title: titled("final"), text },
      stays("start"),
    ),
    "a final's countdown": inMatch(teams.countdown, two, final),
    "honours of a warm-up": inMatch(coop.results, [0, 0], { worth: 0 }, { honours: aloneHonours, ...stays("title") }),
    "honours of eight teams": inMatch(eight.results, many, {}, { honours, step: "standings" }),
    "standings of two": inMatch(
      teams.results,
      two,
      { ...standings, title: titled("leads", 1), gained: [4, 9] },
      stays("title"),
    ),
    "standings of eight": inMatch(eight.results, many, standings, { honours, ...stays("title") }),
    "a winner's podium": inMatch(
      teams.results,
      two,
      { ...podium, title: titled("wins", 1), winner: 1 },
      { next: "exit" },
    ),
    "a shared podium": inMatch(
      eight.results,
      many,
      { ...podium, title: titled("draw") },
      { honours, ...stays("lobby") },
    ),
  };
}

// Pairs of a name and a world.
function allScenes() {
  const games = {
    coop: phasesOf(recorded("coop", 300), ended("time", "time")),
    teams: phasesOf(recorded("teams", 360), ended("win", "team_wins", [0])),
    classic: phasesOf(recorded("classic", 300), ended("death", "death")),
    // Clear of the wall, from which the arrows keep a count's width, and that depends on the font.
    grid: phasesOf(recorded("grid", 240), ended("death", "death")),
    "eight teams": phasesOf(ofEightTeams(recorded("teams", 360)), ended("win", "team_wins", [2])),
  };
  const { coop, teams, classic, grid } = games;
  const dead = (world) => ({ ...world, snakes: [{ ...world.snakes[0], alive: false }] });
  const newBest = { ...coop.results.summary, beaten: 3 };
  const others = {
    "locked lobby": { ...coop.lobby, locked: true, waiting: 3 },
    "locked round": { ...teams.playing, locked: true, waiting: 3 },
    "hidden lobby": { ...coop.lobby, join_hidden: true, join_url: "" },
    "hidden round": { ...coop.playing, join_hidden: true, join_url: "" },
    "nobody joins": { ...coop.lobby, trouble: "nobody_joins", more_addresses: true },
    "nobody joins from afar": { ...coop.lobby, trouble: "nobody_joins", join_url: "https://snake.example/r/K7M2XP/" },
    "no network": { ...coop.lobby, trouble: "no_network" },
    "round without a clock": { ...dead(classic.playing), seconds_left: null, round_seconds_left: null },
    "new best, then the lobby": { ...coop.results, summary: newBest, next: "lobby" },
    "results that stay": { ...dead(grid.results), seconds_left: null, next: undefined },
    "last results": { ...teams.results, outcome: ended("draw", "draw", [0, 1]), next: "exit" },
  };
  // In the lobby's small field, the counts of eight teams push each other about by their widths in the font.
  const eight = { ...games["eight teams"], lobby: { ...games["eight teams"].lobby, desk: undefined } };
  const ofGames = Object.entries({ ...games, "eight teams": eight }).flatMap(([game, phases]) =>
    Object.entries(phases).map(([phase, world]) => [`${game}, ${phase}`, world]),
  );
  return [...ofGames, ...Object.entries(others), ...Object.entries({ ...matchScenes(games), ...madeScenes(games) })];
}

// More such pairs, which put each of the game's phrases and its longest lines where they are shown.
function wordyScenes() {
  const scenes = Object.fromEntries(allScenes());
  const keysLike = (pattern) => Object.keys(TEXTS.en).filter((key) => pattern.test(key));
  const inMatch = (name, state) => ({ ...scenes[name], match: { ...scenes[name].match, ...state } });
  const judged = (name, text) => ({ ...scenes[name], outcome: { ...scenes[name].outcome, text } });
  const choices = { match: "free", teams: 8, seconds: 120 };
  const twists = ["gold", "rocks", "double"];
  const summary = { ...scenes["hints of a hall"].summary, beaten: 128 };
  const raised = (world) => ({ ...world, snakes: world.snakes.map((snake) => ({ ...snake, score: 188 })) });
  return [
    ...keysLike(/^game\.(title\.|mode\..*title)/).map((key) => [key, inMatch("a final's title", { title: { key } })]),
    ...keysLike(/^game\..*lesson/).map((key) => [key, inMatch("a final's title", { text: { key } })]),
    ...keysLike(/^game\.verdict/).map((key) => [key, judged("teams, results", { key, team: 5 })]),
    ...keysLike(/^setup\.aim/).map((key) => [key, { ...scenes["coop, countdown"], aim: { key } }]),
    ["a full lobby", { ...scenes["eight teams, lobby"], choices, pace: "relaxed", locked: true, waiting: 1200 }],
    ["a full lobby of team codes", { ...scenes["eight teams, lobby"], choices, pace: "relaxed", team_codes: true }],
    ["a full round", { ...raised(scenes["machine, playing"]), locked: true, waiting: 1200 }],
    ["a full countdown", { ...scenes["machine, countdown"], twists }],
    ["a high score", raised(scenes["goal, playing"])],
    ["a new best in the fog", { ...scenes["hints of a hall"], summary }],
  ];
}

module.exports = { teamTally, allScenes, wordyScenes };
