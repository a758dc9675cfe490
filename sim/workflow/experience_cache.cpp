#include "sim/workflow/experience_cache.h"

#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/base/table.h"
#include "core/policies/insertion.h"
#include "core/policies/policy.h"
#include "core/workspace/recording.h"

namespace blindplug {
namespace {

// A cache file is a hash of the key and the numbers, then the numbers: the reward, the count of transitions,
// Transitions::joint(), and the insertion samples.
using Hash = std::size_t;

Hash hashOf(std::string_view bytes) {
  return std::hash<std::string_view>()(bytes);
}

Hash keyOf(const Workspace& workspace, Demonstration demonstration) {
  demonstration.excluded = false;
  return programHash() ^ hashOf(jsonText(toJson(demonstration), false)) ^
         hashOf(readFile(workspace.samplesFile(demonstration.id), TableOptions{}.max_bytes));
}

std::optional<Experience> readCache(const std::filesystem::path& path, Hash key) {
  std::string bytes;
  try {
    bytes = readFile(path, TableOptions{}.max_bytes);
  } catch (const Error&) {
    return std::nullopt;
  }
  if (bytes.size() < sizeof(Hash)) return std::nullopt;
  Hash stored = 0;
  std::memcpy(&stored, bytes.data(), sizeof stored);
  const std::string_view body = std::string_view(bytes).substr(sizeof stored);
  if (stored != (key ^ hashOf(body))) return std::nullopt;

  Eigen::VectorXd numbers(body.size() / sizeof(double));
  std::memcpy(numbers.data(), body.data(), numbers.size() * sizeof(double));
  const auto joint_size = static_cast<Eigen::Index>(numbers[1]) * (kDirectionRows + kFeatureRows);
  const Eigen::MatrixXd joint =
      numbers.segment(2, joint_size).reshaped(kDirectionRows + kFeatureRows, Eigen::AutoSize);
  return Experience{oneEpisode(joint.bottomRows(kFeatureRows), joint.topRows(kDirectionRows), numbers[0]),
                    numbers.tail(numbers.size() - 2 - joint_size)
                        .reshaped(InsertionSample::RowsAtCompileTime, Eigen::AutoSize)};
}

void writeCache(const std::filesystem::path& path, Hash key, const Experience& experience) {
  const Eigen::MatrixXd joint = experience.search.joint();
  Eigen::VectorXd numbers(2 + joint.size() + experience.insertion.size());
  numbers << experience.search.episodes.front().reward, static_cast<double>(joint.cols()), joint.reshaped(),
      experience.insertion.reshaped();
  const std::string_view body(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double));
  const Hash stored = key ^ hashOf(body);
  std::error_code ignored;
  create_directories(path.parent_path(), ignored);
  // A torn write fails the hash.
  std::ofstream(path, std::ios::binary).write(reinterpret_cast<const char*>(&stored), sizeof stored) << body;
}

}  // namespace

std::size_t programHash() {
  static const Hash program = hashOf(readFile("/proc/self/exe", 4000 * kMegabyte));
  return program;
}

Experience cachedExperience(const Workspace& workspace, const Demonstration& demonstration,
                            const std::stop_token& stop) {
  const std::filesystem::path path = workspace.cacheFolder() / (demonstration.id + ".experience");
  const Hash key = keyOf(workspace, demonstration);
  if (std::optional<Experience> cached = readCache(path, key)) return *cached;
  Episode episode = replay(demonstration.trial, readFrames(workspace, demonstration));
  // What a trim leaves out at the start still shapes the belief.
  while (episode.outcome().samples() < demonstration.firstKept() && episode.step()) throwIfCancelled(stop);
  Experience experience = experienceOf(episode, stop);
  const std::string file = workspace.samplesFile(demonstration.id);
  const Outcome& stored = demonstration.outcome.value();
  if (episode.outcome().connected != stored.connected ||
      std::abs(episode.outcome().duration - stored.duration) > kSamplePeriod) {
    throw Error("{}: replayed, it does not end as its description says. One of the two files was edited.",
                file);
  }
  if (experience.search.size() == 0) throw Error("{}: the plug never moves in it.", file);
  writeCache(path, key, experience);
  return experience;
}

}  // namespace blindplug
