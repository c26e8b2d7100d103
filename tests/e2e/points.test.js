// Names, points, reports, resting and picked teams, over real sockets.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { startNats, startMember } = require("./support/cluster.js");
const { openRoom, stage } = require("./support/hosted.js");
const { unixOnly, KEY, until, untilEqual, undo, freePort, startServer, startGame } = require("./support/programs.js");
const { join, display, remote, request, post, bearer, keepVoting } = require("./support/sockets.js");

const [RIGHT, LEFT] = ["8", "4"];

// A display whose food lies to the right of every head, so that each vote's merit is known.
async function scriptedGame(t, url, teams = 1) {
  const game = await display(t, url);
  game.send({ type: "teams", count: teams });
  const snakes = Array.from({ length: teams }, (_, team) => ({ team, score: 0, alive: true, links: [[200, 450]] }));
  const food = [{ at: [1400, 450], reach: 48, team: null }];
  game.world = { phase: "lobby", tick: 0, mode: teams > 1 ? "teams" : "coop", snakes, food };
  game.enter = (phase, more) => game.show(Object.assign(game.world, { phase }, more));
  game.play = (round, match = 7) => game.enter("playing", { tick: 0, round_id: { match, round } });
  const timer = setInterval(() => game.show({ ...game.world, tick: (game.world.tick += 2) }), 33);
  undo(t, () => clearInterval(timer));
  game.enter("lobby");
  return game;
}

// A change of score brings each player's status.
const earns = (game, player, points) =>
  until(() => {
    game.world.snakes[0].score++;
    return player.latest.status?.points >= points;
  });

test("points, ranks, names and the results outlive a reload and a SIGKILL of the server", async (t) => {
  const args = ["--port", await freePort()];
  const server = await startServer(t, args);
  const game = await scriptedGame(t, server.url);
  const [good, idle] = [await join(t, server.url), await join(t, server.url)];
  assert.match(good.name, /^[A-Z][a-z]+ 1$/);
  assert.equal((await request(`${server.url}results.csv`, bearer(game.remoteKey))).status, 404);
  game.play(1);
  keepVoting(t, [good], RIGHT);
  await earns(game, good, 5);
  good.socket.close();
  await good.closed();
  const reloaded = await join(t, server.url, `?token=${good.token}`);
  assert.ok((await reloaded.sees("status")).points >= 5);

  game.enter("results");
  const { points, ...report } = await reloaded.sees("report");
  assert.deepEqual(report, { type: "report", gained: points, rank: 1, of: 2 });
  assert.equal((await idle.sees("report")).rank, 2);
  assert.deepEqual((await game.sees("honours")).best, [{ name: good.name, team: 0, points }]);
  await server.stop("SIGKILL");

  await startServer(t, args);
  const newcomer = await join(t, server.url);
  const again = await scriptedGame(t, server.url);
  const back = await join(t, server.url, `?token=${good.token}`);
  assert.equal(back.name, good.name);
  assert.ok(newcomer.client > 2);
  assert.equal((await request(`${server.url}results.csv`)).status, 401);
  assert.equal(
    (await request(`${server.url}results.csv`, bearer(again.remoteKey))).text,
    `rank,name,team,points,rounds,team_points\r\n1,${good.name},,${points},1,\r\n2,${idle.name},,0,1,\r\n`,
  );
  again.play(2);
  await back.sees("status", (status) => status.phase === "playing");
  again.enter("results", { rankings_off: true });
  assert.deepEqual(await back.sees("report"), { type: "report", points, gained: 0 });
  const polled = await post(`${server.url}play?token=${idle.token}`);
  assert.deepEqual(polled.json.at(-1), { type: "report", points: 0, gained: 0 });
});

test("wreckers rest and are told so, and the remote removes them in one step", async (t) => {
  const server = await startServer(t);
  const game = await scriptedGame(t, server.url);
  const host = await remote(t, `${server.url}remote#${game.remoteKey}`);
  const [good, ...wreckers] = [await join(t, server.url), await join(t, server.url), await join(t, server.url)];
  game.play(1);
  keepVoting(t, [good], RIGHT);
  keepVoting(t, wreckers, LEFT);
  await untilEqual(game.votes, { right: 1, left: 2 });
  await untilEqual(game.votes, { right: 1 });
  assert.equal(game.latest.tally.teams[0].resting, 2);
  await wreckers[0].sees("status", (status) => status.say === "resting");
  await (await join(t, server.url)).sees("status", (status) => status.say === "earning");

  game.enter("playing", { resting_off: true });
  await untilEqual(game.votes, { right: 1, left: 2 });
  await wreckers[0].sees("status", (status) => !status.say);

  const { worst } = await host.sees("room", (room) => room.resting === 2);
  assert.deepEqual(worst.map(({ name }) => name).sort(), wreckers.map(({ name }) => name).sort());
  host.command("remove", { resting: true });
  for (const wrecker of wreckers) assert.equal(await wrecker.closed(), 4403);
  assert.equal(good.end, undefined);
});

test("a picked team holds through deals, changes in the lobby alone, and the host can move anyone", async (t) => {
  const server = await startServer(t);
  const game = await scriptedGame(t, server.url, 4);
  const table = [];
  while (table.length < 3) table.push(await join(t, server.url, "?team=2"));
  const others = [await join(t, server.url), await join(t, server.url, "?team=99")];
  assert.deepEqual(
    [...table, ...others].map(({ team }) => team),
    [2, 2, 2, 0, 1],
  );
  for (const count of [1, 4]) game.send({ type: "teams", count, balance: true });
  await until(() => table[0].all("welcome").length === 3);
  await until(() => game.players()[2] === 3);

  table[0].send({ type: "team", team: 3 });
  const { token } = await table[0].sees("welcome", (welcome) => welcome.team === 3);
  game.play(1);
  await table[1].sees("status", (status) => status.phase === "playing");
  table[1].send({ type: "team", team: 3 });
  assert.equal((await table[1].sees("error")).code, "teams_fixed");
  assert.equal((await join(t, server.url, `?token=${token}&team=2`)).team, 3);
  game.command("move", { client: table[1].client, team: 0 });
  await table[1].sees("welcome", (welcome) => welcome.team === 0);
  assert.equal((await request(`${server.url}invite?team=2`)).json.url, `${server.url}?team=2`);
});

test("a cluster ranks all its players together, and points follow one whose server has died", unixOnly, async (t) => {
  const nats = await startNats(t);
  const servers = [await startMember(t, nats), await startMember(t, nats), await startMember(t, nats)];
  const game = await scriptedGame(t, servers[0].url);
  const [idle, first] = [await join(t, servers[0].url), await join(t, servers[1].url)];
  game.play(1);
  keepVoting(t, [first], RIGHT);
  await earns(game, first, 8);
  first.socket.close();
  await first.closed();
  const moved = await join(t, servers[2].url, `?token=${first.token}`);
  await earns(game, moved, 8);
  game.enter("results");
  const { points, rank, of } = await moved.sees("report", (report) => report.of === 2);
  assert.deepEqual([points >= 8, rank, of], [true, 1, 2]);
  await idle.sees("report", (report) => report.rank === 2);
  await game.sees("honours", ({ best }) => best[0]?.name === first.name);

  await servers[2].stop("SIGKILL");
  const late = await startMember(t, nats);
  const back = await join(t, late.url, `?token=${first.token}`);
  assert.equal(back.name, first.name);
  assert.equal((await back.sees("report")).points, points);
});

test("the last round's report reaches a player on another server before a headless game exits", unixOnly, async (t) => {
  const nats = await startNats(t);
  const servers = [await startMember(t, nats), await startMember(t, nats)];
  const game = await startGame(t, ["--connect", servers[0].url, "--auto", "--rounds", 1, "--round-seconds", 1]);
  const player = await join(t, servers[1].url);
  assert.equal(await game.exited, 0);
  assert.equal((await player.sees("report")).of, 1);
});

test("a hosted match names its best, and goes on from its standings after a SIGKILL", async (t) => {
  const args = ["--port", await freePort()];
  const server = await startServer(t, args);
  const room = await openRoom(server.url, KEY);
  const host = await stage(t, room);
  for (const [name, value] of Object.entries({ match: "class", teams: 3, bots: 30 })) host.command(name, { value });
  host.command("start");
  await host.sees("world", (world) => world.phase === "playing" && world.tick > 90);
  host.command("end");
  const { match, honours } = await host.sees("world", (world) => world.honours);
  assert.equal(honours.best.length, 3);
  await server.stop("SIGKILL");

  await startServer(t, args);
  const world = await (await stage(t, room)).sees("world");
  assert.deepEqual([world.match.id, world.match.round, world.match.points], [match.id, 2, match.points]);
  assert.equal(world.choices.teams, 3);
});
