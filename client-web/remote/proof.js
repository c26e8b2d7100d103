/* global hmacSha256, randomId */
/* exported proofOf */
"use strict";

const EDITION_STARTS_AT = 32;

// On an open Wi-Fi anyone can read plain HTTP. So the page never sends its key, but a proof that is good for one
// message, once.
/** @param {string} key @param {string} body @param {number} serverTime */
function proofOf(key, body, serverTime) {
  const parts = `${Math.floor(serverTime)}.${randomId()}.${key.slice(EDITION_STARTS_AT) || "0"}.`;
  return parts + hmacSha256(key, parts + body);
}
