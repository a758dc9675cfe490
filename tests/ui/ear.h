#pragma once

// Measures of sound that know only what docs/feel.md says, and nothing of how it is made.

#include <complex>
#include <numbers>

#include "ui/feel/synthesiser.h"

namespace blindplug {

using Sound = std::vector<Synthesiser::Stereo>;
using SoundView = std::span<const Synthesiser::Stereo>;

/// 40 ms. Under a Hann window of this length, tones 50 Hz apart do not leak into each other.
inline constexpr std::size_t kEarFrames = Synthesiser::kRate / 25;

/// The amplitude of that pitch [Hz] in the left and the right channel.
inline Vec2 amplitudeAt(SoundView sound, double pitch) {
  const auto count = static_cast<double>(sound.size());
  const std::complex<double> tone_step = std::polar(1.0, 2 * std::numbers::pi * pitch / Synthesiser::kRate);
  const std::complex<double> window_step = std::polar(1.0, 2 * std::numbers::pi / count);
  std::complex<double> tone = 1;
  std::complex<double> window = 1;
  std::complex<double> left;
  std::complex<double> right;
  for (const Synthesiser::Stereo& frame : sound) {
    left += tone * ((1 - window.real()) * frame.left);
    right += tone * ((1 - window.real()) * frame.right);
    tone *= tone_step;
    window *= window_step;
  }
  return Vec2(std::abs(left), std::abs(right)) * 2 / count;
}

/// The reading that the last 40 ms tell of. Only ratios count, so the volume does not matter.
inline ContactReading readingHeardIn(SoundView sound) {
  sound = sound.last(kEarFrames);
  const double hum = amplitudeAt(sound, 200).norm();
  ContactReading reading{hum > 0.004, 0};
  if (!reading.touching) return reading;
  if (amplitudeAt(sound, 300).norm() > hum / 2) reading.blocked |= Sides::kAhead;
  if (amplitudeAt(sound, 250).norm() > hum / 2) reading.blocked |= Sides::kBehind;
  for (const auto& [pitch, side] :
       {std::pair<double, std::uint8_t>{400, Sides::kBottom}, {600, 0}, {900, Sides::kTop}}) {
    const Vec2 ears = amplitudeAt(sound, pitch);
    if (ears.norm() < hum) continue;
    reading.blocked |= side;
    if (ears[0] > 2 * ears[1]) reading.blocked |= Sides::kLeft;
    if (ears[1] > 2 * ears[0]) reading.blocked |= Sides::kRight;
  }
  return reading;
}

}  // namespace blindplug
