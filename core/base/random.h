#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <random>
#include <span>

namespace blindplug {

using Seed = std::uint64_t;

/// Each user of randomness has its own stream, so that one drawing more leaves the others unchanged.
enum class Stream : std::uint32_t {
  Start,
  Noise,
  Filter,
  Agent,
  Learning,
  Demonstration,
  Trial,
  Emulator,
  Exploration,
  Study,
  Practice
};

class Random {
 public:
  Random(Seed seed, Stream stream, std::uint32_t index = 0) {
    std::seed_seq words{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32U),
                        static_cast<std::uint32_t>(stream), index};
    engine_.seed(words);
  }

  /// A seed for a piece of work of its own. It has 53 bits, so that any JSON reader keeps it whole.
  Seed seed() { return engine_() >> 11U; }

  double uniform(double low = 0, double high = 1) {
    return std::uniform_real_distribution(low, high)(engine_);
  }
  double normal() { return normal_(engine_); }
  Eigen::Vector3d normal3() { return {normal(), normal(), normal()}; }

  /// One of the `count` numbers from 0, each as likely.
  std::size_t below(std::size_t count) {
    return std::uniform_int_distribution<std::size_t>(0, count - 1)(engine_);
  }

  template <typename Items>
  void shuffle(Items& items) {
    std::ranges::shuffle(items, engine_);
  }

  /// An index drawn in proportion to `weights`, of which at least one is positive.
  std::size_t pick(std::span<const double> weights) {
    return std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(engine_);
  }

 private:
  std::mt19937_64 engine_;
  std::normal_distribution<double> normal_;
};

/// One step of an Ornstein–Uhlenbeck process that strays by `spread`. `step` is in units of the time in which
/// it forgets.
inline Eigen::Vector3d wander(const Eigen::Vector3d& value, double spread, double step, Random& random) {
  const double kept = std::exp(-step);
  return kept * value + std::sqrt(1 - kept * kept) * spread * random.normal3();
}

/// For a search that nobody may be able to foresee.
inline Seed freshSeed() {
  std::random_device device;
  return Random(device(), Stream::Demonstration, device()).seed();
}

}  // namespace blindplug
