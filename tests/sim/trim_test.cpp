#include "core/workspace/trim.h"

#include <nlohmann/json.hpp>

#include "core/base/table.h"
#include "core/scene/scene_json.h"
#include "core/workspace/recording.h"
#include "sim/workflow/exchange/export.h"
#include "sim/workflow/experience_cache.h"
#include "sim/workflow/teach.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

/// A workspace with one demonstration, which connects.
struct CuttingRoom {
  ScratchFolder folder;
  Workspace workspace{folder.path()};
  Demonstration whole = teach(workspace, {loadScene(kDefaultScene), 1, 1}, {}).front();
  std::string id = whole.id;
  int length = whole.outcome.value().samples();
  std::filesystem::path description = folder.path() / "demos" / (id + ".json");

  Demonstration now() const { return workspace.demonstration(id); }
  Json stored() const { return parseJson(readFile(description, kMegabyte), description); }
  Transitions learned() const { return cachedExperience(workspace, now(), {}).search; }
  Eigen::MatrixXd exported() const {
    const std::filesystem::path path = folder.path() / "all.csv";
    exportDemonstrations(workspace, {}, path, ExportFormat::Csv, {});
    return readNumberTable(path, std::to_array<std::string_view>({"t", "entropy", "most_likely_y"})).values;
  }
};

TEST_CASE_METHOD(CuttingRoom,
                 "a trimmed start is left out of training and export, but still shapes the belief",
                 "[trim]") {
  const Transitions all = learned();  // which also fills the cache
  const Eigen::MatrixXd all_rows = exported();
  const int begin = length / 2;
  trimStart(workspace, id, begin);

  CHECK((exported() == all_rows.rightCols(length - begin)));
  const Exported hdf5 = exportDemonstrations(workspace, {}, folder.path() / "all.h5", ExportFormat::Hdf5, {});
  CHECK(std::cmp_equal(hdf5.samples, length - begin - 1));
  const Transitions kept = learned();
  CHECK(kept.size() < all.size());
  CHECK(kept.states(3, 0) == all_rows(1, begin - 1));
  CHECK(kept.episodes.at(0).reward == 100);
  CHECK(now().outcome.value().search_path == whole.outcome.value().search_path);
  CHECK_FALSE(now().excluded);
}

TEST_CASE_METHOD(CuttingRoom, "a search whose ending is trimmed off earns nothing, and is excluded",
                 "[trim]") {
  const Transitions all = learned();
  trimEnd(workspace, id, 100);
  const Outcome outcome = now().outcome.value();
  CHECK(now().excluded);
  CHECK_FALSE(outcome.connected);
  CHECK(outcome.duration == 1);
  double path = 0;
  Vec3 before = whole.trial.start.position;
  for (const Frame& frame : readFrames(workspace, now()))
    path += (frame.truth.position - std::exchange(before, frame.truth.position)).norm();
  CHECK_THAT(outcome.search_path, WithinRel(path, 1e-9));

  workspace.setExcluded(id, false);
  const Transitions kept = learned();
  CHECK(kept.episodes.at(0).reward == 0);
  CHECK((kept.states == all.states.leftCols(kept.size())));
  CHECK(exported().cols() == 100);

  workspace.setExcluded(id, true);
  untrim(workspace, id);
  CHECK(now().excluded);  // by the user, this time
}

TEST_CASE_METHOD(CuttingRoom, "any run of trims is undone without a trace, and version 2 is never trimmed",
                 "[trim]") {
  Json noted = stored();
  noted["note"] = "a user's own";
  replaceFile(description, jsonText(noted));
  const std::string samples = readFile(workspace.samplesFile(id), 100 * kMegabyte);
  Random random(5, Stream::Study);
  for (int round = 0; round < 4; ++round) {
    const int begin = static_cast<int>(random.below(100));
    const int end = 100 + static_cast<int>(random.below(200));
    trimEnd(workspace, id, end);
    trimStart(workspace, id, begin);
    CHECK(now().firstKept() == begin);
    CHECK(std::ssize(readFrames(workspace, now())) == end);
    CHECK(now().excluded);
    CHECK(stored()["version"] == 3);
    CHECK(stored()["outcome"] == noted["outcome"]);
  }
  untrim(workspace, id);
  CHECK(stored() == noted);
  CHECK(stored()["version"] == 2);
  CHECK((readFile(workspace.samplesFile(id), 100 * kMegabyte) == samples));
}

TEST_CASE_METHOD(CuttingRoom, "a trim that keeps nothing, or was edited by hand, is refused", "[trim]") {
  trimStart(workspace, id, 50);
  Json trimmed = stored();
  CHECK_THROWS_WITH(trimEnd(workspace, id, 50), ContainsSubstring("from 0.50 s to 0.50 s"));
  CHECK_THROWS_WITH(trimStart(workspace, id, length), ContainsSubstring("before the end"));
  CHECK(stored() == trimmed);

  trimmed["trim"]["end"] = GENERATE(0, 60, 100'000'000);
  replaceFile(description, jsonText(trimmed));
  CHECK_THROWS_WITH(now(), ContainsSubstring("trim."));
}

}  // namespace
}  // namespace blindplug
