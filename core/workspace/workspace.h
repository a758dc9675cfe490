#pragma once

#include <filesystem>

#include "core/policies/learned_policy.h"
#include "core/workspace/demonstration.h"

namespace blindplug {

/// What could be read of a folder, and one message, naming the file and the cause,
/// for each thing that could not.
template <typename Item>
struct Listing {
  std::vector<Item> items;
  std::vector<std::string> problems;
};

struct SceneFile {
  Scene scene;
  std::filesystem::path path;  ///< absolute
};

/// A plain folder of demonstrations, policies, scenes and results. This object holds only its path, so any
/// thread may use a copy. The folder is created by the first write. Failures throw Error.
class Workspace {
 public:
  /// Refuses a path that exists and is not a folder.
  explicit Workspace(std::filesystem::path folder);

  const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path resultsFolder() const { return folder_ / "results"; }
  std::filesystem::path cacheFolder() const { return folder_ / "cache"; }
  /// Whether it has no demonstrations and no policies, readable or not.
  bool isEmpty() const;

  /// Oldest first. No samples are read.
  Listing<Demonstration> demonstrations() const;
  Demonstration demonstration(const std::string& id) const;
  std::filesystem::path samplesFile(const std::string& id) const;
  void save(const Demonstration& demonstration) const;
  void setExcluded(const std::string& id, bool excluded) const;
  /// Stores its trim, or that it has none, and whether it is excluded. See trim.h.
  void saveTrim(const Demonstration& demonstration) const;
  /// Moves the demonstration's files to `trash/`, from where undiscard, or a file manager, brings them back.
  void discard(const std::string& id) const;
  void undiscard(const std::string& id) const;

  /// The real holder's, if it has been calibrated.
  std::optional<Calibration> calibration() const;
  /// The one before moves to `trash/`.
  void save(const Calibration& calibration) const;

  /// By name.
  Listing<LearnedPolicy> policies() const;
  /// Readable or not.
  std::vector<std::string> policyNames() const;
  bool hasPolicy(const std::string& name) const;
  LearnedPolicy loadPolicy(const std::string& name) const;
  /// A policy of the same name moves to `trash/`.
  void save(const LearnedPolicy& policy) const;

  /// Those in `scenes/`. One whose name stands for another scene, there or in `demonstrations`, is a problem.
  Listing<SceneFile> scenes(const std::vector<Demonstration>& demonstrations) const;
  /// Gives the file's path. Refuses a scene that could not be read back, or that whyNotNamedSo objects to,
  /// and never replaces a file.
  std::filesystem::path add(const Scene& scene) const;

 private:
  std::filesystem::path folder_;
};

/// A description, wherever it lies. Throws Error.
Demonstration loadDemonstration(const std::filesystem::path& path);

/// Why `name` cannot be the file name of a `thing` on every system; nothing if it can.
std::optional<std::string> whyNotFileName(const std::string& name, std::string_view thing);

inline constexpr auto kGreedy = "greedy";

/// Throws Error unless `name` can be a policy's file name on any system, and is not Greedy's. What users have
/// stored may bear the name of any other built-in policy, since those came later; it then takes its place.
void checkStoredPolicyName(const std::string& name);

/// For a new policy: it may not have any built-in policy's name either.
void checkPolicyName(const std::string& name);

}  // namespace blindplug
