#include "core/base/random.h"
#include "core/devices/files/pose_stream.h"
#include "core/devices/files/read_file.h"
#include "tests/files/other_tools.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

std::string steadyRows(const MotiveTake& take, int first, int end) {
  std::string rows;
  for (int frame = first; frame < end; ++frame) rows += take.row(frame, {Pose{{0.001 * frame, 1, 0}}});
  return rows;
}

}  // namespace

TEST_CASE("each version of Motive's export gives every body's poses and dropouts", "[motive]") {
  const MotiveTake take{.version = GENERATE("1.21", "1.23", "1.25"),
                        .unit = GENERATE("Meters", "Millimeters"),
                        .rate = 360,
                        .bodies = {"wand, long", "holder"}};
  Random random(1, Stream::Noise);
  std::vector<std::vector<std::optional<Pose>>> rows(300);
  std::string text = take.header();
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (int body = 0; body < 2; ++body)
      rows[i].push_back(random.uniform() < 0.1
                            ? std::nullopt
                            : std::optional(Pose{random.normal3(), turnBy(random.normal3())}));
    text += take.row(static_cast<int>(1001 + i), rows[i]);
  }
  const RecordedFile file = readRecordedFile(text, "take.csv");
  REQUIRE(file.bodies.size() == 2);
  CHECK(file.bodies[0].name == "wand, long");
  for (std::size_t body = 0; body < 2; ++body) {
    const std::vector<TimedPose> poses = posesInRoom(file, file.bodies[body], UpAxis::Z).poses;
    REQUIRE(poses.size() == rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      REQUIRE(poses[i].time == static_cast<double>(i) / 360);  // not the column's whole milliseconds
      REQUIRE(poses[i].value.has_value() == rows[i][body].has_value());
      if (!poses[i].value) continue;
      REQUIRE((poses[i].value->position - rows[i][body]->position).norm() < 1e-6);  // six decimals
      REQUIRE(poses[i].value->orientation.angularDistance(rows[i][body]->orientation) < 1e-5);
    }
  }
}

TEST_CASE("Motive's y becomes the room's z", "[motive]") {
  const RecordedFile file =
      readRecordedFile(MotiveTake().header() + MotiveTake().row(0, {Pose{{1, 2, 3}}}), "take.csv");
  CHECK(posesInRoom(file, file.bodies[0], file.usual_up).poses[0].value->position.isApprox(Vec3(1, -3, 2)));
}

TEST_CASE("Euler angles turn about the body's own axes in the order named", "[motive]") {
  // Quarter turns about x and y carry z to x if x comes first, and to −y if y does.
  const auto [order, z_axis] =
      GENERATE(table<const char*, Vec3>({{"XYZ", Vec3::UnitX()}, {"ZYX", -Vec3::UnitY()}}));
  const RecordedFile file =
      readRecordedFile(MotiveTake{.rotation = order}.header() + "0,0,90,90,0,1,2,3,9,9,9\n", "take.csv");
  const Pose pose = file.bodies.at(0).poses.at(0).value.value();
  CHECK((pose.orientation * Vec3::UnitZ()).isApprox(z_axis));
  CHECK(pose.position == Vec3(1, 2, 3));
}

TEST_CASE("the time column wins where it contradicts the frame numbers", "[motive]") {
  const RecordedFile file =
      readRecordedFile(MotiveTake().header() + steadyRows({.rate = 100}, 0, 11), "take.csv");
  CHECK(file.duration == 0.1);
}

TEST_CASE("an export cut anywhere in its last line keeps the rows before", "[motive]") {
  const std::string whole = MotiveTake().header() + steadyRows({}, 0, 5);
  const std::string last = steadyRows({}, 5, 6);
  for (std::size_t length = 0; length < last.rfind(','); ++length)
    REQUIRE(readRecordedFile(whole + last.substr(0, length), "take.csv").bodies.at(0).poses.size() == 5);
}

TEST_CASE("a broken Motive export is refused with its line and cause", "[motive]") {
  const std::string header = MotiveTake().header();
  const auto with_row = [&](const std::string& row) {
    return header + steadyRows({}, 0, 2) + row + "\n" + steadyRows({}, 3, 5);
  };
  const auto [text, cause] = GENERATE_COPY(table<std::string, std::string>({
      {with_row("2,0.017,0,0,0,1,oops,1,0,9,9,9"), R"(line 10, column 7 ("X"): "oops" is not)"},
      {with_row("2,0.017,0,0,0,1,,1,0,9,9,9"), "an empty cell"},
      {with_row("2,0.017,0,0,0,1,1,0,9,9,9"), "line 10: has 11 cells but the header has 12"},
      {with_row("2,0.017,0,0,0,3,0,1,0,9,9,9"), "line 10: the quaternion's length is 3"},
      {with_row("2,\"0.017,0,0,0,1,0,1,0,9,9,9"), "line 10: a quote is opened"},
      {with_row("2,1e9,0,0,0,1,0,1,0,9,9,9"), "the limit is 3600 s"},
      {header, "has no rows of data"},
      {header.substr(0, header.find("Frame,Time")), "Export it again, with headers"},
      {MotiveTake{.unit = "Feet"}.header(), "\"Feet\" is no known unit of length"},
      {MotiveTake{.rotation = "XYX"}.header(), "Rotation Type is \"XYX\""},
  }));
  CHECK_THROWS_WITH(readRecordedFile(text, "take.csv"),
                    ContainsSubstring("take.csv: ") && ContainsSubstring(cause));
}

TEST_CASE("an export without headers is said to need them", "[motive]") {
  CHECK_THAT(readRecordedFile(steadyRows({}, 0, 5), "take.csv").question.value(),
             ContainsSubstring("export it again with headers"));
}

}  // namespace blindplug
