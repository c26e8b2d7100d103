#include "display/clicker.hpp"

namespace crowdsnake::display {

void Clicker::note(Action action) {
  if (action == Action::forward || action == Action::back || action == Action::blank || action == Action::present) {
    is_seen_ = true;
  }
}

Clicker::Meaning Clicker::meaning_of(const Input::Change& change, bool in_match) {
  if (change.down && change.device == device::wasd) arrows_vote_ = true;
  if (arrows_vote_ || !change.down || change.device != device::arrows) return Meaning::vote;

  const bool forward = change.buttons.has(Button::right) || change.buttons.has(Button::down);
  if (forward && !pair_.any()) {
    if (!in_match && !is_seen_) return Meaning::vote;
    const Buttons back = change.buttons.has(Button::right) ? Button::left : Button::up;
    pair_ = change.buttons | back;
    is_seen_ = true;
  }
  if (change.buttons.without(pair_).any()) {
    arrows_vote_ = true;
    return Meaning::vote;
  }
  return forward ? Meaning::next : Meaning::nothing;
}

}  // namespace crowdsnake::display
