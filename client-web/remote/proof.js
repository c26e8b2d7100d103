/* global hmacSha256, randomId, serverClock */
/* exported proofOf */
"use strict";

const EDITION_STARTS_AT = 32;

// On an open Wi-Fi anyone can read plain HTTP. So the page never sends its key, but a proof that is good for one
// message, once.
/** @param {string} key @param {string} body */
function proofOf(key, body) {
  const parts = `${Math.floor(serverClock.now())}.${randomId()}.${key.slice(EDITION_STARTS_AT) || "0"}.`;
  return parts + hmacSha256(key, parts + body);
}
