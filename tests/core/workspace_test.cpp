#include <nlohmann/json.hpp>

#include "core/scene/scene_json.h"
#include "core/workspace/recording.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

struct Stocked {
  ScratchFolder folder;
  Workspace workspace{folder.path()};
  std::vector<Frame> frames;
  Demonstration demonstration = record();
  std::filesystem::path samples = workspace.samplesFile(demonstration.id);
  std::filesystem::path description = std::filesystem::path(samples).replace_extension(".json");

  Demonstration record() {
    const Scene scene = loadScene("socket-b");
    Recorder recorder(workspace, {"",
                                  "Zoë, \"=1+1\"",
                                  Source::Teleop,
                                  Sight::Belief,
                                  {scene, makeStart(scene, StartKind::Random, 0, 5), 5},
                                  {},
                                  false});
    Random random(10, Stream::Noise);
    frames.clear();
    for (int i = 0; i < 25; ++i) {
      const Rotation turn(Eigen::AngleAxisd(random.uniform(), random.normal3().normalized()));
      frames.push_back({{random.normal3() / 1000, turn, {random.normal3(), random.normal3()}},
                        {random.normal3(), i > 20}});
      recorder.append(frames.back());
    }
    return recorder.finish({.found = true, .connected = true, .search_path = 1.25, .duration = 0.25});
  }

  bool readsBack(const Demonstration& from, std::size_t count) const {
    return std::ranges::equal(
        readFrames(workspace, from), std::span(frames).first(count), [](const Frame& a, const Frame& b) {
          return a.sample.displacement == b.sample.displacement &&
                 a.sample.orientation.coeffs() == b.sample.orientation.coeffs() &&
                 a.sample.wrench.force == b.sample.wrench.force &&
                 a.sample.wrench.torque == b.sample.wrench.torque && a.truth.position == b.truth.position &&
                 a.truth.touching_socket == b.truth.touching_socket;
        });
  }

  static LearnedPolicy policyNamed(const std::string& name, double mean) {
    return {
        name, {}, {"a"}, {{{1, Eigen::VectorXd::Constant(7, mean), Eigen::MatrixXd::Identity(7, 7)}}}, {}};
  }
};

TEST_CASE("a demonstration of format version 1 opens whole, and replays as it was recorded", "[workspace]") {
  const Workspace stored(BLINDPLUG_SOURCE_DIR "/tests/core/version-1");
  const Demonstration old = stored.demonstrations().items.at(0);
  CHECK(old.calibrated());
  Episode episode = replay(old.trial, readFrames(stored, old));
  while (episode.step()) {
  }
  CHECK(episode.outcome().connected);
  CHECK(episode.outcome().samples() == 310);
  CHECK_THAT(episode.outcome().search_path, WithinAbs(0.3231968625, 1e-9));
  CHECK_THAT(episode.outcome().final_entropy,
             WithinAbs(-12.84, 0.05));  // the last bits depend on the processor
}

TEST_CASE_METHOD(Stocked, "a demonstration comes back exactly", "[workspace]") {
  const Listing<Demonstration> listing = workspace.demonstrations();
  REQUIRE(listing.items.size() == 1);
  CHECK(listing.problems.empty());
  CHECK(toJson(listing.items[0]) == toJson(demonstration));
  CHECK(readsBack(listing.items[0], 25));
}

TEST_CASE_METHOD(Stocked, "a recording cut mid-write keeps every whole row", "[workspace]") {
  const std::string bytes = readFile(samples, kMegabyte);
  replaceFile(samples, bytes.substr(0, bytes.size() - 9));
  demonstration.outcome.reset();
  CHECK(readsBack(demonstration, 24));
}

TEST_CASE_METHOD(Stocked, "a recording that a German spreadsheet has saved reads the same", "[workspace]") {
  std::string bytes = readFile(samples, kMegabyte);
  std::ranges::replace(bytes, ',', ';');
  std::ranges::replace(bytes, '.', ',');
  bytes.pop_back();
  replaceFile(samples, "My trial\r\n\r\n" + bytes);
  CHECK(readsBack(demonstration, 25));
}

TEST_CASE_METHOD(Stocked, "a finished recording with rows missing is refused", "[workspace]") {
  const std::string bytes = readFile(samples, kMegabyte);
  replaceFile(samples, bytes.substr(0, bytes.find("\n0.2,") + 1));
  CHECK_THROWS_WITH(readFrames(workspace, demonstration),
                    ContainsSubstring(samples) && ContainsSubstring("cut short"));
  replaceFile(samples, bytes.substr(0, bytes.find("\n0.1,")) + bytes.substr(bytes.find("\n0.2,")));
  CHECK_THROWS_WITH(readFrames(workspace, demonstration),
                    ContainsSubstring("line 11") && ContainsSubstring("rows are missing"));
}

TEST_CASE_METHOD(Stocked, "broken files are named, and the rest still opens", "[workspace]") {
  folder.write("demos/torn.json", "{\"format\": ");
  folder.write("demos/alone.csv", "t\n");
  folder.write("demos/unsampled.json", jsonText(toJson(demonstration)));
  workspace.save(policyNamed("good", 0));
  folder.write("policies/newer.json", R"({"format": "blindplug-policy", "version": 9})");
  const auto demonstrations = workspace.demonstrations();
  const auto policies = workspace.policies();
  CHECK(demonstrations.items.size() == 1);
  CHECK(policies.items.size() == 1);
  REQUIRE(demonstrations.problems.size() == 3);
  REQUIRE(policies.problems.size() == 1);
  CHECK_THAT(demonstrations.problems[0], ContainsSubstring("torn.json: is not valid"));
  CHECK_THAT(demonstrations.problems[1], ContainsSubstring("unsampled.csv: is missing"));
  CHECK_THAT(demonstrations.problems[2], ContainsSubstring("alone.json, is missing"));
  CHECK_THAT(policies.problems[0], ContainsSubstring("newer.json: has blindplug-policy version 9"));
}

TEST_CASE_METHOD(Stocked, "excluding and discarding lose nothing", "[workspace]") {
  Json json = toJson(demonstration);
  json["note"] = "left-handed";
  replaceFile(description, jsonText(json));
  workspace.setExcluded(demonstration.id, true);
  CHECK(workspace.demonstrations().items.at(0).excluded);
  workspace.discard(demonstration.id);
  CHECK(workspace.isEmpty());
  workspace.undiscard(demonstration.id);
  workspace.setExcluded(demonstration.id, false);
  CHECK(readFile(description, kMegabyte) == jsonText(json));
  CHECK(readsBack(demonstration, 25));
}

TEST_CASE_METHOD(Stocked, "a replaced policy is kept in the trash", "[workspace]") {
  workspace.save(policyNamed("mine", 1));
  const std::string first = readFile(folder.path() / "policies/mine.json", kMegabyte);
  workspace.save(policyNamed("mine", 2));
  CHECK(workspace.loadPolicy("mine").model.components[0].mean[0] == 2);
  CHECK(readFile(std::filesystem::directory_iterator(folder.path() / "trash/policies")->path(), kMegabyte) ==
        first);
}

TEST_CASE("a policy's name cannot leave its folder or hide a built-in one", "[workspace]") {
  for (const char* name : {"", "../x", "a/b", ".hidden", "a\nb", "Greedy"})
    CHECK_THROWS_AS(checkPolicyName(name), Error);
  CHECK_NOTHROW(checkPolicyName("Zoë's 2nd try"));
}

}  // namespace
}  // namespace blindplug
