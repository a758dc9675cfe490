#include "ui/feel/synthesiser.h"

#include <cmath>
#include <numbers>

namespace blindplug {
namespace {

using Stereo = Synthesiser::Stereo;

// The greatest amplitudes. Only one face, one edge and one note is asked for at a time.
constexpr float kHumLevel = 0.07F;
constexpr float kFaceLevel = 0.07F;
constexpr float kEdgeLevel = 0.18F;
constexpr float kHissLevel = 0.2F;
constexpr float kTapLevel = 0.29F;
constexpr float kNoteLevel = 0.18F;
static_assert(kHumLevel + kFaceLevel + kEdgeLevel + kHissLevel + kTapLevel + kNoteLevel < 1);

constexpr float kGlide = 1 / (0.003F * Synthesiser::kRate);  // a time constant of 3 ms
constexpr float kInaudible = 1e-5F;                          // below this a level becomes exactly 0
constexpr int kFramesPerNote = Synthesiser::kRate / 8;

std::span<const int> melodyOf(Chime chime) {
  static constexpr std::array kRising{0, 2};
  static constexpr std::array kFalling{2, 0};
  static constexpr std::array kFanfare{0, 1, 2, 3};
  if (chime == Chime::Connected) return kFanfare;
  return chime == Chime::Start ? kRising : kFalling;
}

Stereo inBothEars(float level) {
  return {level, level};
}

/// In the ear on the blocked side, or else shared between both with the same power.
Stereo towards(std::uint8_t blocked, float level) {
  if ((blocked & Sides::kLeft) != 0) return {level, 0};
  if ((blocked & Sides::kRight) != 0) return {0, level};
  return inBothEars(level / std::numbers::sqrt2_v<float>);
}

float glide(float& goal, float& level, float decay) {
  level += kGlide * (goal - level);
  goal = goal < kInaudible ? 0 : goal * decay;
  if (goal == 0 && level < kInaudible) level = 0;
  return level;
}

}  // namespace

void Synthesiser::Fader::mix(float signal, float decay, Stereo& sum) {
  sum.left += signal * glide(goal.left, level.left, decay);
  sum.right += signal * glide(goal.right, level.right, decay);
}

void Synthesiser::Voice::mix(Stereo& sum) {
  if (fader.goal.left + fader.goal.right + fader.level.left + fader.level.right == 0) return;
  phase += pitch / kRate;
  if (phase >= 1) phase -= 1;
  const float decay = ringing > 0 ? 1 - 1 / (ringing * kRate) : 1;
  fader.mix(std::sin(static_cast<float>(2 * std::numbers::pi * phase)), decay, sum);
}

void Synthesiser::feel(const Sensation& sensation) {
  asked_.reading = sensation.reading;
  asked_.pressure = sensation.pressure;
  asked_.sliding = sensation.sliding;
  if (sensation.tap > 0) asked_.tap = sensation.tap;
}

void Synthesiser::render(std::span<Stereo> frames) {
  takeRequests();
  for (Stereo& frame : frames) {
    frame = {};
    playMelody();
    for (Voice* voice : {&hum_, &behind_, &ahead_, &below_, &beside_, &above_, &tap_}) voice->mix(frame);
    for (Voice& note : notes_) note.mix(frame);
    hiss_.mix(nextHiss(), 1, frame);
  }
}

void Synthesiser::takeRequests() {
  gain_ = asked_.gain;
  const ContactReading reading = asked_.reading;
  const auto blocks = [&](std::uint8_t side) { return (reading.blocked & side) != 0; };
  const float pressure = gain_ * asked_.pressure;
  hum_.fader.goal = inBothEars(kHumLevel * pressure);
  for (Voice* voice : {&behind_, &ahead_, &below_, &beside_, &above_}) voice->fader.goal = {};
  if (blocks(Sides::kAhead | Sides::kBehind))
    (reading.pressing() ? ahead_ : behind_).fader.goal = inBothEars(kFaceLevel * pressure);
  if (reading.atEdge()) {
    Voice& edge = blocks(Sides::kTop) ? above_ : blocks(Sides::kBottom) ? below_ : beside_;
    edge.fader.goal = towards(reading.blocked, kEdgeLevel * pressure);
  }
  hiss_.goal = inBothEars(kHissLevel * gain_ * asked_.sliding);
  if (const float tap = asked_.tap.exchange(0); tap > 0)
    tap_.fader.goal = towards(reading.blocked, kTapLevel * gain_ * tap);
  if (const Chime chime = asked_.chime.exchange(Chime::None); chime != Chime::None) {
    melody_ = melodyOf(chime);
    frames_to_note_ = 0;
  }
}

void Synthesiser::playMelody() {
  if (melody_.empty() || frames_to_note_-- > 0) return;
  for (Voice& note : notes_) note.fader.goal = {};
  notes_[melody_.front()].fader.goal = inBothEars(kNoteLevel * gain_);
  melody_ = melody_.subspan(1);
  frames_to_note_ = kFramesPerNote;
}

/// Noise within ±1, mostly between 2 and 5 kHz, above all the tones.
float Synthesiser::nextHiss() {
  const float white = std::uniform_real_distribution<float>(-0.5F, 0.5F)(noise_);
  bright_noise_ += 0.48F * (white - bright_noise_);
  dull_noise_ += 0.23F * (bright_noise_ - dull_noise_);
  return bright_noise_ - dull_noise_;
}

}  // namespace blindplug
