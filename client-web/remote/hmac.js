/* exported hmacSha256 */
"use strict";

// Browsers keep their own `crypto.subtle` from a page on plain http://, which is where it is needed.
// The names are those of FIPS 180-4 and RFC 2104.

const BLOCK_BYTES = 64;

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime !== 0)) PRIMES.push(number);
}
/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) >>> 0;
const INITIAL_HASH = PRIMES.slice(0, 8).map(Math.sqrt).map(fractionBits);
const ROUND_CONSTANTS = PRIMES.map(Math.cbrt).map(fractionBits);

/** @param {number} word @param {number} bits */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {number[]} hash @param {DataView} block */
function compress(hash, block) {
  const w = Array.from({ length: 16 }, (_, t) => block.getUint32(4 * t));
  for (let t = 16; t < 64; t++) {
    const sigma0 = rotate(w[t - 15], 7) ^ rotate(w[t - 15], 18) ^ (w[t - 15] >>> 3);
    const sigma1 = rotate(w[t - 2], 17) ^ rotate(w[t - 2], 19) ^ (w[t - 2] >>> 10);
    w[t] = (sigma1 + w[t - 7] + sigma0 + w[t - 16]) | 0;
  }
  let working = hash;
  for (let t = 0; t < 64; t++) {
    const [a, b, c, d, e, f, g, h] = working;
    const t1 = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[t] + w[t];
    const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    working = [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
  }
  return hash.map((word, index) => (word + working[index]) | 0);
}

/** @param {number[]} bytes */
function sha256(bytes) {
  // A one bit, zeros, and the length in bits as eight bytes.
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  padded.set([...bytes, 0x80]);
  new DataView(padded.buffer).setUint32(padded.length - 4, bytes.length * 8);
  let hash = INITIAL_HASH;
  for (let at = 0; at < padded.length; at += BLOCK_BYTES) hash = compress(hash, new DataView(padded.buffer, at));
  return Array.from({ length: 32 }, (_, index) => (hash[index >> 2] >>> (24 - 8 * (index % 4))) & 0xff);
}

// In hexadecimal.
/** @param {string} key @param {string} text */
function hmacSha256(key, text) {
  const [keyBytes, textBytes] = [key, text].map((words) => Array.from(new TextEncoder().encode(words)));
  const shortKey = keyBytes.length > BLOCK_BYTES ? sha256(keyBytes) : keyBytes;
  /** @param {number} pad */
  const keyWith = (pad) => Array.from({ length: BLOCK_BYTES }, (_, index) => (shortKey[index] || 0) ^ pad);
  const digest = sha256([...keyWith(0x5c), ...sha256([...keyWith(0x36), ...textBytes])]);
  return digest.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
