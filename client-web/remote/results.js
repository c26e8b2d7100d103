/* global t */
/* exported downloadResults */
"use strict";

const DOWNLOAD_MS = 15000;
// Safari reads the file only once its user has agreed to save it.
const KEEP_FILE_MS = 120000;

// A plain link could not carry the proof.
/** @param {string} proof @param {(reason: string) => void} failed */
function downloadResults(proof, failed) {
  const request = new XMLHttpRequest();
  request.open("GET", "results.csv");
  request.setRequestHeader("Authorization", `Bearer ${proof}`);
  request.responseType = "blob";
  request.timeout = DOWNLOAD_MS;
  request.onloadend = () => {
    if (request.status === 404) return failed(t("remote.results.none"));
    if (request.status !== 200) return failed(t("remote.results.failed"));
    const href = URL.createObjectURL(request.response);
    Object.assign(document.createElement("a"), { href, download: "crowdsnake-results.csv" }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
  };
  request.send();
}
