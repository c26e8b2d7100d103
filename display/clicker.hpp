#pragma once

#include "display/input.hpp"

namespace crowdsnake::display {

// Tells a presenter's clicker from a keyboard. Some clickers send arrows: Right and Left, or Down and Up. None sends
// both pairs or WASD, and nobody starts with the back button.
class Clicker {
 public:
  enum class Meaning : std::uint8_t { vote, next, nothing };

  void note(Action action);

  // In free play a first Right or Down is most likely someone trying the snake out, unless a clicker has been seen.
  Meaning meaning_of(const Input::Change& change, bool in_match);

  bool is_seen() const { return is_seen_; }

 private:
  bool is_seen_ = false;
  bool arrows_vote_ = false;
  Buttons pair_;  // the two arrows that the clicker sends, once it has sent one
};

}  // namespace crowdsnake::display
