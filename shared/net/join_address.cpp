#include "shared/net/join_address.hpp"

#include <algorithm>

#include "shared/net/address.hpp"

namespace crowdsnake {

void JoinAddress::update(const RoomInfo& room) {
  choices_.clear();
  // An address that the display reached from afar serves phones too. Its own loopback does not.
  const bool same_machine = scope_of(connected_.hostname) == Scope::loopback;
  if (const auto url = try_room_url(room.public_url.value_or(""))) {
    choices_.push_back(url->text());
  } else if (same_machine) {
    for (const std::string& text : room.local_urls) {
      const auto local = try_room_url(text);
      if (local && scope_of(local->hostname) != Scope::loopback) choices_.push_back(local->text());
    }
  }
  offline_ = choices_.empty() && same_machine && room.local_urls.empty();
  if (choices_.empty()) choices_.push_back(connected_.text());

  const auto chosen = std::ranges::find(choices_, chosen_.value_or(""));
  index_ = chosen == choices_.end() ? 0 : chosen - choices_.begin();
}

void JoinAddress::choose_next() {
  index_ = (index_ + 1) % choices_.size();
  chosen_ = url();
}

std::string team_url(const std::string& join_url, int team) { return join_url + "?team=" + std::to_string(team); }

std::string make_room_code(Random& random) {
  constexpr std::string_view digits = "2679";
  constexpr std::string_view symbols = "2679CDFHJKMNPQRTVWX";
  constexpr int shortest_word = 3;
  for (;;) {
    std::string code;
    int letters_in_a_row = 0;
    while (code.size() < room_code_length && letters_in_a_row < shortest_word) {
      code += symbols[random.below(symbols.size())];
      letters_in_a_row = digits.contains(code.back()) ? 0 : letters_in_a_row + 1;
    }
    if (letters_in_a_row < shortest_word) return code;
  }
}

}  // namespace crowdsnake
