#pragma once

#include "core/policies/learned_policy.h"
#include "core/study/claims.h"

namespace blindplug {

/// How to train a policy of a study. It is trained once for each training seed.
struct Recipe {
  std::string name;
  TrainingSettings settings;
  Scene scene;  ///< of the demonstrations to learn from, or in which Greedy explores
  std::optional<std::string> teacher;
  /// Only the demonstrations of the teacher with the longest (1), second longest (2) … median search.
  std::optional<int> worst_teacher;
  /// Only so many of the demonstrations, which each training seed draws for itself.
  std::optional<int> demonstrations = std::nullopt;
  std::optional<int> training_seeds = std::nullopt;  ///< in place of the study's number
};

enum class MapKind { FirstContact, Visits, SocketFace };

template <>
inline constexpr auto kNames<MapKind> = std::to_array<Named<MapKind>>({{MapKind::FirstContact,
                                                                        "first-contact"},
                                                                       {MapKind::Visits, "visits"},
                                                                       {MapKind::SocketFace, "socket-face"}});

/// Policies that are plotted against the number of demonstrations that they learned from.
struct Curve {
  std::string name;
  std::map<int, std::string> policies;  ///< by that number
};

/// Every policy, from every start, in every scene.
struct Experiment {
  std::string name;  ///< also of its files
  std::string title;
  std::string about;
  std::vector<Scene> scenes;
  std::vector<StartKind> starts;
  Until until = Until::Connected;
  int episodes = 25;
  double seconds = Outcome::kTimeLimit;  ///< after which an episode has failed
  std::optional<Seed> seed;              ///< of the trials; none: each start draws one from the study's
  std::vector<std::string> policies;     ///< recipes, the workspace's, or built in
  /// The scenes whose teachers are shown beside the policies, each under its letter.
  std::map<std::string, std::string> teachers;
  std::vector<MapKind> maps;
  std::vector<Curve> curves;  ///< only with one scene and one start
  /// Published medians of the distance, by the scene's or the start's name and then by policy [m].
  std::map<std::string, std::map<std::string, double>> published;

  /// From beside the socket there is no search to speak of.
  bool searches() const { return until == Until::Found || starts != std::vector{StartKind::Beside}; }
  Measure distance() const {
    return until == Until::Found ? Measure::DistanceToFind : Measure::DistanceToConnect;
  }
  std::optional<double> publishedMedian(const RowGroup& group) const;
};

struct Study {
  std::string title;
  Seed seed = 1;
  /// Policies from this many seeds take the trials in turn, so that no one seed of EM decides a result.
  int training_seeds = 5;
  std::vector<Scene> taught;  ///< where synthetic teachers demonstrate, if the user brings no demonstrations
  int episodes_taught = 15;   ///< by each teacher in each
  std::vector<Recipe> recipes;
  std::vector<Experiment> experiments;
  std::vector<Claim> claims;
  std::string definition;  ///< as JSON that needs no other file, without the seed
};

inline constexpr auto kPaperStudy = "paper";
inline constexpr auto kAllPoliciesStudy = "all-policies";

/// A bundled study by its name, or else a study file by its path. Throws Error with the file and the cause.
Study loadStudy(const std::string& name_or_path);
/// Scenes' paths are taken from `folder`.
Study readStudy(Json json, const std::string& source, const std::filesystem::path& folder);

/// A study of this one experiment, as a file.
std::string studyText(const Experiment& experiment);

}  // namespace blindplug
