#pragma once

#include <array>
#include <atomic>
#include <random>
#include <span>

#include "ui/feel/sensation.h"

namespace blindplug {

/// Contact as stereo sound; docs/feel.md lists the sounds. One thread may render while another calls the
/// rest. Nothing locks or allocates. Every level glides, so nothing clicks, and the levels sum to less than
/// full scale, so nothing clips.
class Synthesiser {
 public:
  static constexpr int kRate = 48'000;  ///< [frames/s]

  struct Stereo {
    float left = 0;
    float right = 0;
  };

  /// Sounds until the next one; its tap sounds once.
  void feel(const Sensation& sensation);
  /// Cuts short any earlier chime.
  void announce(Chime chime) { asked_.chime = chime; }
  /// The factor on the amplitude, from 0 to 1.
  void setGain(float gain) { asked_.gain = gain; }

  /// The next frames. How they are cut into blocks changes nothing.
  void render(std::span<Stereo> frames);

 private:
  /// A level in each ear that glides towards its goal.
  struct Fader {
    Stereo goal;
    Stereo level;

    /// Adds one frame of a signal within ±1 to `sum`. The goal then shrinks by the factor `decay`.
    void mix(float signal, float decay, Stereo& sum);
  };

  /// A sine.
  struct Voice {
    double pitch;       ///< [Hz]
    float ringing = 0;  ///< the time constant with which it dies away [s]; 0 if it is held
    double phase = 0;   ///< [turns]
    Fader fader = {};

    void mix(Stereo& sum);
  };

  void takeRequests();
  void playMelody();
  float nextHiss();

  struct {
    std::atomic<ContactReading> reading;
    std::atomic<float> pressure;
    std::atomic<float> sliding;
    std::atomic<float> tap;
    std::atomic<float> gain = 1;
    std::atomic<Chime> chime;
  } asked_;
  static_assert(std::atomic<ContactReading>::is_always_lock_free && std::atomic<float>::is_always_lock_free);

  float gain_ = 1;
  Voice hum_{200};
  Voice behind_{250};
  Voice ahead_{300};
  Voice below_{400};
  Voice beside_{600};
  Voice above_{900};
  Voice tap_{1400, 0.015F};
  std::array<Voice, 4> notes_{
      {{523.25, 0.12F}, {659.26, 0.12F}, {783.99, 0.12F}, {1046.5, 0.12F}}};  ///< C E G C
  std::span<const int> melody_;                                               ///< the notes still to come
  int frames_to_note_ = 0;
  Fader hiss_;
  std::minstd_rand noise_;
  float bright_noise_ = 0;
  float dull_noise_ = 0;
};

}  // namespace blindplug
