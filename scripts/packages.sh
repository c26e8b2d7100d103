# shellcheck shell=bash
# What the scripts install, by Debian's and Ubuntu's names. Sourced, with the checkout as the working folder.
# An entry `PACKAGE:COMMAND` is also met by that command, wherever it came from.

# shellcheck disable=SC2034
{
  play_packages=(ninja-build:ninja pkg-config:pkg-config libssl-dev nlohmann-json3-dev
    libsimdjson-dev libfmt-dev libcli11-dev libqrcodegencpp-dev libsfml-dev libx11-dev libdbus-1-dev
    libncurses-dev libtomlplusplus-dev libicu-dev fonts-inter)
  bench_packages=(libgtest-dev librapidcheck-dev libbenchmark-dev libnats-dev nats-server:nats-server
    xvfb:Xvfb xauth:xauth xdotool:xdotool libgl1-mesa-dri imagemagick chromium:chromium)
  clang_packages=(clang-22:clang++-22 libclang-rt-22-dev)
  test_packages=("${clang_packages[@]}" zbar-tools:zbarimg x11-utils:xprop xprintidle:xprintidle openbox:openbox
    x11-xkb-utils:setxkbmap dbus-daemon:dbus-daemon dbus-bin:dbus-monitor tmux:tmux nginx caddy:caddy ngircd
    openssl:openssl curl:curl python3-websockets help2man:help2man dpkg-dev:dpkg-shlibdeps file:file git:git
    desktop-file-utils:desktop-file-validate fonts-noto-cjk fonts-noto-core mypy)
  full_test_packages=(firefox-esr:firefox-esr webkit2gtk-driver:WebKitWebDriver)
  release_packages=(dpkg-dev:dpkg-source patch:patch xz-utils:xz git:git)
  windows_packages=(g++-mingw-w64-x86-64-posix make:make perl:perl zip:zip)
  wine_packages=(wine wine64)
  download_test_packages=(chromium:chromium zbar-tools:zbarimg openssl:openssl tmux:tmux unzip:unzip
    libnats-dev nats-server:nats-server)
  lint_packages=(clang-format-22:clang-format-22 clang-tidy-22:clang-tidy-22 shellcheck:shellcheck flake8 mypy)
}

fail() {
  echo "$*" >&2
  exit 1
}

as_root() {
  if ((EUID == 0)); then
    "$@"
    return
  fi
  command -v sudo >/dev/null || fail "Ask an administrator to install those, since there is no sudo here."
  sudo "$@"
}

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

list_for_other_systems() {
  echo "This system has no apt, so nothing is installed for you. Crowdsnake needs GCC 16 or clang 22, CMake 4.4, and:"
  echo "  Fedora (untested): gcc-c++ cmake ninja-build pkgconf boost-devel openssl-devel json-devel fmt-devel"
  echo "    simdjson-devel cli11-devel libqrcodegencpp-devel SFML-devel (2.5 or 2.6) libX11-devel dbus-devel ncurses-devel"
  echo "    tomlplusplus-devel libicu-devel rsms-inter-fonts"
  echo "  Homebrew (untested): cmake ninja pkgconf boost openssl nlohmann-json fmt cli11 ncurses simdjson tomlplusplus,"
  echo '    qrcodegen from its source, and icu4c in CMAKE_PREFIX_PATH'
}

# Any Boost from 1.81 on is kept. Debian 12's own default is too old.
missing_boost() {
  local installed version
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' 'libboost1.*-dev' 2>/dev/null |
    sed -n 's/^installed libboost1\.\([0-9]*\)-dev$/\1/p' | head -n 1) || true
  if [[ -n $installed ]] && ((installed < 81)); then
    fail "Crowdsnake needs Boost 1.81 or newer, which cannot be installed beside libboost1.$installed-dev." \
      "No package is removed for you: remove that one and try again."
  fi
  version=${installed:-$(apt-cache pkgnames libboost-url1. | sed -n 's/^libboost-url1\.\([0-9]*\)-dev$/\1/p' | sort -n | head -n 1)}
  for package in "libboost1.${version:-81}-dev" "libboost-url1.${version:-81}-dev"; do
    is_installed "$package" || echo "$package"
  done
}

missing_packages() {
  missing_boost
  for entry in "$@"; do
    if [[ $entry == *:* ]] && command -v "${entry#*:}" >/dev/null; then continue; fi
    is_installed "${entry%:*}" || echo "${entry%:*}"
  done
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    [[ -d build/release/bin ]] || list_for_other_systems >&2
    return
  fi
  local missing
  missing=$(missing_packages "$@") || exit 1
  [[ -n $missing ]] || return 0
  echo "Installing: ${missing//$'\n'/ }" >&2
  as_root apt-get update -qq >&2
  # Which Boost there is shows only now, on a new machine.
  missing=$(missing_packages "$@") || exit 1
  # shellcheck disable=SC2086
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-remove --no-install-recommends $missing >&2 </dev/null
  # Debian starts these on every interface, now and at each boot. The tests start their own, on loopback.
  [[ -d /run/systemd/system ]] || return 0
  for service in nginx caddy ngircd nats-server; do
    if grep -qx "$service" <<<"$missing"; then as_root systemctl disable --now --quiet "$service"; fi
  done
}

# require NAME VERSION COMMAND: for the tools of which Debian 12 has only older versions.
require() {
  local found
  found=$("$3" --version 2>/dev/null | grep -m 1 -oE '[0-9]+(\.[0-9]+)+' | tail -n 1) ||
    fail "Crowdsnake needs $1 $2 or newer, and there is no $3 on PATH. See docs/contributing.md."
  printf '%s\n' "$2" "$found" | sort -VC ||
    fail "Crowdsnake needs $1 $2 or newer, and the $3 on PATH is $found. See docs/contributing.md."
}

# Quiet when there is nothing to do. Standard output is left to the program.
build() {
  require CMake 4.4 cmake
  local output
  output=$(cmake --preset "$1" 2>&1) || fail "$output"
  cmake --build --preset "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" "${@:2}" | sed -u '/^ninja: no work to do/d; /Re-checking globbed/d' >&2
}

install_node_modules() {
  require Node.js 26 node
  [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] || npm ci --prefix "$1" --no-audit --no-fund >&2
}
