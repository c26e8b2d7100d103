#include "display/window/sounds.hpp"

#include <algorithm>
#include <numbers>

namespace crowdsnake::display {
namespace {

constexpr unsigned sample_rate = 22050;

// The hall can hear which team has eaten. They are notes of one pentatonic scale, so any two sound well together.
constexpr auto team_pitches = std::to_array({1.0F, 0.75F, 1.25F, 0.625F, 1.5F, 0.5F, 1.125F, 0.833F});
static_assert(team_pitches.size() == max_teams);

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
  const auto load = [this](Event::Kind kind, const std::vector<sf::Int16>& samples) {
    Voice& voice = voices_[static_cast<std::size_t>(kind)];
    if (voice.buffer.loadFromSamples(samples.data(), samples.size(), 1, sample_rate))
      voice.sound.setBuffer(voice.buffer);
  };
  load(Event::Kind::ate, tune({659, 988}, 0.07));
  load(Event::Kind::bit, tune({196, 147, 110}, 0.07));
  load(Event::Kind::counted, tune({440}, 0.09));
  load(Event::Kind::began, tune({880}, 0.3));
  load(Event::Kind::ended, tune({523, 659, 784, 1047}, 0.13));
  load(Event::Kind::gold, tune({1319, 1568, 1976, 2637}, 0.06));
  load(Event::Kind::cut, tune({1760, 587, 294, 147}, 0.05));
  load(Event::Kind::dashed, tune({262, 330, 392, 523, 659, 784}, 0.035));
  load(Event::Kind::crashed, tune({131, 98}, 0.12));
  load(Event::Kind::star, tune({784, 1047, 1319, 1568, 2093}, 0.1));
}

void Sounds::play(const Event& event) {
  sf::Sound& sound = voices_[static_cast<std::size_t>(event.kind)].sound;
  sound.setPitch(team_pitches[event.team.value_or(0)]);
  sound.play();
}

}  // namespace crowdsnake::display
