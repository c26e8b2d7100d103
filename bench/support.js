// The tests' ways to start programs, open sockets and read screens. They have no types, so the checker stops here.
/** @type {(name: string) => any} */
module.exports = (name) => require(`../tests/e2e/support/${name}.js`);
