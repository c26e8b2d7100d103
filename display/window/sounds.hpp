#pragma once

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include "display/scene.hpp"

namespace crowdsnake::display {

// A few notes for each event, made at the start. Without an audio device it is silent.
class Sounds {
 public:
  Sounds();

  void play(const Event& event);

 private:
  struct Voice {
    sf::SoundBuffer buffer;
    sf::Sound sound;
  };

  std::array<Voice, names_of(Event::Kind{}).size()> voices_;  // by the event's kind
};

}  // namespace crowdsnake::display
