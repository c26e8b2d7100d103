# shellcheck shell=bash
# Fetches from the Debian archive that this machine's apt uses, without changing the machine.
# Sourced after packages.sh, with the checkout as the working folder.

apt_folder=$PWD/build/libraries/apt

debian_source_lines() {
  # shellcheck disable=SC2016
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
    'Origin: Debian' 'Component: main' 'Identifier: Packages' | sort -u
}

# Few machines have deb-src lines, so this apt has lists of its own.
source_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$apt_folder/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o Dir::State::Lists="$apt_folder/lists" -o Dir::Cache="$apt_folder/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

# download_source PACKAGE[=VERSION] FOLDER: the source package's files, as Debian has them.
download_source() {
  mkdir -p "$apt_folder/lists/partial" "$apt_folder/cache" "$2"
  [[ -n $(debian_source_lines) ]] || as_root apt-get update -qq
  debian_source_lines >"$apt_folder/sources.list"
  [[ -s $apt_folder/sources.list ]] || fail "This needs Debian 12, and apt knows no Debian archive here."
  source_apt update
  (cd "$2" && source_apt source --download-only "$1")
}

# unpack_source PACKAGE FOLDER: with Debian's patches.
unpack_source() {
  local download=$2.download
  rm -rf "$2" "$download"
  download_source "$1" "$download" || fail "Cannot fetch the source of $1."
  dpkg-source --no-check --no-copy --extract "$download"/*.dsc "$2" >/dev/null
  rm -r "$download"
}

# unpack_packages FOLDER PACKAGE...: for packages that cannot be installed beside what the machine has.
unpack_packages() {
  local download=$1.download package
  rm -rf "$1" "$download"
  mkdir -p "$download"
  (cd "$download" && apt-get -qq -o APT::Sandbox::User="$(id -un)" download "${@:2}") ||
    fail "Cannot fetch ${*:2}. Try apt-get update."
  for package in "$download"/*.deb; do dpkg-deb --extract "$package" "$1"; done
  rm -r "$download"
}
