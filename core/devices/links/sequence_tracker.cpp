#include "core/devices/links/sequence_tracker.h"

#include <algorithm>

namespace blindplug {

Placing SequenceTracker::place(std::uint32_t number, double arrival) {
  if (!newest_) return beginAt(number, Placing::Kind::First);
  const std::int32_t step = stepsBetween(*newest_, number);
  if (step > largest_step_) return beginAt(number, Placing::Kind::Jumped);
  if (step > 0) {
    const auto steps = static_cast<std::size_t>(step);
    missing_ <<= steps;
    for (std::size_t age = 1; age < std::min(steps, kMemory); ++age) missing_.set(age);
    newest_ = number;
    stale_since_ = kNever;
    return {Placing::Kind::Next, static_cast<std::uint32_t>(step - 1)};
  }

  if (arrival - stale_since_ > kPatience && stepsBetween(last_stale_, number) > 0) {
    return beginAt(number, Placing::Kind::Rewound);
  }
  stale_since_ = std::min(stale_since_, arrival);
  last_stale_ = number;
  const std::size_t age = *newest_ - number;
  if (age >= kMemory || !missing_.test(age)) return {Placing::Kind::Repeated};
  missing_.reset(age);
  return {Placing::Kind::Late};
}

Placing SequenceTracker::beginAt(std::uint32_t number, Placing::Kind kind) {
  newest_ = number;
  missing_.reset();
  stale_since_ = kNever;
  return {kind};
}

}  // namespace blindplug
