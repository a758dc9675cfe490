#include "sim/workflow/exchange/import.h"

#include <nlohmann/json.hpp>

#include "core/workspace/recording.h"
#include "sim/workflow/train.h"
#include "tests/files/searched_files.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

struct ImportDesk {
  FilePair pair(const std::vector<std::string>& contents,
                const BodyChoice& choice = {"holder", std::nullopt}) const {
    std::vector<SharedFile> files(contents.size());
    for (std::size_t i = 0; i < files.size(); ++i)
      files[i] = loadRecordedFile(folder.write(std::to_string(i), contents[i]), {}, {});
    return pairFiles(files, choice);
  }

  Imported import(const FilePair& files, const Scene& scene, const Timing& timing = {},
                  const Job& job = {}) const {
    ImportRequest request;
    request.scene = scene;
    return importDemonstration(workspace, files, alignFiles(files, timing), request, job);
  }

  /// The largest error of position [m], and the mean error of force [N], for an import that starts with the
  /// search.
  std::pair<double, double> errorsOf(const Demonstration& demonstration, const SearchedFiles& search) const {
    const std::vector<Frame> frames = readFrames(workspace, demonstration);
    const int samples = search.outcome.samples();
    std::pair<double, double> errors;
    for (int i = 0; i < samples; ++i) {
      const Frame& simulated = search.frames.at(i + 1);
      errors.first = std::max(errors.first, (frames.at(i).truth.position - simulated.truth.position).norm());
      errors.second += (frames.at(i).sample.wrench.force - simulated.sample.wrench.force).norm() / samples;
    }
    return errors;
  }

  ScratchFolder folder;
  Workspace workspace{folder.path() / "lab"};
};

}  // namespace

TEST_CASE_METHOD(ImportDesk, "a search logged by Motive and ATI, in random frames, imports as the same path",
                 "[import]") {
  const Seed seed = GENERATE(range(1, 7));
  const double offset = Random(seed, Stream::Trial).uniform(-5, 1.5);
  const SearchedFiles search(seed, offset);
  REQUIRE(search.outcome.connected);
  workspace.save(search.calibration);
  const FilePair files = pair({search.ati, search.motive});
  CAPTURE(seed, offset, files.offsetAdvice());
  CHECK_THAT(files.estimate.value().offset, WithinAbs(offset, 0.02));

  const auto [demonstration, warnings] = import(files, search.scene, {offset, {SearchedFiles::kRest, 1000}});
  const auto [position_error, force_error] = errorsOf(demonstration, search);
  CHECK(position_error < 0.001);  // the corners that 120 Hz cuts
  CHECK(force_error < 0.1);       // noise, and the millisecond by which a row may fall in the next sample
  CHECK(demonstration.outcome->connected);
  CHECK_THAT(demonstration.outcome->search_path, WithinRel(search.outcome.search_path, 0.02));
  CHECK(warnings.empty());
  CHECK(Selection().takes(workspace.demonstrations().items.at(0)));
  CHECK(std::get<std::string>(demonstration.instruments->provenance.at("force_values")) == "counts");
}

TEST_CASE_METHOD(ImportDesk, "a recording without a calibration is given one by importing it", "[import]") {
  const SearchedFiles search(1, 0.25);
  const Imported raw = import(pair({search.motive, search.ati}), search.scene,
                              {0.25, {SearchedFiles::kRest - kSamplePeriod, 1000}});
  CHECK_THAT(raw.warnings.at(0), ContainsSubstring("no calibration"));
  CHECK_FALSE(Selection().takes(raw.demonstration));

  workspace.save(search.calibration);
  const std::array files{loadRecordedFile(workspace.samplesFile(raw.demonstration.id), {}, {})};
  const auto [demonstration, warnings] = import(pairFiles(files, {}), search.scene);
  const auto [position_error, force_error] = errorsOf(demonstration, search);
  CHECK(position_error < 0.001);
  CHECK(force_error < 0.05);
  CHECK(demonstration.outcome->connected);
  CHECK(warnings.empty());
}

TEST_CASE_METHOD(ImportDesk, "contacts settle the offset of most searches, and of no two different ones",
                 "[import]") {
  constexpr int kSearches = 30;
  std::vector<std::array<SharedFile, 2>> searches;
  for (int seed = 1; seed <= kSearches; ++seed) {
    const SearchedFiles search(seed, 0.5);
    const FilePair files = pair({search.motive, search.ati});
    searches.push_back({files.pose_file, files.wrench_file});
  }
  int sure = 0;
  for (int i = 0; i < kSearches; ++i) {
    CAPTURE(i);
    const OffsetEstimate own = pairFiles(searches[i], {"holder", std::nullopt}).estimate.value();
    CHECK_THAT(own.offset, WithinAbs(0.5, 0.03));
    sure += own.sure() ? 1 : 0;
    for (const int step : {1, 10}) {  // another teacher, and the same
      const std::array mixed{searches[i][0], searches[(i + step) % kSearches][1]};
      CHECK_FALSE(pairFiles(mixed, {"holder", std::nullopt}).default_offset);
    }
  }
  CHECK(sure >= 20);
}

TEST_CASE_METHOD(ImportDesk, "files that do not settle their offset need one given", "[import]") {
  const FilePair files = pair({SearchedFiles(1, 0).motive, SearchedFiles(2, 0).ati});
  CHECK_THROWS_WITH(alignFiles(files, {}),
                    ContainsSubstring("not sure") && ContainsSubstring("Give the offset"));
  CHECK(alignFiles(files, {.offset = 1}).overlap.span.from == 1);
  CHECK_THROWS_WITH(alignFiles(files, {.offset = 1000}), ContainsSubstring("Check the offset"));
}

TEST_CASE_METHOD(ImportDesk, "an offset that the data contradict is warned of", "[import]") {
  const SearchedFiles search(1, 0.5);
  CHECK_THAT(import(pair({search.motive, search.ati}), search.scene, {.offset = 0}).warnings.back(),
             ContainsSubstring("the data clearly fit 0."));
}

TEST_CASE_METHOD(ImportDesk, "files that cannot be paired say what is missing", "[import]") {
  const SearchedFiles search(1, 0);
  CHECK_THROWS_WITH(pair({search.motive, search.ati}, {}), ContainsSubstring(R"(among "wand", "holder")"));
  CHECK_THROWS_WITH(pair({search.motive}), ContainsSubstring("no forces"));
  CHECK_THROWS_WITH(pair({search.ati}), ContainsSubstring("no poses"));
  CHECK_THROWS_WITH(pair({search.motive, "t,fx,fy,fz,tx,ty,tz\n0,1,1,1,1,1,1\n10,1,1,1,1,1,1\n"}),
                    ContainsSubstring("10 s apart"));
  CHECK_THROWS_WITH(alignFiles(pair({search.motive, search.ati}, {"wand", std::nullopt}), {.offset = 0}),
                    ContainsSubstring("not tracked"));
}

TEST_CASE_METHOD(ImportDesk, "an import that is stopped half way leaves nothing behind", "[import]") {
  const SearchedFiles search(1, 0);
  std::stop_source stop;
  const Job job{stop.get_token(),
                [&](const Progress& progress) {
                  if (progress.fraction > 0.5) stop.request_stop();
                },
                {}};
  CHECK_THROWS_AS(import(pair({search.motive, search.ati}), search.scene, {.offset = 0}, job), Cancelled);
  CHECK_FALSE(exists(workspace.folder()));
}

}  // namespace blindplug
