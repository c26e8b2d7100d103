#pragma once

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include "display/scene.hpp"

namespace crowdsnake::display {

// A few notes for each happening, made at the start. Without an audio device it is silent.
class Sounds {
 public:
  Sounds();

  void play(const Happening& happening);

 private:
  struct Voice {
    sf::SoundBuffer buffer;
    sf::Sound sound;
  };

  std::array<Voice, 5> voices_;  // by the happening's kind
};

}  // namespace crowdsnake::display
