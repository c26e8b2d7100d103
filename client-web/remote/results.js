/* global saveFile, t */
/* exported downloadResults */
"use strict";

const DOWNLOAD_MS = 15000;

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
    saveFile(request.response, "crowdsnake-results.csv");
  };
  request.send();
}
