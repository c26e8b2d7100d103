const assert = require("node:assert/strict");
const http = require("node:http");
const { describe, it } = require("node:test");
const { RELEASE_BIN, slow, unixOnly, sleep, until, untilEqual, startServer } = require("./support/programs.js");
const { open, join, watch, display, remote, request, post, raw, from } = require("./support/sockets.js");

const UPGRADE =
  "GET /ws/play HTTP/1.1\r\nHost: h\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

describe("limits", { concurrency: 12 }, () => {
  it("refuse what is too large, under a cap on memory, and harm nobody else", async (t) => {
    // The sanitizers reserve terabytes of addresses, so this is the release build.
    const { url, port } = await startServer(t, [], { bin: RELEASE_BIN, limits: !unixOnly.skip && "ulimit -v 65536" });
    const bystander = await join(t, url);
    const closeCodeAfter = async (peer, size) => (await peer.opened(), peer.send("1".padEnd(size)), peer.closed());

    const host = await display(t, url);
    bystander.send("4".padEnd(256));
    host.send(JSON.stringify({ type: "teams", count: 1 }).padEnd(1 << 20));
    host.send({ type: "teams", count: 2 });
    await untilEqual(() => [host.players(), host.votes()], [[1, 0], { left: 1 }]);

    assert.equal(await closeCodeAfter(await join(t, url), 257), 1009);
    assert.equal(await closeCodeAfter(await join(t, url), 80 << 20), 1009);
    assert.equal(await closeCodeAfter(await watch(t, url), 257), 1009);
    assert.equal(await closeCodeAfter(open(t, `${url}ws/display`), 4097), 1009);
    assert.equal(await closeCodeAfter(open(t, `${url}ws/remote`), 4097), 1009);
    assert.equal(await closeCodeAfter(host, (1 << 20) + 1), 1009);

    const tooLong = await post(`${url}play`, "1".padEnd(257));
    assert.deepEqual([tooLong.status, tooLong.json[0].code], [413, "too_large"]);
    assert.equal(
      (await post(`${url}play`, "1".padEnd(300), { headers: { "Transfer-Encoding": "chunked" } })).status,
      413,
    );
    assert.equal((await post(`${url}daily`, " ".repeat(128 * 1024 + 1))).status, 413);
    assert.equal((await request(url, { headers: { Cookie: "c".repeat(32000) } })).status, 200);
    assert.equal((await request(url, { headers: { Cookie: "c".repeat(32800) } })).status, 431);
    const boast = raw(t, port, "POST /play HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n");
    await until(() => boast.text.startsWith("HTTP/1.1 413"));

    assert.equal(bystander.end, undefined);
    assert.equal((await request(`${url}healthz`)).status, 200);
  });

  it("allow a burst, and then close a socket or refuse a request that is too fast", async (t) => {
    const { url } = await startServer(t);
    const [host, burst, flood, pinger] = [
      await display(t, url),
      await join(t, url),
      await join(t, url),
      await join(t, url),
    ];
    for (let count = 0; count < 299; count++) burst.send("1");
    burst.send("2");
    for (let count = 0; count < 3000; count++) [flood.send("4"), pinger.socket.ping(), host.show({ tick: count })];
    assert.deepEqual([await flood.closed(), await pinger.closed()], [1008, 1008]);
    await untilEqual(host.votes, { down: 1 });

    const { port } = await startServer(t, [], { bin: RELEASE_BIN });
    const { token } = (await post(`http://127.0.0.1:${port}/play`)).json[0];
    const hasty = raw(t, port, `POST /play?token=${token} HTTP/1.1\r\nContent-Length: 1\r\n\r\n1`.repeat(2000));
    await until(() => /429[^]*too_fast/.test(hasty.text));
    assert.ok(hasty.text.match(/200 OK/g).length >= 300);
  });

  it("count HTTP players toward a full server, but never lock out the host or a takeover", async (t) => {
    const { url } = await startServer(t, ["--max-players", 3]);
    const [player, visitor] = [await join(t, url), await join(t, url, "?keep=0")];
    await post(`${url}play?token=${(await post(`${url}play`)).json[0].token}`);

    assert.equal(await open(t, `${url}ws/play`).closed(), 4429);
    assert.equal(await open(t, `${url}ws/watch`, from(2)).closed(), 4429);
    const refused = await post(`${url}play`);
    assert.deepEqual([refused.status, refused.json[0].code], [429, "full"]);
    await display(t, url);
    await join(t, url, `?token=${player.token}`);
    visitor.socket.terminate();
    await until(async () => (await post(`${url}play`)).status === 200, 5);
  });

  it("let a whole hall in from one address, unless told otherwise", async (t) => {
    const hall = await startServer(t);
    await Promise.all(Array.from({ length: 200 }, () => join(t, hall.url)));

    const { url } = await startServer(t, ["--max-per-address", 1, "--trusted-proxy", "127.0.0.9"]);
    const via = (host, chain) => ({ ...from(host), headers: { "X-Forwarded-For": chain } });
    await join(t, url, "", via(2, "10.0.0.1"));
    assert.equal(await open(t, `${url}ws/play`, via(2, "10.0.0.2")).closed(), 4429);
    await join(t, url, "", via(9, "10.0.0.1"));
    await join(t, url, "", via(9, "10.0.0.1, 10.0.0.2"));
    assert.equal(await open(t, `${url}ws/play`, via(9, ["10.0.0.3", "10.0.0.2"])).closed(), 4429);
  });

  it("know a player's address however a trusted proxy writes it", async (t) => {
    const { url } = await startServer(t, ["--trusted-proxy", "127.0.0.1"]);
    const phone = await remote(t, `${url}remote#${(await display(t, url)).remoteKey}`);
    for (const address of ["192.0.2.7:50123", "[2001:db8::7]:50123", "[2001:DB8::8]", "::ffff:192.0.2.9", "unknown"])
      await join(t, url, "", { headers: { "X-Forwarded-For": `10.9.9.9, ${address}` } });
    await untilEqual(
      () => phone.latest.room.addresses.map(({ address }) => address).sort(),
      ["127.0.0.1", "192.0.2.7", "192.0.2.9", "2001:db8::7", "2001:db8::8"],
    );
  });

  it("raise a low limit on open files, and say how many players fit", unixOnly, async (t) => {
    const server = await startServer(t, [], { limits: "ulimit -Sn 256; ulimit -Hn 2000" });
    assert.match(server.log, /1936 players fit/);
  });

  it("keep files for the host while idle connections and players take all the rest", unixOnly, async (t) => {
    const { url, port } = await startServer(t, [], { limits: "ulimit -n 128" });
    for (let count = 0; count < 64; count++) await join(t, url);
    const idlers = Array.from({ length: 200 }, () => raw(t, port, "GET /healthz HTTP/1.1\r\n\r\n"));
    await until(() => idlers.every((idler) => idler.text || idler.ended));
    await untilEqual((await display(t, url)).players, [64]);
  });

  it("end a connection that speaks no HTTP or no WebSocket, without a line each in the log", async (t) => {
    const server = await startServer(t);
    const host = await display(t, server.url);
    const strangers = Array.from({ length: 100 }, (_, index) =>
      raw(t, server.port, Buffer.from([22, 3, 1, index, 13, 10, 13, 10])),
    );
    await until(() => strangers.every((stranger) => stranger.ended));

    // It stays connected after its nonsense, and must not stay a player.
    const vandal = raw(t, server.port, UPGRADE);
    vandal.socket.allowHalfOpen = true;
    await untilEqual(host.players, [1]);
    vandal.socket.write(Buffer.alloc(20, 0xff));
    await untilEqual(host.players, [0]);
    await server.logs(/refused: \d+ bad_request/);
    assert.ok(server.log.split("\n").length < 8, server.log);
  });

  it("drop half a head, half a body and a host that says no hello", async (t) => {
    const { url, port } = await startServer(t);
    const halves = [raw(t, port, "GET / HTT"), raw(t, port, "POST /play HTTP/1.1\r\nContent-Length: 5\r\n\r\n1")];
    const mute = open(t, `${url}ws/display`);
    assert.equal(await mute.closed(), 1008);
    assert.deepEqual([mute.messages, halves.some((half) => half.ended)], [[], false]);
    await until(() => halves.every((half) => half.ended));
  });

  it("give a watcher who stalls the newest world when it reads again, and not all that it missed", async (t) => {
    const { url } = await startServer(t);
    const [host, stalled, healthy] = [await display(t, url), await watch(t, url), await watch(t, url)];
    stalled.socket.pause();
    for (let tick = 1; tick <= 150; tick++) {
      host.show({ tick });
      await sleep(40);
    }
    await healthy.sees("world", (world) => world.tick === 150);
    stalled.socket.resume();
    await stalled.sees("world", (world) => world.tick === 150);
    assert.ok(stalled.all("world").length < 0.7 * healthy.all("world").length, `${stalled.all("world").length} worlds`);
  });

  it("drop a socket that answers no ping, and an idle HTTP connection", slow, async (t) => {
    const { url, port } = await startServer(t);
    const [deaf, alive] = [await join(t, url, "", { autoPong: false }), await join(t, url)];
    const idle = raw(t, port, "GET /healthz HTTP/1.1\r\n\r\n");
    await sleep(27000);
    assert.equal(deaf.end, undefined);
    await deaf.closed();
    await sleep(40000);
    assert.ok(!idle.ended);
    await until(() => idle.ended);
    assert.equal(alive.end, undefined);
  });

  it("let a connection that has made a request become a WebSocket", async (t) => {
    const { url, port } = await startServer(t);
    const watcher = await watch(t, url);
    const phone = raw(t, port, "GET /healthz HTTP/1.1\r\n\r\n");
    await until(() => phone.text.endsWith("ok\n"));
    phone.socket.write(UPGRADE);
    await until(() => /"welcome"[^]*"status"/.test(phone.text));
    phone.socket.write(Buffer.from([0x81, 0x81, 0, 0, 0, 0, "1".charCodeAt(0)]));
    await untilEqual(watcher.votes, { up: 1 });
  });

  it("keep an HTTP connection alive between requests", async (t) => {
    const { url } = await startServer(t);
    const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
    t.after(() => agent.destroy());
    const ports = new Set();
    agent.on("free", (socket) => ports.add(socket.localPort));
    for (let count = 0; count < 3; count++) assert.equal((await post(`${url}play`, "", { agent })).status, 200);
    assert.equal(ports.size, 1);
  });
});
