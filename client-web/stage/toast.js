/* global Language, byId, t */
/* exported toast, toastFailure */
"use strict";

const TOAST_MS = 5000;
let toastTimer = 0;

// Says for a moment what came of something that the host did.
/** @param {string} text */
function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), TOAST_MS);
}

/** @param {string | undefined} label of what the host did, if that is known @param {string} code of the refusal */
function toastFailure(label, code) {
  const reason = Language.texts.get(`stage.refusal.${code}`) || t("stage.refusal.unknown", { code });
  toast(label ? t("stage.toast.failed", { label, reason }) : reason);
}
