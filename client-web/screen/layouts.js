/* exported LAYOUTS */
"use strict";

// Where everything goes: `wide` as in the window, and `upright` for a phone that is held so.
const LAYOUTS = (() => {
  /** @param {CanvasTextAlign} align @returns {(x: number, y: number, size: number, room?: number) => TextPlace} */
  const aligned = (align) => (x, y, size, room) => ({ x, y, size, align, room });
  const [left, centre, right] = [aligned("left"), aligned("center"), aligned("right")];

  /** @type {(x: number, y: number, width: number, height: number) => Area} */
  const area = (x, y, width, height) => ({ x, y, width, height });

  /** @type {(x: number, y: number, width: number, snakeZoom: number, arrowZoom: number, markZoom: number) => FieldFrame} */
  const field = (x, y, width, snakeZoom, arrowZoom, markZoom) =>
    Object.assign(area(x, y, width, (width * 9) / 16), { snakeZoom, arrowZoom, markZoom });

  /** @type {(x: number, y: number, width: number, zoom: number, isColumn: boolean) => HonourPlace} */
  const honours = (x, y, width, zoom, isColumn) => ({ x, y, width, zoom, isColumn });

  const wide = {
    stage: /** @type {Point} */ ([1920, 1080]),
    notice: centre(960, 540, 96, 1800),
    lobby: {
      field: field(950, 432, 896, 0.7, 0.8, 1),
      qr: { x: 66, y: 56, side: 820 },
      address: centre(476, 934, 64, 820),
      hidden: centre(476, 466, 64, 780),
      howToShow: centre(476, 550, 36),
      title: left(946, 96, 128),
      invitation: left(950, 192, 48, 896),
      players: left(950, 272, 84, 560),
      state: right(1846, 272, 36),
      settings: left(950, 348, 36, 896),
      outlook: left(950, 396, 36, 896),
      waiting: centre(1398, 974, 36, 896),
      keys: centre(960, 1026, 30, 1860),
      leastKeySize: 20,
      advice: { first: left(990, 496, 48, 816), size: 36, step: 74 },
    },
    teamLobby: {
      invitation: left(66, 76, 84, 1100),
      settings: right(1854, 52, 36, 640),
      outlook: right(1854, 100, 36, 640),
      codes: area(66, 150, 1788, 800),
      mostColumns: 4,
      zoom: 1,
      footer: centre(960, 976, 36, 1788),
    },
    card: {
      zoom: 1,
      title: centre(828, 220, 200, 1500),
      sentence: centre(828, 480, 72, 1500),
      mostLines: 2,
      twists: centre(828, 624, 64, 1500),
      stake: centre(828, 712, 64, 1500),
      teamsY: 830,
      heading: centre(828, 120, 128, 1500),
      body: area(78, 250, 1500, 700),
      bodyBesideHonours: area(78, 250, 970, 700),
      honours: honours(1098, 290, 480, 1, true),
      footer: centre(828, 1020, 36),
    },
    field: field(28, 152, 1600, 1, 1, 1),
    chat: {
      field: { teams: centre(828, 982, 36, 1500), steering: centre(828, 1028, 36, 1500) },
      card: { teams: centre(828, 964, 36, 1500), steering: centre(828, 60, 36, 1500) },
    },
    lastSeconds: centre(828, 602, 420),
    // Clear of where snakes and food start: the room should see them, and its votes, during the countdown.
    countdown: { headline: centre(828, 302, 260), subline: centre(828, 982, 48), twists: centre(828, 902, 64, 1600) },
    teamsCountdown: {
      headline: centre(828, 552, 260),
      subline: centre(828, 742, 48),
      twists: centre(828, 982, 64, 1600),
    },
    pause: { headline: centre(828, 302, 160), subline: centre(828, 982, 48) },
    // Scores stand on each side of `gap`. More than `perRow` start another row.
    scoreboard: { clock: centre(828, 76, 112), y: 76, zoom: 1, gap: 340, perRow: 8, goal: area(1010, 12, 618, 136) },
    sidebar: {
      match: centre(1776, 52, 36, 250),
      round: centre(1776, 100, 36, 250),
      worth: centre(1776, 560, 84, 250),
      worthNoun: centre(1776, 628, 36, 250),
      players: centre(1776, 196, 84, 250),
      playersNoun: centre(1776, 264, 36, 250),
      state: centre(1776, 336, 36, 250),
      waiting: centre(1776, 420, 36, 250),
      howToAdmit: centre(1776, 464, 26, 250),
      invitation: centre(1776, 718, 48, 250),
      qr: { x: 1651, y: 764, side: 250 },
      address: centre(1776, 1040, 26, 250),
    },
    results: {
      veil: area(28, 152, 1600, 900),
      headline: centre(828, 250, 128, 1560),
      scores: { y: 440, zoom: 1 },
      best: centre(828, 576, 48),
      legend: { above: 40, size: 36, perRow: 8 },
      plot: area(268, 700, 1160, 200),
      subline: centre(828, 962, 36),
      honours: honours(898, 664, 660, 1, false),
      besideHonours: { plot: /** @type {Area | null} */ (area(168, 720, 640, 220)), subline: centre(828, 1010, 36) },
    },
    // Results that have the hints of the fog.
    lesson: {
      fan: { centre: /** @type {Point} */ ([470, 630]), radius: 330, hintWidth: 5, meanWidth: 26, labelSize: 48 },
      oneHint: centre(470, 890, 46, 840),
      meanHint: centre(470, 950, 46, 840),
      headline: centre(1260, 250, 128, 660),
      score: /** @type {Point} */ ([1260, 440]),
      best: centre(1260, 576, 48, 660),
      honours: honours(930, 664, 660, 1, false),
    },
  };

  /** @type {typeof wide} */
  const upright = {
    stage: [720, 1280],
    notice: centre(360, 640, 64, 680),
    lobby: {
      field: field(12, 790, 696, 0.55, 0.55, 0.6),
      qr: { x: 160, y: 180, side: 400 },
      address: centre(360, 610, 36, 696),
      hidden: centre(360, 370, 36, 380),
      howToShow: centre(360, 424, 28),
      title: left(10, 60, 96),
      invitation: left(12, 138, 38, 696),
      players: left(12, 668, 56, 420),
      state: right(708, 668, 30),
      settings: left(12, 722, 30, 696),
      outlook: left(12, 760, 30, 696),
      waiting: centre(360, 1214, 30, 696),
      keys: centre(360, 1256, 26, 696),
      leastKeySize: 26,
      advice: { first: left(36, 840, 40, 648), size: 30, step: 58 },
    },
    teamLobby: {
      invitation: left(12, 40, 56, 696),
      settings: left(12, 96, 28, 696),
      outlook: left(12, 132, 28, 696),
      codes: area(12, 156, 696, 1034),
      mostColumns: 2,
      zoom: 0.6,
      footer: centre(360, 1214, 30, 696),
    },
    card: {
      zoom: 0.6,
      title: centre(360, 260, 110, 680),
      sentence: centre(360, 430, 44, 680),
      mostLines: 3,
      twists: centre(360, 560, 40, 680),
      stake: centre(360, 624, 40, 680),
      teamsY: 730,
      heading: centre(360, 160, 72, 680),
      body: area(20, 230, 680, 650),
      bodyBesideHonours: area(20, 215, 680, 420),
      honours: honours(40, 675, 640, 0.72, false),
      footer: centre(360, 926, 32, 696),
    },
    field: field(12, 380, 696, 0.55, 0.55, 0.6),
    chat: {
      field: { teams: centre(360, 840, 28, 696), steering: centre(360, 794, 28, 696) },
      card: { teams: centre(360, 884, 28, 696), steering: centre(360, 848, 28, 696) },
    },
    lastSeconds: centre(360, 576, 240),
    countdown: {
      headline: centre(360, 450, 130),
      subline: centre(360, 830, 44, 696),
      twists: centre(360, 896, 44, 696),
    },
    teamsCountdown: {
      headline: centre(360, 576, 130),
      subline: centre(360, 830, 44, 696),
      twists: centre(360, 896, 44, 696),
    },
    pause: { headline: centre(360, 576, 110), subline: centre(360, 830, 44, 696) },
    scoreboard: { clock: centre(360, 76, 112), y: 210, zoom: 0.8, gap: 0, perRow: 4, goal: area(340, 160, 368, 96) },
    sidebar: {
      match: left(12, 50, 30, 210),
      round: left(12, 92, 30, 210),
      worth: right(708, 50, 56, 210),
      worthNoun: right(708, 100, 30, 210),
      players: centre(190, 1010, 84, 340),
      playersNoun: centre(190, 1076, 36, 340),
      state: centre(190, 1136, 32, 340),
      waiting: centre(190, 1196, 32, 340),
      howToAdmit: centre(190, 1238, 26, 340),
      invitation: centre(540, 984, 36, 320),
      qr: { x: 430, y: 1012, side: 220 },
      address: centre(540, 1256, 26, 340),
    },
    results: {
      veil: area(0, 370, 720, 580),
      headline: centre(360, 420, 72, 680),
      scores: { y: 530, zoom: 0.55 },
      best: centre(360, 622, 34),
      legend: { above: 74, size: 28, perRow: 4 },
      plot: area(104, 756, 596, 120),
      subline: centre(360, 926, 32, 696),
      honours: honours(40, 675, 640, 0.72, false),
      besideHonours: { plot: null, subline: centre(360, 926, 32, 696) },
    },
    lesson: {
      fan: { centre: [180, 470], radius: 140, hintWidth: 2.5, meanWidth: 12, labelSize: 30 },
      oneHint: centre(360, 592, 32, 696),
      meanHint: centre(360, 630, 32, 696),
      headline: centre(540, 330, 72, 330),
      score: [540, 430],
      best: centre(540, 520, 30, 330),
      honours: honours(40, 680, 640, 0.72, false),
    },
  };

  return { wide, upright };
})();
