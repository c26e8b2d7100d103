/* exported VoteLayout */
"use strict";

// Where the votes round the heads go, so that all are whole and every count can be read. The rules are those of
// display/window/vote_layout.cpp.
const VoteLayout = (() => {
  // Fine enough that a label seems to slide round another.
  const SEARCH_STEP = 6;
  const SEARCH_WAYS = Array.from({ length: 24 }, (_, index) => (2 * Math.PI * index) / 24).map((angle) => [
    Math.cos(angle),
    Math.sin(angle),
  ]);

  /** @param {Point} centre @param {number} halfWidth @param {number} halfHeight @returns {Area} */
  const around = ([x, y], halfWidth, halfHeight) => ({
    x: x - halfWidth,
    y: y - halfHeight,
    width: 2 * halfWidth,
    height: 2 * halfHeight,
  });

  /** @param {Area} a @param {Area} b @returns {Area} */
  const joined = (a, b) => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
    return { x, y, width: right - x, height: bottom - y };
  };

  /** @param {Area} a @param {Area} b */
  const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

  // The barbs stand out by less than the margin.
  /** @param {Arrow} arrow */
  const boundsOf = ({ from, to, width }) => {
    const margin = width * 1.4;
    return joined(around(from, margin, margin), around(to, margin, margin));
  };

  /** @param {Area} area @param {number} across @param {number} down @returns {Area} */
  const moved = ({ x, y, width, height }, across, down) => ({ x: x + across, y: y + down, width, height });

  /** @param {Arrow} arrow @param {number} across @param {number} down @returns {Arrow} */
  const movedArrow = ({ from, to, width }, across, down) => ({
    from: [from[0] + across, from[1] + down],
    to: [to[0] + across, to[1] + down],
    width,
  });

  // The shortest step that brings the area into the field.
  /** @param {Area} field @param {Area} area @returns {Point} */
  const stepInto = (field, { x, y, width, height }) => [
    Math.max(field.x - x, Math.min(field.x + field.width - x - width, 0)),
    Math.max(field.y - y, Math.min(field.y + field.height - y - height, 0)),
  ];

  /** @param {Area} field @param {Spoke[]} spokes */
  const moveInto = (field, spokes) => {
    if (!spokes.length) return;
    const bounds = spokes.map(({ arrow, label }) => (label ? joined(boundsOf(arrow), label) : boundsOf(arrow)));
    const step = stepInto(field, bounds.reduce(joined));
    for (const spoke of spokes) {
      spoke.arrow = movedArrow(spoke.arrow, ...step);
      if (spoke.label) spoke.label = moved(spoke.label, ...step);
    }
  };

  /** @param {Area} wanted @param {Area} field @param {Area[]} taken */
  const nearestFreePlace = (wanted, field, taken) => {
    const farthest = Math.hypot(field.width, field.height);
    for (let reach = 0; reach < farthest; reach += SEARCH_STEP) {
      for (const [wayX, wayY] of SEARCH_WAYS) {
        const tried = moved(wanted, wayX * reach, wayY * reach);
        const place = moved(tried, ...stepInto(field, tried));
        if (!taken.some((other) => overlap(place, other))) return place;
      }
    }
    return null;
  };

  // Takes each compass as it would lie in the open, and changes it. Near a wall its spokes move inward together, which
  // keeps their shape. A label that would then cover a head or another label takes the nearest free place.
  /** @param {Compass[]} compasses @param {Area} field */
  const arrange = (compasses, field) => {
    const taken = compasses.map((compass) => compass.head);
    for (const compass of compasses) {
      moveInto(field, compass.spokes);
      if (compass.pull) compass.pull = movedArrow(compass.pull, ...stepInto(field, boundsOf(compass.pull)));
      for (const spoke of compass.spokes) {
        if (spoke.label) spoke.label = nearestFreePlace(spoke.label, field, taken);
        if (spoke.label) taken.push(spoke.label);
      }
    }
  };

  return { around, arrange };
})();
