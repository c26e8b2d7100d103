// A starter bot that heads for the nearest food: node examples/bot.js http://localhost:8080
const [UP, DOWN, LEFT, RIGHT, CHEER] = [1, 2, 4, 8, 16];
const DEGREE = Math.PI / 180;

/** @param {World} world @param {number} team @param {number} [hint] @returns {number} the buttons to hold */
function choose(world, team, hint) {
  const { links, dash } = world.snakes[team] || world.snakes[0];
  const [x, y] = links[0];
  const ways = world.food
    .filter((food) => food.team === null || food.team === team)
    .map(({ at }) => [at[0] - x, at[1] - y]);
  if (hint !== undefined) ways.push([Math.sin(hint * DEGREE), -Math.cos(hint * DEGREE)]);
  const cheer = dash?.charge === 1 ? CHEER : 0;
  if (ways.length === 0) return cheer;
  const [dx, dy] = ways.reduce((best, way) => (Math.hypot(...way) < Math.hypot(...best) ? way : best));
  const across = Math.abs(dx) > 0.4 * Math.abs(dy) ? (dx < 0 ? LEFT : RIGHT) : 0;
  const along = Math.abs(dy) > 0.4 * Math.abs(dx) ? (dy < 0 ? UP : DOWN) : 0;
  return across | along | cheer;
}

const room = (process.argv[2] || "http://localhost:8080").replace(/^http/, "ws").replace(/\/$/, "");
const socket = new WebSocket(`${room}/ws/play?watch=1`);
let team = 0;
/** @type {number | undefined} In the fog: degrees clockwise from up. */
let hint;

socket.addEventListener("message", ({ data }) => {
  /** @type {Message} */
  const message = JSON.parse(data);
  if (message.type === "welcome") team = message.team;
  if (message.type === "status") hint = message.hint;
  if (message.type === "world") socket.send(String.fromCharCode(48 + choose(message, team, hint)));
});
socket.addEventListener("error", () => console.error(`Cannot play at ${room}. Is a game running there?`));
socket.addEventListener("close", ({ code, reason }) => {
  console.error(`Closed: ${code} ${reason}`);
  process.exitCode = code === 1001 ? 0 : 1;
});
