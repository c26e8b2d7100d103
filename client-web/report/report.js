/* global ClipList, showArenaBots, showArenaForfeits, showArenaPairings, showArenaRanking, showArenaSummary */
"use strict";

{
  const clips = new ClipList();
  showArenaSummary();
  showArenaRanking();
  showArenaPairings((bot, rival) => clips.watchPairing(bot, rival));
  showArenaForfeits();
  showArenaBots();
}
