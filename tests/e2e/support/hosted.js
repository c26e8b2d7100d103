// Hosted rooms, as a program opens and uses them.
const assert = require("node:assert/strict");
const { KEY, run } = require("./programs.js");
const { bearer, greet, post, request } = require("./sockets.js");

const hostLink = async (t, args = []) => (await run(t, "crowdsnake-server", ["host-link", ...args])).out.trim();

const metric = async (server, name) =>
  Number((await request(`${server.url}metrics`, bearer(KEY))).text.match(`\ncrowdsnake_${name} (\\d+)`)[1]);

async function openRoom(base, key, options) {
  const { status, json, text } = await post(`${base}rooms`, "", { ...bearer(key), ...options });
  assert.equal(status, 200, text);
  const url = `${base}r/${json.code}/`;
  return { ...json, url, remoteLink: `${url}remote#${json.remote_key}` };
}

async function stage(t, room) {
  const host = await greet(t, `${room.url}ws/stage`, { key: room.remote_key });
  await host.sees("tally");
  return host;
}

module.exports = { hostLink, metric, openRoom, stage };
