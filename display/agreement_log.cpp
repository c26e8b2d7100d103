#include "display/agreement_log.hpp"

#include <utility>

namespace crowdsnake::display {

void AgreementLog::add(const Tally& tally) {
  for (int team = 0; team < max_teams; ++team) sum_[team] += length(pull_of(tally.teams[team])) / ticks_per_sample_;
  if (++ticks_ < ticks_per_sample_) return;
  ticks_ = 0;
  samples_.push_back(std::exchange(sum_, {}));
  if (samples_.size() < most_samples) return;

  for (std::size_t index = 0; index < most_samples / 2; ++index) {
    for (int team = 0; team < max_teams; ++team) {
      samples_[index][team] = (samples_[2 * index][team] + samples_[2 * index + 1][team]) / 2;
    }
  }
  samples_.resize(most_samples / 2);
  ticks_per_sample_ *= 2;
}

double AgreementLog::mean(int team) const {
  double mean = 0;
  for (const Sample& sample : samples_) mean += sample[team] / static_cast<double>(samples_.size());
  return mean;
}

}  // namespace crowdsnake::display
