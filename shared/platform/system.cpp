#include "shared/platform/system.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <pwd.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace crowdsnake::server {
namespace fs = std::filesystem;

namespace {

std::string text_of(const sockaddr& address, int family) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  const void* bytes = &reinterpret_cast<const sockaddr_in&>(address).sin_addr;
  if (family == AF_INET6) bytes = &reinterpret_cast<const sockaddr_in6&>(address).sin6_addr;
  inet_ntop(family, bytes, text.data(), text.size());
  return text.data();
}

}  // namespace

std::vector<Interface> list_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  std::vector<Interface> interfaces;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_netmask == nullptr || (entry->ifa_flags & IFF_RUNNING) == 0) continue;
    const int family = entry->ifa_addr->sa_family;
    if (family != AF_INET && family != AF_INET6) continue;
    interfaces.push_back({.name = entry->ifa_name,
                          .address = text_of(*entry->ifa_addr, family),
                          .point_to_point = (entry->ifa_flags & IFF_POINTOPOINT) != 0,
                          .mask = text_of(*entry->ifa_netmask, family)});
  }
  freeifaddrs(first);
  return interfaces;
}

fs::path home_folder() {
  const passwd* user = getpwuid(getuid());
  return user == nullptr ? "." : user->pw_dir;
}

void make_private_folder(const fs::path& path) {
  if (fs::exists(path)) return;
  if (path.has_parent_path()) make_private_folder(path.parent_path());
  if (fs::create_directory(path)) fs::permissions(path, fs::perms::owner_all);
}

void write_private_file(const fs::path& path, std::string_view text, Existing existing) {
  make_private_folder(path.parent_path());

  std::string draft = path.string() + ".XXXXXX";
  const int file = mkstemp(draft.data());
  if (file < 0) throw std::system_error(errno, std::generic_category());

  errno = ENOSPC;  // what a short write means
  bool done = write(file, text.data(), text.size()) == static_cast<ssize_t>(text.size());
  if (existing == Existing::keep) {
    done = done && fsync(file) == 0 && (link(draft.c_str(), path.c_str()) == 0 || errno == EEXIST);
  } else {
    done = done && rename(draft.c_str(), path.c_str()) == 0;
  }
  const int cause = errno;
  close(file);
  unlink(draft.c_str());
  if (!done) throw std::system_error(cause, std::generic_category());
}

FileLock::FileLock(const fs::path& path, Busy busy)
    : file_(open(path.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
  if (file_ < 0) throw std::system_error(errno, std::generic_category());
  int result = 0;
  do {
    result = flock(file_, busy == Busy::wait ? LOCK_EX : LOCK_EX | LOCK_NB);
  } while (result != 0 && errno == EINTR);
  held_ = result == 0;
  if (held_ || errno == EWOULDBLOCK) return;
  const int cause = errno;
  close(file_);
  throw std::system_error(cause, std::generic_category());
}

FileLock::~FileLock() { close(file_); }

}  // namespace crowdsnake::server
