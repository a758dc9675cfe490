#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace blindplug {

/// A message that takes longer than this from measuring to arriving has missed its reading [s].
constexpr double kLongestDelay = 0.12;

enum class LinkState {
  Connecting,
  NoAnswer,
  NoFrames,    ///< it answers, but sends no stream that can be read
  NoSuchBody,  ///< Motive's frames lack the chosen body
  NotTracked,
  Playback,   ///< Motive is playing a take, which is not live motion
  NoScale,    ///< the box's counts per unit could not be read
  Saturated,  ///< within the last second
  Fault,      ///< the box reports one
  TooSlow,    ///< messages are further apart than a reading can bridge, or later than it waits
  Good,
};

/// How one device's stream is doing.
struct LinkHealth {
  LinkState state = LinkState::Connecting;
  std::string headline;  ///< the state in two or three words, such as "No answer"
  std::string advice;    ///< what to check, in a sentence or two; empty when all is well
  std::string device;    ///< what answered, such as "Motive 2.1, NatNet 3.0, multicast, Y up"

  // Over the last second or so.
  double rate = 0;              ///< messages that arrived [Hz]
  double loss = 0;              ///< the fraction that did not
  double usable = 0;            ///< the fraction of those that arrived which were tracked, or not saturated
  std::optional<double> delay;  ///< from measuring to arriving, as far as it can be known [s]

  // Since the rig was made.
  std::uint64_t received = 0;  ///< frames or records, not counting the rejected
  std::uint64_t lost = 0;
  std::uint64_t rejected = 0;  ///< malformed, repeated or too late
};

}  // namespace blindplug
