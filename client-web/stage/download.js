/* global askAsHost, t, toast, toastFailure */
/* exported download */
"use strict";

// A browser may still be asking where to save the file.
const DOWNLOAD_KEPT_MS = 60000;

// A plain link could not carry the proof of the key.
/** @param {RoomKeys} keys @param {string} path @param {string} name of the file */
async function download(keys, path, name) {
  toast(t("stage.toast.fetching", { name }));
  const { refusal, text } = await askAsHost("GET", path, keys);
  if (refusal) return toastFailure(t("stage.control.download"), refusal);
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
  toast(t("stage.toast.downloading", { name }));
}
