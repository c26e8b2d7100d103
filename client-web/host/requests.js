/* global SERVER_ROOT, baseOf, proofOf, serverClock */
/* exported askAsHost, checkPass, checkRoom, currentKeys, openRoom */
"use strict";

const ANSWER_PATIENCE_MS = 10000;

/** @param {string} text @returns {any[]} */
function messagesIn(text) {
  try {
    return [].concat(JSON.parse(text) || []);
  } catch (error) {
    // A proxy's error page, or a replay.
    if (error instanceof SyntaxError) return [];
    throw error;
  }
}

/** @param {string} method @param {string} url @param {string} bearer @returns {Promise<ServerAnswer>} */
function askServer(method, url, bearer, body = "") {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    let patience = 0;
    // A long replay may take its time, so long as it keeps coming.
    const wait = () => {
      clearTimeout(patience);
      patience = setTimeout(() => request.abort(), ANSWER_PATIENCE_MS);
    };
    request.open(method, url);
    if (bearer) request.setRequestHeader("Authorization", `Bearer ${bearer}`);
    request.onprogress = wait;
    request.onloadend = () => {
      clearTimeout(patience);
      serverClock.setBy(request);
      const text = request.responseText;
      const messages = messagesIn(text);
      const error = messages.find((message) => message.type === "error");
      const silence = request.status === 200 ? "" : "unreachable";
      resolve({ refusal: error ? error.code : silence, message: messages[0] || {}, text });
    };
    wait();
    request.send(body);
  });
}

// The first proof is out of date where this computer's clock is wrong.
/** @param {string} method @param {string} path @param {RoomKeys} room */
async function askAsHost(method, path, room, body = "") {
  const attempt = () => askServer(method, baseOf(room.code) + path, proofOf(room.remoteKey, body), body);
  const answer = await attempt();
  return answer.refusal === "stale_proof" ? attempt() : answer;
}

// A network's sign-in page answers too, but not with a message.
/** @param {ServerAnswer} answer @param {string} type */
function expecting(answer, type) {
  if (!answer.refusal && answer.message.type !== type) answer.refusal = "unreachable";
  return answer;
}

/** @param {string} pass empty to ask whether anyone may host */
async function checkPass(pass) {
  return expecting(await askServer("GET", `${SERVER_ROOT.href}rooms`, pass), "hosting");
}

/** @param {string} pass @returns {Promise<RoomAnswer>} */
async function openRoom(pass) {
  const { refusal, message } = expecting(await askServer("POST", `${SERVER_ROOT.href}rooms`, pass), "room");
  return { refusal, room: { code: message.code, remoteKey: message.remote_key, ownerKey: message.owner_key } };
}

// After a renewal, the owner key fetches the remote key in force.
/** @param {RoomKeys} room @returns {Promise<RoomAnswer>} */
async function currentKeys(room) {
  if (!room.ownerKey) return { refusal: "bad_key", room };
  const answer = await askServer("POST", `${baseOf(room.code)}key`, room.ownerKey);
  const { refusal, message } = expecting(answer, "room");
  return { refusal, room: Object.assign({}, room, { remoteKey: message.remote_key }) };
}

// As a remote, since a stage that comes and goes would resume or pause the round.
/** @param {RoomKeys} room @returns {Promise<RoomAnswer>} */
async function checkRoom(room) {
  const { refusal } = await askAsHost("POST", "remote", room);
  return refusal === "bad_key" ? currentKeys(room) : { refusal, room };
}
