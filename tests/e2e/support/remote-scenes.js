// Every state of the remote, as messages for a page whose socket the test speaks through. A real room would take
// minutes and thousands of players to get there.
const { startServer } = require("./programs.js");
const { display, remote } = require("./sockets.js");

const IPV6 = "2001:db8:aaaa:bbbb::/64";
const IPV4 = "192.168.178.200";
const POINTS = [1280, 960, 960, 12, 0, 345, 1111, 88];
const OFFERS = [
  { name: "opener", minutes: 5 },
  { name: "class", minutes: 15 },
  { name: "party", minutes: 10 },
  { name: "stream", minutes: 10 },
];

const PLAYERS = [
  { client: 88868, name: "Penguin 88868", team: 7, vote: "up_right", address: IPV6 },
  { client: 88871, name: "Cheetah 88871", team: 3, vote: null, address: IPV4 },
];
const WORST = [{ client: 88863, name: "Turtle 88863", team: 5, record: -100, resting: true }];
const HALL = {
  code: "WMWM88",
  players: 88888,
  voters: 77777,
  watchers: 1234,
  roster: null,
  found: PLAYERS,
  resting: 1234,
  worst: WORST,
  results: 3,
  addresses: [{ address: IPV6, players: 12345, watchers: 12, waiting: 11 }],
  waves: [{ wave: 1, address: IPV4, players: 2345, first: 10000, last: 12344, seconds: 12 }],
};
const HOSTED = { ...HALL, bots: 30, most_bots: 100 };

const removed = (whom) => ({
  ...HALL,
  removed: 12345,
  removals: [{ removal: 1, client: null, address: null, wave: null, players: 2345, ...whom }],
});

const free = (phase, more) => ({
  phase,
  mode: "teams",
  scores: [88, 88],
  choices: { match: "free", teams: 2, seconds: 0, level: "normal" },
  offers: OFFERS,
  ...more,
});

const inMatch = (phase, step, match) => ({
  ...free(phase),
  step,
  scores: POINTS,
  choices: { match: "party", teams: 8, seconds: 120, level: "hard" },
  match: {
    id: 1,
    name: "party",
    round: 11,
    rounds: 12,
    worth: 1,
    points: POINTS,
    places: [1, 3, 3, 7, 8, 5, 2, 6],
    ...match,
  },
});

// As long as a name may be.
const OWN_MATCH = "Щорічний шкільний турнір";
const SWITCHED = { rankings_off: true, resting_off: true, team_codes: true };
const REFUSALS = ["no_display", "no_player", "no_removal", "full", "too_fast"];

// `room` and `status` are sent, and `press` selects a button. A `refusal` answers its command, and `close` ends the socket.
const SCENES = {
  connecting: {},
  "no such room": { close: "no_room" },
  "an empty lobby": { room: {}, status: free("lobby") },
  "a display without choices": { room: { roster: PLAYERS }, status: { phase: "lobby", mode: "coop", scores: [0] } },
  "no display": { room: { problem: "In English." }, status: { phase: "waiting" } },
  "renewing a game's link": { room: {}, status: free("lobby"), press: "#renew" },
  countdown: { room: HALL, status: free("countdown") },
  playing: { room: { ...HALL, locked: true, join_hidden: true }, status: free("playing", SWITCHED) },
  "a chat": { room: HALL, status: free("playing", { chat: { channel: "#snake", state: "reading", names: false } }) },
  "a chat with names": {
    room: HALL,
    status: free("lobby", { chat: { channel: "#snake", state: "reading", names: true } }),
  },
  paused: { room: { ...HALL, find: 88868 }, status: free("paused") },
  results: { room: { ...HALL, find: 88867, worst: [] }, status: free("results") },
  "the machine": { room: HOSTED, status: free("playing", { mode: "machine" }) },
  "the machine in a match": { room: HOSTED, status: { ...inMatch("countdown"), mode: "machine", scores: [0, 0] } },
  "no hosted game": { room: HOSTED, status: { phase: "waiting" } },
  "a match's lobby": { room: HALL, status: inMatch("lobby", "title", { name: OWN_MATCH }) },
  "a title card": { room: HALL, status: inMatch("lobby", "start", { card: "title" }) },
  "the final's title card": { room: HALL, status: inMatch("lobby", "start", { card: "title", round: 12 }) },
  "eight teams": { room: HALL, status: inMatch("playing") },
  "a paused match": { room: HALL, status: inMatch("paused", "resume") },
  "a round's end": { room: HALL, status: inMatch("results") },
  "a round's results": { room: HALL, status: inMatch("results", "standings") },
  standings: { room: HALL, status: inMatch("results", "title", { card: "standings" }) },
  "the final's results": { room: HALL, status: inMatch("results", "podium", { round: 12 }) },
  podium: { room: HALL, status: inMatch("results", "lobby", { card: "podium", round: 12 }) },
  "beginning anew": { room: HALL, status: inMatch("results", "lobby", { card: "podium" }), press: "#reset" },
  "giving up": { room: HALL, status: free("playing"), press: "#reset" },
  "ending a round": { room: HALL, status: free("playing"), press: "#end" },
  "changing the match": { room: HALL, status: inMatch("lobby", "title", { name: OWN_MATCH }), press: "[value=opener]" },
  "leaving the match": { room: HALL, status: inMatch("lobby", "title"), press: "[value=free]" },
  "renewing a hosted room's link": { room: HOSTED, status: free("lobby"), press: "#renew" },
  "moving a player": { room: HALL, status: inMatch("playing"), press: "#players .move" },
  "removing those who rest": { room: HALL, status: free("playing"), press: "#remove-resting" },
  "removing an address": { room: HALL, status: free("playing"), press: "#addresses button:last-child" },
  "removing a rush": { room: HALL, status: free("playing"), press: "#waves button:last-child" },
  "a removed player": { room: removed({ client: 88868 }), status: free("lobby") },
  "a removed address": { room: { ...removed({ address: IPV6 }), waiting: 11 }, status: free("lobby") },
  "a removed rush": { room: { ...removed({ wave: 1 }), locked: true }, status: free("lobby") },
  "removed resting players": { room: removed({ resting: true }), status: free("lobby") },
  ...Object.fromEntries(
    REFUSALS.map((refusal) => [refusal, { room: HALL, status: free("lobby"), press: "#team_codes", refusal }]),
  ),
  "a lost command": { room: HALL, status: free("lobby"), press: "#lock", close: "" },
  "a closed hosted room": { room: HOSTED, status: free("lobby"), close: "no_room" },
  "a closed room": { room: HALL, status: free("lobby"), close: "no_room" },
  "a wrong key": { room: HOSTED, status: free("lobby"), close: "bad_key" },
  "too many remotes": { room: HALL, status: free("lobby"), close: "replaced" },
};

// Runs in the page, before its scripts. `play(scene)` then shows a scene at once.
function scriptTheSocket() {
  const realNow = performance.now.bind(performance);
  let skipped = 0;
  let socket = null;
  let isSpent = false;
  let command = null;
  const hear = (message) => socket.onmessage?.({ data: JSON.stringify(message) });

  performance.now = () => realNow() + skipped;
  // Else the real server would answer, and end the scene.
  window.XMLHttpRequest.prototype.send = () => {};
  window.WebSocket = class {
    constructor() {
      socket = this;
    }
    send(text) {
      const message = JSON.parse(text);
      if (message.type === "command") command = message;
      if (message.type === "ping") queueMicrotask(() => hear({ type: "pong" }));
    }
    close() {}
  };

  window.play = ({ room, status, press, refusal, close }) => {
    // First rows become free, and then buttons settle.
    const settle = () => {
      for (let times = 0; times < 2; times++) {
        skipped += 5000;
        hear({ type: "done", id: 0 });
      }
    };
    document.getElementById("cancel").click();
    // The page has given up a socket that was closed, or silent for long.
    if (isSpent || !socket.onmessage) dispatchEvent(new Event("online"));
    isSpent = close !== undefined;
    if (room) hear(room);
    if (status) hear({ type: "status", ...status });
    if (press) {
      settle();
      document.querySelector(press).click();
    }
    if (refusal) hear({ type: "error", id: command.id, code: refusal, message: "In English." });
    if (room) settle();
    // The page takes a missing room for a restart at first.
    if (close !== undefined) for (let times = 0; times < 6; times++) socket.onclose?.({ reason: close });
  };
}

// Gives a phone the remote, and returns a function that plays a scene on it. A real room fills in what a scene leaves out.
async function openScenes(t, { page }, language) {
  const { url } = await startServer(t);
  const { latest } = await remote(t, `${url}remote#${(await display(t, url)).remoteKey}`);
  await page.addInitScript(scriptTheSocket);
  await page.goto(`${url}remote?lang=${language}#key`);
  let hasStopped = false;
  return async (scene) => {
    if (hasStopped) await page.reload();
    hasStopped = scene.close === "bad_key" || scene.close === "replaced";
    const room = scene.room && { ...latest.room, ...scene.room };
    await page.evaluate((played) => window.play(played), { ...scene, room });
  };
}

module.exports = { SCENES, openScenes };
