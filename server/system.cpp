#include "server/system.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <pwd.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace crowdsnake::server {
namespace fs = std::filesystem;

std::vector<Interface> list_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  std::vector<Interface> interfaces;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    if ((entry->ifa_flags & IFF_RUNNING) == 0 || (entry->ifa_flags & IFF_LOOPBACK) != 0) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr, text.data(), text.size());
    interfaces.push_back({entry->ifa_name, text.data(), (entry->ifa_flags & IFF_POINTOPOINT) != 0});
  }
  freeifaddrs(first);
  return interfaces;
}

fs::path home_folder() {
  const passwd* user = getpwuid(getuid());
  return user == nullptr ? "." : user->pw_dir;
}

void write_private_file(const fs::path& path, std::string_view text, Existing existing) {
  if (fs::create_directories(path.parent_path())) fs::permissions(path.parent_path(), fs::perms::owner_all);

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

}  // namespace crowdsnake::server
