const assert = require("node:assert/strict");
const { describe, it } = require("node:test");
const zlib = require("node:zlib");
const { sleep, until, untilEqual, freePort, startServer } = require("./support/programs.js");
const { open, join, watch, display, request, post, raw } = require("./support/sockets.js");

describe("players", { concurrency: 4 }, () => {
  it("are welcomed with numbers from 1, and told that the room waits", async (t) => {
    const { url } = await startServer(t);
    const [first, second] = [await join(t, url), await join(t, url)];
    await second.sees("status");
    assert.deepEqual([first.client, second.client], [1, 2]);
    assert.deepEqual(second.messages, [
      { type: "welcome", protocol: 1, client: 2, name: "Heron 2", team: 0, teams: 1, token: second.token },
      { type: "status", phase: "waiting" },
    ]);
    assert.match(second.token, /^[\w-]+$/);
  });

  it("count once however often they vote, and take their vote along when they leave", async (t) => {
    const { url } = await startServer(t);
    const [host, player] = [await display(t, url), await join(t, url)];
    for (let count = 0; count < 100; count++) player.send("1");
    player.send(Buffer.from(" I\n"));
    await untilEqual(host.votes, { up_right: 1 });
    assert.equal(host.latest.tally.teams[0].action, 1);
    assert.ok(host.all("tally").every((tally) => tally.teams[0].voters <= 1));
    player.socket.close();
    await host.sees("tally", ({ teams: [team] }) => team.players + team.voters + team.action === 0);
  });

  it("have a tap linger, and a forgotten hold lapse", async (t) => {
    const { url } = await startServer(t);
    const [host, tapper, holder] = [await display(t, url), await join(t, url), await join(t, url)];
    holder.send("4");
    tapper.send("2");
    tapper.send("0");
    await untilEqual(host.votes, { down: 1, left: 1 });
    await untilEqual(host.votes, { left: 1 });
    await untilEqual(host.votes, {});
    assert.deepEqual(host.players(), [2]);
    await until(() => holder.all("status").length > 1);
  });

  it("get an error for a bad vote, which changes nothing", async (t) => {
    const { url } = await startServer(t);
    const [host, player] = [await display(t, url), await join(t, url)];
    for (const text of ["8", "up", "", "P", '{"client":7,"vote":1}']) player.send(text);
    await untilEqual(() => player.all("error").map((error) => error.code), Array(4).fill("bad_vote"));
    await untilEqual(host.votes, { right: 1 });
    assert.equal(player.end, undefined);
  });

  it("keep number and vote when a newer connection takes over", async (t) => {
    const { url } = await startServer(t);
    const [host, older] = [await display(t, url), await join(t, url)];
    older.send("1");
    await untilEqual(host.votes, { up: 1 });
    const newer = await join(t, url, `?token=${older.token}`);
    assert.equal(await older.closed(), 4001);
    const forger = await join(t, url, `?token=f${older.token.slice(1, -1)}x`);
    assert.deepEqual([newer.client, forger.client], [1, 2]);
    await untilEqual(host.players, [2]);
    assert.deepEqual(host.votes(), { up: 1 });
  });

  it("are moved with their votes when teams are set, and keep their team across a restart", async (t) => {
    const port = await freePort();
    const server = await startServer(t, ["--port", port]);
    const host = await display(t, server.url);
    const [first, second] = [await join(t, server.url), await join(t, server.url)];
    second.send("2");
    host.send({ type: "teams", count: 2 });
    const moved = await second.sees("welcome", (welcome) => welcome.team === 1 && welcome.teams === 2);
    await first.sees("welcome", (welcome) => welcome.team === 0 && welcome.teams === 2);
    await untilEqual(() => host.votes(1), { down: 1 });

    await server.stop("SIGKILL");
    await startServer(t, ["--port", port]);
    const back = await join(t, server.url, `?token=${moved.token}`);
    assert.deepEqual([back.team, back.teams], [1, 2]);
  });

  it("return to even teams if they were away while the game became one of teams", async (t) => {
    const { url } = await startServer(t);
    const host = await display(t, url);
    const players = await Promise.all(Array.from({ length: 10 }, () => join(t, url)));
    for (const player of players) player.socket.close();
    await until(() => players.every(({ end }) => end));
    host.send({ type: "teams", count: 2 });
    await untilEqual(host.players, [0, 0]);
    for (const { token } of players) await join(t, url, `?token=${token}`);
    await untilEqual(host.players, [5, 5]);
  });

  it("switch the board on and off without leaving, and get an answer to a ping", async (t) => {
    const { url } = await startServer(t);
    const [host, player] = [await display(t, url), await join(t, url)];
    host.show({ tick: 1 });
    player.send("1");
    player.send({ type: "watch", on: true });
    await player.sees("world");
    await untilEqual(player.votes, { up: 1 });
    player.send({ type: "watch", on: false });
    player.send({ type: "ping" });
    await player.sees("pong");
    host.show({ tick: 2, phase: "paused" });
    await player.sees("status", (status) => status.phase === "paused");
    await sleep(200);
    assert.deepEqual([player.latest.world.tick, player.all("welcome").length], [1, 1]);
  });

  it("learn phase and score from the display's world, and that it has left", async (t) => {
    const { url } = await startServer(t);
    const [host, player, viewer] = [await display(t, url), await join(t, url), await join(t, url, "?watch=1")];
    host.show({ snakes: [{ score: 3 }], later_field: true });
    assert.deepEqual(await player.sees("status", (status) => status.scores), {
      type: "status",
      phase: "playing",
      mode: "coop",
      scores: [3],
      seconds_left: 9,
    });
    host.show({ snakes: [{ score: 4 }], later_field: true });
    await player.sees("status", (status) => status.scores[0] === 4);
    await viewer.sees("world", (world) => world.later_field);
    await (await watch(t, url)).sees("world", (world) => world.snakes[0].score === 4);
    assert.equal(player.latest.world, undefined);

    host.socket.terminate();
    await player.sees("status", (status) => status.phase === "waiting");
    const late = await watch(t, url);
    await sleep(200);
    assert.equal(late.latest.world, undefined);
  });
});

describe("POST play", { concurrency: 4 }, () => {
  it("counts a player from the first use of a token until ten seconds of silence", async (t) => {
    const { url } = await startServer(t);
    const host = await display(t, url);
    await post(`${url}play`, "1");
    const [welcome, status] = (await post(`${url}play`, "1")).json;
    assert.deepEqual([welcome.type, status.type, host.players()], ["welcome", "status", [0]]);

    host.show();
    await until(async () => (await post(`${url}play?watch=1`)).json.length === 4);
    const reply = await post(`${url}play?token=${welcome.token}&watch=1`, "4\r\n");
    assert.deepEqual(
      reply.json.map((message) => message.type),
      ["welcome", "status", "tally", "world"],
    );
    assert.deepEqual([{ ...reply.json[0], token: welcome.token }, reply.json[2].teams[0].votes.left], [welcome, 1]);

    const bad = await post(`${url}play?token=${welcome.token}`, "left");
    assert.deepEqual([bad.status, bad.json[0].code], [400, "bad_vote"]);
    await untilEqual(host.players, [1]);
    await untilEqual(host.players, [0]);
  });

  it("takes over from a socket only when asked to, and gives way to a newer one", async (t) => {
    const { url } = await startServer(t);
    const [host, player] = [await display(t, url), await join(t, url)];
    const play = `${url}play?token=${player.token}`;
    const refused = await post(play, "1");
    assert.deepEqual([refused.status, refused.json[0].code], [409, "replaced"]);
    assert.equal((await post(`${play}&take=1`, "2")).json[0].client, 1);
    assert.equal(await player.closed(), 4001);
    await untilEqual(host.votes, { down: 1 });
    await join(t, url, `?token=${player.token}`);
    assert.equal((await post(play)).status, 409);
    assert.deepEqual([host.players(), host.votes()], [[1], { down: 1 }]);
  });
});

describe("HTTP", { concurrency: 4 }, () => {
  it("serves the pad zipped or plain, and not again while it is unchanged", async (t) => {
    const { url } = await startServer(t);
    const zipped = await request(url, { headers: { "Accept-Encoding": "br, gzip" } });
    assert.equal(
      zlib.gunzipSync(zipped.bytes).toString(),
      (await request(url, { headers: { "Accept-Encoding": "gzip;q=0" } })).text,
    );
    assert.equal((await request(url, { headers: { "If-None-Match": zipped.headers.etag } })).status, 304);
  });

  it("answers each path as documented", async (t) => {
    const { url } = await startServer(t);
    const statusOf = async (path, options) => (await request(url + path, options)).status;
    assert.equal(await statusOf("healthz"), 200);
    assert.equal(await statusOf("healthz", { method: "HEAD" }), 200);
    assert.equal(await statusOf("nothing"), 404);
    assert.equal(await statusOf("play"), 405);
    assert.equal(await statusOf("ws/play"), 426);
    assert.equal((await request(`${url}r/k7m2xp`)).headers.location, "K7M2XP/");
  });

  it("leads a browser from a mistyped address to a page, and gives a program the error", async (t) => {
    const { url } = await startServer(t);
    const landing = async (path) =>
      (await fetch(url + path, { headers: { Accept: "text/html" } })).url.replace(url, "");
    assert.deepEqual(await Promise.all(["k7m2xp", "watch/?hide", "remote/", "r/ABC/", "play"].map(landing)), [
      "r/K7M2XP/",
      "watch?hide",
      "remote",
      "?lost",
      "?lost",
    ]);
    assert.equal((await request(`${url}r/ABC/`)).json[0].code, "not_found");
  });

  it("says to go on where a client expects that, takes a whole URL as a target, and skips an empty line", async (t) => {
    const { port } = await startServer(t);
    const client = raw(t, port, "POST /play HTTP/1.1\r\nHost: h\r\nExpect: 100-continue\r\nContent-Length: 1\r\n\r\n");
    await until(() => client.text === "HTTP/1.1 100 Continue\r\n\r\n", 8);
    client.socket.write("1\r\nGET http://example.org:81/invite HTTP/1.1\r\nHost: other\r\n\r\n");
    await until(() => /"welcome"[^]*"url":"http:..example.org:81."/.test(client.text));
  });

  it("declines Safari's offer of compression", async (t) => {
    const { url } = await startServer(t);
    const player = open(t, `${url}ws/play`, { perMessageDeflate: true });
    await player.sees("welcome");
    assert.equal(player.socket.extensions, "");
  });
});
