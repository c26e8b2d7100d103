#include "display/window/sounds.hpp"

#include <algorithm>
#include <numbers>

namespace crowdsnake::display {
namespace {

constexpr unsigned sample_rate = 22050;

std::vector<sf::Int16> tune(std::initializer_list<double> hertz, double note_seconds) {
  const int note_samples = static_cast<int>(note_seconds * sample_rate);
  std::vector<sf::Int16> samples;
  for (const double pitch : hertz) {
    for (int index = 0; index < note_samples; ++index) {
      const double phase = 2 * std::numbers::pi * pitch * index / sample_rate;
      // A note that starts or stops at full volume clicks.
      const double volume = std::min(index / 60.0, 1.0) * (1 - static_cast<double>(index) / note_samples);
      samples.push_back(static_cast<sf::Int16>(9000 * volume * (std::sin(phase) + 0.3 * std::sin(3 * phase))));
    }
  }
  return samples;
}

}  // namespace

Sounds::Sounds() {
  const auto load = [this](Happening::Kind kind, const std::vector<sf::Int16>& samples) {
    Voice& voice = voices_[static_cast<std::size_t>(kind)];
    if (voice.buffer.loadFromSamples(samples.data(), samples.size(), 1, sample_rate))
      voice.sound.setBuffer(voice.buffer);
  };
  load(Happening::Kind::ate, tune({659, 988}, 0.07));
  load(Happening::Kind::bit, tune({196, 147, 110}, 0.07));
  load(Happening::Kind::counted, tune({440}, 0.09));
  load(Happening::Kind::began, tune({880}, 0.3));
  load(Happening::Kind::ended, tune({523, 659, 784, 1047}, 0.13));
}

void Sounds::play(const Happening& happening) {
  sf::Sound& sound = voices_[static_cast<std::size_t>(happening.kind)].sound;
  // The hall can hear which team has eaten.
  sound.setPitch(happening.team == 0 ? 1.0F : 0.75F);
  sound.play();
}

}  // namespace crowdsnake::display
