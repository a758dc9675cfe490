#pragma once

#include "core/base/json_reader.h"
#include "core/episode/episode.h"

namespace blindplug {

enum class Source { Synthetic, Teleop };

template <>
inline constexpr auto kNames<Source> = std::to_array<Named<Source>>({{Source::Synthetic, "synthetic"},
                                                                     {Source::Teleop, "teleop"}});

/// What a person was shown while demonstrating.
enum class Sight {
  Blindfold,  ///< only what a hand would feel
  Belief,     ///< also the scene and the belief, but not the plug
  OpenEyes,   ///< everything
};

template <>
inline constexpr auto kNames<Sight> = std::to_array<Named<Sight>>({{Sight::Blindfold, "blindfold"},
                                                                   {Sight::Belief, "belief"},
                                                                   {Sight::OpenEyes, "open-eyes"}});

/// All that is known of a demonstration apart from its samples.
struct Demonstration {
  std::string id;  ///< the name of its files; it begins with the date and time, in UTC
  std::string teacher;
  Source source = Source::Synthetic;
  Sight sight = Sight::Blindfold;
  Trial trial;
  std::optional<Outcome> outcome;  ///< none while it is recorded, or if the recording was interrupted
  bool excluded = false;
};

Demonstration readDemonstration(const JsonReader& json, std::string id);
Json toJson(const Demonstration& demonstration);

}  // namespace blindplug
