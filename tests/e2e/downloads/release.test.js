// The files that `scripts/release` has made.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { it } = require("node:test");
const { tempFolder } = require("../support/programs.js");
const { DOWNLOADS, VERSION, ZIP, ARCHIVE, output } = require("./support.js");

const IN_ALL = ["boost", "cli11", "fmt", "gcc-runtime", "nlohmann-json", "simdjson", "tomlplusplus"];
const IN_STATIC = [...IN_ALL, "crowdsnake", "qrcodegen", "openssl", "Apache-2.0", "GPL-3"];
const SOURCE = `${DOWNLOADS}/crowdsnake-${VERSION}-source.tar.gz`;
const debian = (name) => `${DOWNLOADS}/${name}_${VERSION}_amd64.deb`;

function assertHasLicences(listing, names) {
  for (const name of names) assert.ok(listing.includes(`licences/${name}.txt\n`), `no licence of ${name}`);
}

it("has a checksum for each file", async (t) => {
  const checked = await output(t, "sha256sum", ["--check", "SHA256SUMS"], { cwd: DOWNLOADS });
  const files = checked.match(/^\S+(?=: OK$)/gm).map((name) => `${DOWNLOADS}/${name}`);
  assert.deepEqual(files.sort(), [ZIP, ARCHIVE, SOURCE, debian("crowdsnake"), debian("crowdsnake-server")].sort());
});

it("has the licences of all that each file contains", async (t) => {
  assertHasLicences(await output(t, "unzip", ["-Z1", ZIP]), [...IN_STATIC, "mingw-w64"]);
  assertHasLicences(await output(t, "tar", ["-tf", ARCHIVE]), [...IN_STATIC, "glibc", "LGPL-2.1"]);
  assertHasLicences(await output(t, "dpkg-deb", ["--contents", debian("crowdsnake")]), [...IN_ALL, "inter"]);
  assertHasLicences(await output(t, "dpkg-deb", ["--contents", debian("crowdsnake-server")]), IN_ALL);
});

it("has the source of the programs and of the glibc in them", async (t) => {
  const listing = await output(t, "tar", ["-tf", SOURCE]);
  assert.match(listing, /\/CMakePresets\.json\n/);
  assert.match(listing, /\/glibc-source\/glibc_[\d.]+\.orig\.tar/);
});

it("has Windows programs that need no DLL but those of Windows", async (t) => {
  const ofWindows = /^(advapi32|bcrypt|crypt32|iphlpapi|kernel32|msvcrt|mswsock|ole32|shell32|user32|winmm|ws2_32)$/i;
  const folder = tempFolder(t);
  await output(t, "unzip", ["-q", ZIP, "*.exe", "-d", folder]);
  assert.equal(fs.readdirSync(folder).length, 3);
  for (const name of fs.readdirSync(folder)) {
    const headers = await output(t, "x86_64-w64-mingw32-objdump", ["-p", `${folder}/${name}`]);
    for (const dll of headers.match(/(?<=DLL Name: )\S+(?=\.dll)/gi)) assert.match(dll, ofWindows);
  }
});
