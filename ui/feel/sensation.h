#pragma once

#include "core/sensing/contact.h"

namespace blindplug {

/// What sound and rumble tell of a contact. Strengths run from 0 to 1, and in free air all are 0.
struct Sensation {
  ContactReading reading;
  float pressure = 0;
  float sliding = 0;
  float tap = 0;  ///< only at the moment when the plug meets something
};

/// Marks a moment of the search itself.
enum class Chime : std::uint8_t { None, Start, End, Connected };

}  // namespace blindplug
