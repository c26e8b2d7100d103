// Players, watchers and hosts, over real sockets.
const assert = require("node:assert/strict");
const http = require("node:http");
const net = require("node:net");
const WebSocket = require("ws");
const { KEY, until, undo } = require("./programs.js");

function open(t, url, options = {}) {
  const socket = new WebSocket(url.replace(/^http/, "ws"), { perMessageDeflate: false, ...options });
  const peer = { socket, messages: [], latest: {} };
  socket.on("error", () => {});
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    peer.messages.push((peer.latest[message.type] = message));
  });
  socket.on("close", (code, reason) => (peer.end = { code, reason: String(reason) }));
  peer.opened = () => until(() => socket.readyState !== WebSocket.CONNECTING);
  peer.closed = async (seconds) => (await until(() => peer.end, seconds)).code;
  peer.send = (message) =>
    socket.send(typeof message === "string" || Buffer.isBuffer(message) ? message : JSON.stringify(message));
  peer.command = (name, more) => peer.send({ type: "command", name, ...more });
  peer.all = (type) => peer.messages.filter((message) => message.type === type);
  // The latest message of a type, once it fits.
  peer.sees = (type, fits = () => true, seconds) =>
    until(() => {
      const message = peer.latest[type];
      assert.ok(message && fits(message), `${fits} is not true of ${JSON.stringify(message ?? peer.end)}`);
      return message;
    }, seconds);
  // A team's votes, without the zeros.
  peer.votes = (team = 0) =>
    Object.fromEntries(Object.entries(peer.latest.tally.teams[team].votes).filter(([, count]) => count));
  peer.players = () => peer.latest.tally.teams.map((team) => team.players);
  undo(t, () => socket.terminate());
  return peer;
}

async function join(t, base, query = "", options) {
  const player = open(t, `${base}ws/play${query}`, options);
  return Object.assign(player, await player.sees("welcome"));
}

async function watch(t, base, options) {
  const watcher = open(t, `${base}ws/watch`, options);
  await watcher.sees("tally");
  return watcher;
}

async function greet(t, url, hello, options) {
  const host = open(t, url, options);
  await host.opened();
  host.send({ type: "hello", ...hello });
  return host;
}

async function display(t, base, hello = {}, options) {
  const host = await greet(t, `${base}ws/display`, { key: KEY, ...hello }, options);
  await host.sees("tally");
  host.show = (fields) =>
    host.send({
      type: "world",
      tick: 1,
      mode: "coop",
      phase: "playing",
      seconds_left: 9,
      field: [1600, 900],
      snakes: [],
      food: [],
      ...fields,
    });
  return Object.assign(host, { remoteKey: host.latest.room.remote_key });
}

async function remote(t, link) {
  const [base, key] = link.split("remote#");
  const host = await greet(t, `${base}ws/remote`, { key });
  await host.sees("room");
  return host;
}

// The error code that a socket is closed with, or "in" once it gets a message.
async function verdictOn(t, url, options) {
  const peer = open(t, url, options);
  await until(() => peer.end || peer.messages.length);
  return peer.messages.length ? "in" : peer.end.reason.split(":")[0];
}

// They repeat their vote, as pads do.
function keepVoting(t, players, vote) {
  const repeat = () => players.forEach((player) => player.end || player.send(vote));
  const timer = setInterval(repeat, 3000);
  undo(t, () => clearInterval(timer));
  repeat();
}

// So many at a time, and in all.
async function times(count, work, atOnce = 100) {
  const results = [];
  while (results.length < count) {
    const length = Math.min(atOnce, count - results.length);
    results.push(...(await Promise.all(Array.from({ length }, (_, index) => work(results.length + index)))));
  }
  return results;
}

const countOf = (values) => values.reduce((all, value) => ({ ...all, [value]: (all[value] ?? 0) + 1 }), {});

function request(url, { body, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const sent = http.request(url, { agent: false, ...options }, async (reply) => {
      const bytes = Buffer.concat(await reply.toArray().catch(() => []));
      const text = bytes.toString();
      const json = reply.headers["content-type"] === "application/json" && text ? JSON.parse(text) : undefined;
      resolve({ status: reply.statusCode, headers: reply.headers, bytes, text, json });
    });
    sent.on("error", reject).end(body);
  });
}

const post = (url, body = "", options = {}) => request(url, { method: "POST", body, ...options });

const bearer = (key) => (key ? { headers: { authorization: `Bearer ${key}` } } : {});

function raw(t, port, bytes) {
  const peer = { text: "", socket: net.connect(port, "127.0.0.1") };
  peer.socket.on("data", (data) => (peer.text += data.toString("latin1"))).on("error", () => {});
  peer.socket.on("close", () => (peer.ended = true)).write(bytes);
  undo(t, () => peer.socket.destroy());
  return peer;
}

// Loopback has many addresses, so a test can be many phones.
const from = (host) => ({ localAddress: `127.0.0.${host}` });

module.exports = {
  open,
  join,
  watch,
  greet,
  display,
  remote,
  verdictOn,
  keepVoting,
  times,
  countOf,
  request,
  post,
  bearer,
  raw,
  from,
};
