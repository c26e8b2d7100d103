#include "shared/match/agreement_log.hpp"

namespace crowdsnake {
namespace {

int percent(double share) { return static_cast<int>(std::lround(share * 100)); }

}  // namespace

void AgreementLog::add(const Tally& tally) {
  for (int team = 0; team < tally.team_count; ++team) {
    sum_[team] += length(pull_of(tally.teams[team])) / ticks_per_sample_;
  }
  ++ticks_;
  if (ticks_ < ticks_per_sample_) return;

  samples_.push_back(sum_);
  sum_ = {};
  ticks_ = 0;
  if (samples_.size() == most_samples) halve_samples();
}

std::vector<Summary::Agreement> AgreementLog::by_team(int teams) const {
  std::vector<Summary::Agreement> agreement(teams);
  for (int team = 0; team < teams; ++team) {
    double mean = 0;
    for (const Sample& sample : samples_) {
      mean += sample[team] / static_cast<double>(samples_.size());
      agreement[team].samples.push_back(percent(sample[team]));
    }
    agreement[team].mean = percent(mean);
  }
  return agreement;
}

void AgreementLog::halve_samples() {
  for (std::size_t index = 0; index < most_samples / 2; ++index) {
    for (int team = 0; team < max_teams; ++team) {
      samples_[index][team] = (samples_[2 * index][team] + samples_[2 * index + 1][team]) / 2;
    }
  }
  samples_.resize(most_samples / 2);
  ticks_per_sample_ *= 2;
}

}  // namespace crowdsnake
