#include "shared/replay/team_names.hpp"

namespace crowdsnake {
namespace {

// Eight of them still leave room for a folder in the 260 characters of a path on Windows.
constexpr std::size_t longest_in_file_name = 16;

// ASCII letters and digits, with one hyphen in place of whatever stood between them.
std::string safe_form_of(std::string_view name) {
  std::string safe;
  for (const char byte : name) {
    if (safe.size() == longest_in_file_name) break;
    if ((byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9')) {
      safe += byte;
    } else if (!safe.empty() && !safe.ends_with('-')) {
      safe += '-';
    }
  }
  if (safe.ends_with('-')) safe.pop_back();
  return safe;
}

}  // namespace

bool is_fit_team_name(std::string_view name) {
  unsigned char before = 0;
  for (const unsigned char byte : name) {
    const bool is_high_control = before == 0xC2 && byte < 0xA0;
    if (byte < ' ' || byte == 0x7F || is_high_control) return false;
    before = byte;
  }
  return !name.empty() && name.size() <= longest_team_name;
}

std::string file_name_part(const std::vector<std::string>& names) {
  std::string part;
  for (std::size_t team = 0; team < names.size(); ++team) {
    const std::string safe = safe_form_of(names[team]);
    if (team > 0) part += "_vs_";
    part += safe.empty() ? "team" + std::to_string(team) : safe;
  }
  return part;
}

}  // namespace crowdsnake
