#include "core/base/table.h"
#include "core/workspace/recording.h"
#include "tests/app/shell.h"
#include "tests/files/searched_files.h"

namespace blindplug {
namespace {

/// A workspace with one imported search, which lost tracking once and saturated once.
struct ImportedLab : Shell {
  ImportedLab() {
    SearchedFiles search(1, 0.5);
    const std::size_t lost = search.motive.find("\n1000,") + 1;
    search.motive.erase(lost, search.motive.find("\n1030,") + 1 - lost);
    search.ati.replace(search.ati.find(R"("0x0","6000",)"), 5, R"("0x80020000")");
    folder.write("take.csv", search.motive);
    folder.write("log.csv", search.ati);
    folder.write("holder.json", jsonText(toJson(search.calibration)));
    imported =
        json("import -w lab take.csv log.csv --body holder --calibration holder.json --teacher =Ada,1");
  }

  Json imported;
};

}  // namespace

TEST_CASE_METHOD(ImportedLab, "import reports its offset and gaps, and a dry run saves nothing",
                 "[exchange]") {
  CHECK(imported["outcome"]["connected"] == true);
  CHECK(imported["up_axis"] == "y");
  CHECK(imported["offset"]["basis"] == "estimated");
  CHECK(imported["poses"]["gaps"] == 1);
  CHECK(imported["forces"]["gaps"] == 1);
  const Json dry =
      json("import -w other take.csv log.csv --body holder --offset -0,25 --from 1 --to 3 --up z --dry-run");
  CHECK(dry["offset"]["seconds"] == -0.25);
  CHECK(dry["samples"] == 200);
  CHECK(dry["up_axis"] == "z");
  CHECK_FALSE(exists(folder.path() / "other"));
}

TEST_CASE_METHOD(ImportedLab, "the CSV export has the replayed belief, and empty cells in gaps",
                 "[exchange]") {
  json("export -w lab --out all.csv");
  const Json answer = json("export -w lab --out all.csv");
  const std::array<std::string_view, 4> columns{"dx", "fx", "touching", "entropy"};
  const Eigen::MatrixXd values = readNumberTable(folder.path() / "all.csv", columns, {.gaps = true}).values;
  REQUIRE(answer["samples"] == values.cols());
  CHECK_THAT(readFile(folder.path() / "all.csv", 100 * kMegabyte),
             ContainsSubstring(R"(,"'=Ada,1",import,socket-a,1,0.01,)"));
  CHECK(values(3, values.cols() - 1) == imported["outcome"]["final_entropy"].get<double>());
  const auto untracked = std::lround(imported["poses"]["gap_time_s"].get<double>() * kSampleRate);
  CHECK(values.row(0).array().isNaN().count() == untracked + 1);  // the way back into view is unknown too
  CHECK(values.row(1).array().isNaN().count() == untracked + 1);  // and one sample saturated
  CHECK((values.row(1).array().isNaN() == values.row(2).array().isNaN()).all());
}

TEST_CASE_METHOD(ImportedLab, "h5py reads the HDF5 export in robomimic's layout, and it matches the CSV",
                 "[exchange]") {
  json("teach -w lab --teachers 10 --episodes 1");
  json("export -w lab --out all.csv");
  json("export -w lab --out all.hdf5 --teacher =Ada,1");
  const Json answer = json("export -w lab --out all.hdf5");
  CHECK(answer["demonstrations"] == 11);
  CHECK(answer["trajectories"] == 13);

  QProcess python;
  python.setWorkingDirectory(QString::fromStdString(folder.path()));
  python.start("/usr/bin/python3",
               {BLINDPLUG_SOURCE_DIR "/tests/app/check_export.py", "all.hdf5", "all.csv"});
  REQUIRE(python.waitForFinished(-1));
  INFO(python.readAllStandardError().toStdString());
  CHECK(python.readAllStandardOutput().toStdString() ==
        fmt::format("13 trajectories, {} samples\n", answer["samples"].get<int>()));
}

TEST_CASE_METHOD(Shell, "an export that runs out of room keeps the one before, and leaves no draft",
                 "[exchange]") {
  const QString name = GENERATE("all.csv", "all.hdf5");
  json("teach -w lab --teachers 1 --episodes 1");
  json("export -w lab --out " + name);
  const std::string before = readFile(folder.path() / name.toStdString(), 100 * kMegabyte);

  QProcess limited;
  limited.setWorkingDirectory(QString::fromStdString(folder.path()));
  limited.start("sh", {"-c", R"(trap '' XFSZ; ulimit -f 100; exec "$0" export -w lab --out "$1")",
                       BLINDPLUG_PROGRAM, name});
  REQUIRE(limited.waitForFinished(-1));
  CHECK(limited.exitCode() == 1);
  CHECK(limited.readAllStandardError().toStdString() ==
        name.toStdString() + ": cannot be written: File too large.\n");
  CHECK(readFile(folder.path() / name.toStdString(), 100 * kMegabyte) == before);
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE_METHOD(Shell, "real pose and wrench files import without a mapping or an offset", "[exchange]") {
  const auto samples = outsideFile("samples");
  if (!samples) return;
  const auto path = [&](const char* name) {
    return QString(" \"%1\"").arg(QString::fromStdString(*samples / name));
  };
  const Json ros =
      json("import -w lab" + path("derived/rostopic-wrench.csv") + path("derived/rostopic-pose.csv"));
  CHECK(ros["offset"]["basis"] == "shared stamps");
  CHECK(ros["samples"] == 99);
  const Json peg = json("import -w lab" + path("insertion/peg-on-hole-a_5.dat"));
  CHECK(peg["up_axis"] == "y");
  CHECK(peg["poses"]["gaps"] == 0);

  // Its tracker runs at 30 Hz, so a staircase would stand still in two samples of three.
  const Workspace workspace(folder.path() / "lab");
  for (const Demonstration& demonstration : workspace.demonstrations().items) {
    const std::vector<Frame> frames = readFrames(workspace, demonstration);
    CHECK(std::ranges::count_if(frames,
                                [](const Frame& frame) { return frame.sample.displacement.isZero(0); }) <= 4);
  }
}

TEST_CASE_METHOD(Shell, "inspect, import and export exit 1 for bad data and 2 for bad usage", "[exchange]") {
  const std::string poses = "t,x,y,z,q0,q1,q2,q3\n0,0,0,0,1,0,0,0\n0.01,0,0,0,1,0,0,0\n0.02,0,0,0,1,0,0,0\n";
  folder.write("poses.csv", poses);
  folder.write("poses.h5", poses);
  folder.write("forces.csv", "t,fx,fy,fz,tx,ty,tz\n0,0,0,0,0,0,0\n0.01,0,0,0,0,0,0\n0.02,0,0,0,0,0,0\n");
  folder.write("cut.bin", std::string("\x07\0\x50\x01\x01\x02", 6));
  const QString both = "import -w lab poses.csv forces.csv --columns qw=5,qx=6,qy=7,qz=8";
  const auto [arguments, status, cause] = GENERATE_COPY(table<QString, int, std::string>({
      {"inspect absent.csv", 1, "absent.csv: cannot be read"},
      {"inspect cut.bin", 1, "cut.bin: begins as a NatNet datagram, but"},
      {"inspect poses.csv", 1, "qw comes first or last"},
      {both, 1, "Use --offset"},
      {both + " --offset 0 --calibration poses.csv", 1, "poses.csv: is not valid"},
      {"export -w lab --out all.csv", 1, "has no demonstrations"},
      {"export -w lab --out poses.csv", 1, "is not replaced"},
      {"export -w lab --out poses.h5", 1, "is not replaced"},
      {"export -w lab --out all.xlsx", 2, "does not end in .csv"},
      {"inspect cut.bin --natnet-version new", 2, "new is not a version"},
      {"inspect poses.csv --columns q=5", 2, "is not FIELD=COLUMN"},
      {both + " --columns t=1 --columns t=1", 2, "3 times, for 2 plain tables"},
      {both + " --from 2 --to 1", 2, "later than --from"},
      {both + " --up x", 2, "x is not one of y, z"},
  }));
  const Result result = run(arguments);
  CAPTURE(arguments.toStdString());
  CHECK(result.status == status);
  CHECK_THAT(result.err, ContainsSubstring(cause));
  CHECK(std::ranges::count(result.err, '\n') == 1);
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 4);
  CHECK(readFile(folder.path() / "poses.csv", kMegabyte) == poses);
}

}  // namespace blindplug
