#include "bots/arena/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace crowdsnake::bots {
namespace {

using Column = std::vector<double>;
using Matrix = std::vector<Column>;

// Strengths are natural logarithms of odds.
constexpr double points_per_strength = 400 / std::numbers::ln10;
constexpr double mean_rating = 1500;
constexpr double prior_deviation = 1000 / points_per_strength;
constexpr double prior_precision = 1 / (prior_deviation * prior_deviation);
constexpr double deviations_for_95_percent = 1.96;

double inner(const Column& a, const Column& b) { return std::inner_product(a.begin(), a.end(), b.begin(), 0.0); }

// By Gauss and Jordan, in place. A positive definite matrix needs no search for pivots.
Matrix inverse_of(Matrix matrix) {
  for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    const double divisor = matrix[pivot][pivot];
    matrix[pivot][pivot] = 1;
    for (double& cell : matrix[pivot]) cell /= divisor;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot];
      matrix[row][pivot] = 0;
      for (std::size_t column = 0; column < matrix.size(); ++column)
        matrix[row][column] -= factor * matrix[pivot][column];
    }
  }
  return matrix;
}

// Of the posterior's logarithm: its gradient, and its negated second derivatives.
struct Slopes {
  Column gradient;
  Matrix precision;
};

Slopes slopes_at(const Column& strengths, const WinTable& wins) {
  const std::size_t bots = strengths.size();
  Slopes slopes{Column(bots), Matrix(bots, Column(bots))};
  for (std::size_t bot = 0; bot < bots; ++bot) {
    slopes.gradient[bot] = -prior_precision * strengths[bot];
    slopes.precision[bot][bot] = prior_precision;
    for (std::size_t rival = 0; rival < bots; ++rival) {
      if (rival == bot) continue;
      const double games = wins[bot][rival] + wins[rival][bot];
      const double chance = 1 / (1 + std::exp(strengths[rival] - strengths[bot]));
      const double information = games * chance * (1 - chance);
      slopes.gradient[bot] += wins[bot][rival] - games * chance;
      slopes.precision[bot][bot] += information;
      slopes.precision[bot][rival] = -information;
    }
  }
  return slopes;
}

// By Newton's method. Its steps are kept short, since a long one can overshoot where the curve is flat.
Column likeliest_strengths(const WinTable& wins) {
  constexpr int most_steps = 200;
  constexpr double close_enough = 1e-7;
  Column strengths(wins.size());
  for (int steps = 0; steps < most_steps; ++steps) {
    const Slopes slopes = slopes_at(strengths, wins);
    Column step;
    double longest = 0;
    for (const Column& row : inverse_of(slopes.precision)) {
      step.push_back(inner(row, slopes.gradient));
      longest = std::max(longest, std::abs(step.back()));
    }
    for (std::size_t bot = 0; bot < step.size(); ++bot) strengths[bot] += step[bot] / std::max(2 * longest, 1.0);
    if (longest < close_enough) break;
  }
  return strengths;
}

// In a plain mean, the vague rating of a bot that loses everything would blur all the others.
Column weights_in_mean(const Matrix& precision) {
  Column weights(precision.size());
  for (std::size_t bot = 0; bot < weights.size(); ++bot) weights[bot] = precision[bot][bot];
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight /= total;
  return weights;
}

double chance_above_zero(double mean, double variance) {
  return variance > 0 ? std::erfc(-mean / std::sqrt(2 * variance)) / 2 : 0.5;
}

}  // namespace

std::vector<Rating> rate(const WinTable& wins) {
  const Column strengths = likeliest_strengths(wins);
  const Matrix precision = slopes_at(strengths, wins).precision;
  const Matrix covariance = inverse_of(precision);
  const Column weights = weights_in_mean(precision);
  Column covariance_with_mean;
  for (const Column& row : covariance) covariance_with_mean.push_back(inner(row, weights));
  const double mean = inner(weights, strengths);
  const double variance_of_mean = inner(weights, covariance_with_mean);

  std::vector<Rating> ratings(wins.size());
  for (std::size_t bot = 0; bot < ratings.size(); ++bot) {
    const double variance = covariance[bot][bot] - 2 * covariance_with_mean[bot] + variance_of_mean;
    ratings[bot].value = mean_rating + points_per_strength * (strengths[bot] - mean);
    ratings[bot].margin = points_per_strength * deviations_for_95_percent * std::sqrt(std::max(variance, 0.0));
    for (std::size_t rival = 0; rival < ratings.size(); ++rival) {
      const double variance_of_lead = covariance[bot][bot] - 2 * covariance[bot][rival] + covariance[rival][rival];
      ratings[bot].stronger.push_back(chance_above_zero(strengths[bot] - strengths[rival], variance_of_lead));
    }
  }
  return ratings;
}

}  // namespace crowdsnake::bots
