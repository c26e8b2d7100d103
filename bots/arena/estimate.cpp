#include "bots/arena/estimate.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <numeric>

namespace crowdsnake::bots {

Estimate estimate_mean(const std::vector<double>& samples) {
  if (samples.empty()) return {};
  const auto count = static_cast<double>(samples.size());
  const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / count;
  if (samples.size() < 2) return {mean};
  double squares = 0;
  for (const double sample : samples) squares += (sample - mean) * (sample - mean);
  const double margin = quantile(boost::math::students_t{count - 1}, 0.975) * std::sqrt(squares / (count - 1) / count);
  return {mean, std::pair{mean - margin, mean + margin}};
}

}  // namespace crowdsnake::bots
