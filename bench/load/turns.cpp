#include "bench/load/turns.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace crowdsnake::bench {
namespace {

constexpr double burst_seconds = 0.3;

}  // namespace

Turns::Turns(int phones, double rate, Timing timing, Random& random) : rate_(rate), timing_(timing), random_(random) {
  if (phones == 0 || rate == 0) {
    next_time_ = std::numeric_limits<double>::infinity();
    return;
  }
  // The same each time, so that a metronome keeps its beat from the warm-up on.
  Random fixed{2};
  for (int phone = 0; phone < phones; ++phone) {
    moments_.push_back(fixed.uniform(0, timing == Timing::bursts ? burst_seconds : 1 / rate));
    phones_.push_back(phone);
  }
  std::ranges::sort(moments_);
  for (int place = 0; place < phones; ++place) std::swap(phones_[place], phones_[place + fixed.below(phones - place)]);
  schedule_next();
}

int Turns::take_phone() {
  const auto count = static_cast<int>(phones_.size());
  const auto place = static_cast<int>(taken_ % count);
  ++taken_;
  schedule_next();
  if (timing_ == Timing::poisson) return random_.below(count);
  if (timing_ != Timing::metronome) std::swap(phones_[place], phones_[place + random_.below(count - place)]);
  return phones_[place];
}

bool Turns::is_between_bursts(double time) const {
  return timing_ == Timing::bursts && std::fmod(time, 1 / rate_) > burst_seconds;
}

void Turns::schedule_next() {
  const std::int64_t count = std::ssize(phones_);
  if (timing_ == Timing::poisson) {
    next_time_ -= std::log(1 - random_.uniform()) / (rate_ * static_cast<double>(count));
    return;
  }
  const std::int64_t period = taken_ / count;
  next_time_ = static_cast<double>(period) / rate_ + moments_[taken_ % count];
}

}  // namespace crowdsnake::bench
