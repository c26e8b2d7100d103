/* global byId, keepScreenOn */
/* exported keepStageAwake */
"use strict";

const VIDEO_FRAME_MS = 1000;

// Most browsers keep the screen on under a large video that plays, but none tells the page whether it does.
function playUnseenVideo() {
  const source = Object.assign(document.createElement("canvas"), { width: 16, height: 9 });
  if (!source.captureStream) return;
  const pen = /** @type {CanvasRenderingContext2D} */ (source.getContext("2d"));
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  video.setAttribute("aria-hidden", "true");
  video.srcObject = source.captureStream();
  byId("stage").prepend(video);
  pen.fillStyle = "#070a12";
  setInterval(() => {
    pen.fillRect(0, 0, source.width, source.height);
    if (video.paused && !document.hidden) video.play().catch(console.warn);
  }, VIDEO_FRAME_MS);
}

// Returns a function that says whether the screen is sure to stay on. Plain http:// has no Wake Lock.
/** @returns {() => boolean} */
function keepStageAwake() {
  if (!navigator.wakeLock) playUnseenVideo();
  return keepScreenOn();
}
