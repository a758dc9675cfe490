#pragma once

#include <variant>

#include "core/episode/episode.h"
#include "core/sensing/calibration.h"

namespace blindplug {

enum class Source { Synthetic, Teleop, Holder, Import };

template <>
inline constexpr auto kNames<Source> = std::to_array<Named<Source>>({{Source::Synthetic, "synthetic"},
                                                                     {Source::Teleop, "teleop"},
                                                                     {Source::Holder, "holder"},
                                                                     {Source::Import, "import"}});

/// The paper's two groups of participants, named after the socket that they begin with.
enum class Group { A, B };

template <>
inline constexpr auto kNames<Group> = std::to_array<Named<Group>>({{Group::A, "a"}, {Group::B, "b"}});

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

/// Facts about the devices or files that readings came from, such as versions, units and scale factors. They
/// are kept for people; nothing is computed from them.
using Provenance = std::map<std::string, std::variant<double, std::string>>;

/// How a holder's readings became samples.
struct Instruments {
  /// Without one, the samples are the body's motion in the room and the sensor's raw wrench, turned with it.
  std::optional<Calibration> calibration;
  bool emulated = false;  ///< the readings came from the emulator
  Provenance provenance;
  std::vector<std::string> warnings = {};  ///< as the experimenter was given them
};

/// The teacher of a person who gave no name.
inline constexpr auto kNamelessTeacher = "me";

/// The part of a recording that is used. The search itself still began with the first sample: the belief and
/// the outcome count from there, so that a trim never makes a search look shorter than it was.
struct Trim {
  int begin = 0;          ///< so many samples are left out of training and export
  int end = 0;            ///< the recording is taken to stop after so many
  Outcome whole;          ///< of the recording without the trim
  bool excludes = false;  ///< the demonstration was excluded because this cut its ending off
};

/// All that is known of a demonstration apart from its samples.
struct Demonstration {
  std::string id;  ///< the name of its files; it begins with the date and time, in UTC
  std::string teacher;
  Source source = Source::Synthetic;
  Sight sight = Sight::Blindfold;
  Trial trial;
  std::optional<Outcome> outcome;  ///< none while it is recorded, or if the recording was interrupted
  bool excluded = false;
  std::optional<Instruments> instruments = std::nullopt;  ///< for Source::Holder and Source::Import
  std::optional<Group> group = std::nullopt;              ///< if it is a trial of the paper's protocol
  int samples_after_outcome = 0;                          ///< that were recorded once it was decided
  std::optional<Trim> trim = std::nullopt;  ///< with one, `outcome` is as it stood at the trim's end

  int firstKept() const { return trim ? trim->begin : 0; }
  Demonstration untrimmed() const;

  /// Whether its samples are in the socket's frame, as the filter needs them.
  bool calibrated() const { return !instruments || instruments->calibration; }
  /// Whether a script, rather than a person, moved the plug.
  bool scripted() const { return source == Source::Synthetic || (instruments && instruments->emulated); }
};

Demonstration readDemonstration(const JsonReader& json, std::string id);
Json toJson(const Demonstration& demonstration);

}  // namespace blindplug
