// Runs the pages' scripts without a browser.
const fs = require("node:fs");
const vm = require("node:vm");
const { ROOT } = require("./programs.js");

// Returns a function that evaluates an expression among the scripts.
function loadScripts(names, globals = {}) {
  const context = vm.createContext(globals);
  for (const name of names) {
    const filename = `${ROOT}/client-web/${name}.js`;
    vm.runInContext(fs.readFileSync(filename, "utf8"), context, { filename });
  }
  return (expression) => vm.runInContext(expression, context);
}

// Numbers from 0 up to 1, by a linear congruential generator.
function seededRandom(seed) {
  let state = Math.imul(seed, 2654435761);
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  random.between = (low, high) => low + random() * (high - low);
  random.pick = (choices) => choices[Math.floor(random() * choices.length)];
  return random;
}

module.exports = { loadScripts, seededRandom };
