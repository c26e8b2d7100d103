/* global askAsHost, saveFile, t, toast, toastFailure */
/* exported download */
"use strict";

// A plain link could not carry the proof of the key.
/** @param {RoomKeys} keys @param {string} path @param {string} name of the file */
async function download(keys, path, name) {
  toast(t("stage.toast.fetching", { name }));
  const { refusal, text } = await askAsHost("GET", path, keys);
  if (refusal) return toastFailure(t("stage.control.download"), refusal);
  saveFile(new Blob([text], { type: "application/octet-stream" }), name);
  toast(t("stage.toast.downloading", { name }));
}
