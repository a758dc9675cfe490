#include "sim/workflow/experience_cache.h"

#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/base/table.h"
#include "core/policies/experience.h"
#include "core/workspace/recording.h"

namespace blindplug {
namespace {

// A cache file is a hash of the key and the numbers, then the numbers: the reward, and Transitions::joint().
using Hash = std::size_t;

constexpr Eigen::Index kActionRows = 3;
constexpr Eigen::Index kStateRows = Features::Vector::RowsAtCompileTime;

Hash hashOf(std::string_view bytes) {
  return std::hash<std::string_view>()(bytes);
}

Hash keyOf(const Workspace& workspace, Demonstration demonstration) {
  static const Hash program = hashOf(readFile("/proc/self/exe", 4000 * kMegabyte));
  demonstration.excluded = false;
  return program ^ hashOf(jsonText(toJson(demonstration), false)) ^
         hashOf(readFile(workspace.samplesFile(demonstration.id), TableOptions{}.max_bytes));
}

std::optional<Transitions> readCache(const std::filesystem::path& path, Hash key) {
  std::string bytes;
  try {
    bytes = readFile(path, TableOptions{}.max_bytes);
  } catch (const Error&) {
    return std::nullopt;
  }
  if (bytes.size() < sizeof(Hash) + sizeof(double)) return std::nullopt;
  Hash stored = 0;
  std::memcpy(&stored, bytes.data(), sizeof stored);
  const std::string_view body = std::string_view(bytes).substr(sizeof stored);
  if (stored != (key ^ hashOf(body))) return std::nullopt;

  Eigen::VectorXd numbers(body.size() / sizeof(double));
  std::memcpy(numbers.data(), body.data(), numbers.size() * sizeof(double));
  const Eigen::MatrixXd joint =
      numbers.tail(numbers.size() - 1).reshaped(kActionRows + kStateRows, Eigen::AutoSize);
  return oneEpisode(joint.bottomRows(kStateRows), joint.topRows(kActionRows), numbers[0]);
}

void writeCache(const std::filesystem::path& path, Hash key, const Transitions& experience) {
  Eigen::VectorXd numbers(1 + experience.size() * (kActionRows + kStateRows));
  numbers << experience.episodes.front().reward, experience.joint().reshaped();
  const std::string_view body(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double));
  const Hash stored = key ^ hashOf(body);
  std::error_code ignored;
  create_directories(path.parent_path(), ignored);
  // A torn write fails the hash.
  std::ofstream(path, std::ios::binary).write(reinterpret_cast<const char*>(&stored), sizeof stored) << body;
}

}  // namespace

Transitions cachedExperience(const Workspace& workspace, const Demonstration& demonstration,
                             const std::stop_token& stop) {
  const std::filesystem::path path = workspace.cacheFolder() / (demonstration.id + ".experience");
  const Hash key = keyOf(workspace, demonstration);
  if (std::optional<Transitions> cached = readCache(path, key)) return *cached;
  Episode episode = replay(demonstration.trial, readFrames(workspace, demonstration));
  Transitions experience = experienceOf(episode, stop);
  const std::string file = workspace.samplesFile(demonstration.id);
  const Outcome& stored = demonstration.outcome.value();
  if (episode.outcome().connected != stored.connected ||
      std::abs(episode.outcome().duration - stored.duration) > kSamplePeriod) {
    throw Error("{}: replayed, it does not end as its description says. One of the two files was edited.",
                file);
  }
  if (experience.size() == 0) throw Error("{}: the plug never moves in it.", file);
  writeCache(path, key, experience);
  return experience;
}

}  // namespace blindplug
