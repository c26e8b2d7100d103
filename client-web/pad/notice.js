/* global byId, setText, t */
/* exported showNotice */
"use strict";

const EXPLAINED_CAUSE = /^(replaced|locked|removed|no_room|room_closed|full|crowded|unreachable)$/;
// These pass by themselves, or the front page deals with them.
const SILENT_CAUSE = /^(|lost|left|no_page|which_room)$/;

// Says, in place of the keys, why the player is not in the game and what to do.
/** @param {string} cause */
function showNotice(cause) {
  byId("notice").hidden = SILENT_CAUSE.test(cause);
  if (byId("notice").hidden) return;
  const name = EXPLAINED_CAUSE.test(cause) ? cause : "other";
  setText("notice-title", t(`pad.notice.${name}.title`));
  setText("notice-text", t(`pad.notice.${name}.text`, { code: cause }));
  setText("again", t(name === "replaced" ? "pad.play_here" : "pad.try_again"));
  byId("again").hidden = !/^(replaced|removed|other)$/.test(name);
}
