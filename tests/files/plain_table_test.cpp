#include <fmt/ranges.h>

#include "core/base/random.h"
#include "core/devices/files/read_file.h"
#include "tests/support/test.h"

namespace blindplug {

TEST_CASE("a table reads the same however it was saved", "[table]") {
  const Seed seed = GENERATE(range(0, 200));
  CAPTURE(seed);
  Random random(seed, Stream::Noise);
  const auto chance = [&] { return random.uniform() < 0.5; };
  const std::string separator = std::array{",", ";", "\t", "  ", ", "}.at(seed % 5);
  const bool decimal_comma = separator[0] != ',' && chance();
  const std::string ending = chance() ? "\r\n" : "\n";
  std::vector<std::string> names =
      chance() ? std::vector<std::string>{"time_ms", "x_mm", "y_mm", "z_mm", "qx", "qy", "qz",
                                          "qw",      "fx",   "fy",   "fz",   "tx", "ty", "tz"}
               : std::vector<std::string>{"Time[ms]", "Pos.X(mm)", "Pos.Y(mm)", "Pos.Z(mm)", "QUAT_X",
                                          "QUAT_Y",   "QUAT_Z",    "QUAT_W",    "ForceX",    "ForceY",
                                          "ForceZ",   "Mx",        "My",        "Mz"};
  std::vector<int> order(names.size());
  std::iota(order.begin(), order.end(), 0);
  std::shuffle(order.begin(), order.end(), std::mt19937(seed));
  const auto line = [&](const std::vector<std::string>& cells) {
    std::vector<std::string> shuffled(order.size());
    std::ranges::transform(order, shuffled.begin(), [&](int column) { return cells[column]; });
    return fmt::format("{}{}{}", fmt::join(shuffled, separator), ending, chance() ? ending : "");
  };

  std::string text = fmt::format("{}{}{}", chance() ? "\xEF\xBB\xBF" : "",
                                 chance() ? "Trial 3, with the new plug, by Ada" + ending : "", line(names));
  Eigen::Matrix<double, 14, 20> values;
  for (int row = 0; row < values.cols(); ++row) {
    values.col(row) << 250 + 10 * row, random.normal3(), turnBy(random.normal3()).coeffs(), random.normal3(),
        random.normal3();
    std::vector<std::string> cells;
    for (const double value : values.col(row)) {
      cells.push_back(fmt::to_string(value));
      if (decimal_comma) std::ranges::replace(cells.back(), '.', ',');
    }
    text += line(cells);
  }
  const RecordedFile file = readRecordedFile(text, "table.txt");
  REQUIRE(file.rows == values.cols());
  CHECK(file.length_unit.in_si == 0.001);
  for (int row = 0; row < values.cols(); ++row) {
    const Pose pose = file.bodies.at(0).poses.at(row).value.value();
    const Wrench wrench = file.wrenches.at(row).value.value();
    Eigen::Vector<double, 13> read;
    read << pose.position, pose.orientation.coeffs(), wrench.force, wrench.torque;
    REQUIRE(read == values.col(row).tail<13>());
    REQUIRE_THAT(file.wrenches[row].time, WithinAbs(0.01 * row, 1e-12));
  }
}

TEST_CASE("a quaternion's order is asked for, not guessed", "[table]") {
  const std::string text = "t,x,y,z,q0,q1,q2,q3\n0,1,2,3,0.8,0.6,0,0\n";
  CHECK_THAT(readRecordedFile(text, "a.csv").question.value(),
             ContainsSubstring("qx, qy, qz, qw") && ContainsSubstring("first or last"));
  const RecordedFile file =
      readRecordedFile(text, "a.csv", parseColumnChoices("qw=q0, qx=Q1,qy=7,qz=8,length=cm"));
  CHECK(file.bodies.at(0).poses.at(0).value->orientation.w() == 0.8);
  CHECK(file.columns.text() == "t=1,x=2,y=3,z=4,qx=6,qy=7,qz=8,qw=5,time=s,length=cm");
}

TEST_CASE("two columns that suggest one field are asked about", "[table]") {
  CHECK_THAT(readRecordedFile("t,fx,force_x,fy,fz,tx,ty,tz\n0,1,2,3,4,5,6,7\n", "a.csv").question.value(),
             ContainsSubstring("which column holds fx."));
}

TEST_CASE("tx is a translation beside a quaternion and no force", "[table]") {
  const RecordedFile file = readRecordedFile(
      "# ground truth\n# timestamp tx ty tz qx qy qz qw\n1305031098.6659 1 2 3 0 0 0 1\n", "a.txt");
  CHECK(file.bodies.at(0).poses.at(0).value->position == Vec3(1, 2, 3));
  CHECK(file.wrenches.empty());
  CHECK(file.first_stamp.value() / 1'000'000 == 1305031098665);
}

TEST_CASE("units may stand in a row of their own", "[table]") {
  const RecordedFile file = readRecordedFile(
      "t,fx,fy,fz,tx,ty,tz\n[ms],[kN],[kN],[kN],N-mm,N-mm,N-mm\n0,,,,,,\n5,1,2,3,4,5,6\n", "a.csv");
  CHECK_FALSE(file.wrenches.at(0).value);
  CHECK(file.wrenches.at(1).time == 0.005);
  CHECK(file.wrenches.at(1).value->force.x() == 1000);
  CHECK(file.wrenches.at(1).value->torque.x() == 0.004);
}

TEST_CASE("a table without a header is mapped by number, with a stamp in two columns", "[table]") {
  const RecordedFile file =
      readRecordedFile("1700000000,995000000,ft,1,2,3,4,5,6\n1700000001,5000000,ft,1,2,3,4,5,6\n", "a.csv",
                       parseColumnChoices("t=1,ns=2,fx=4,fy=5,fz=6,tx=7,ty=8,tz=9"));
  CHECK_THAT(file.wrenches.at(1).time, WithinAbs(0.01, 1e-12));
}

TEST_CASE("rostopic's stamps keep every nanosecond, and give way to the bag's time if they are zero",
          "[table]") {
  const std::string header =
      "%time,field.header.seq,field.header.stamp,field.header.frame_id,field.wrench.force.x,field.wrench."
      "force.y,field.wrench.force.z,"
      "field.wrench.torque.x,field.wrench.torque.y,field.wrench.torque.z\n";
  const RecordedFile stamped = readRecordedFile(
      header + "9,0,1700000000000000001,,1e-05,2,3,4,5,6\n99,1,1700000000000000004,,nan,2,3,4,5,6\n",
      "a.csv");
  CHECK(stamped.format == FileFormat::Rostopic);
  CHECK(stamped.first_stamp == 1700000000000000001);
  CHECK_THAT(stamped.wrenches.at(1).time, WithinRel(3e-9));
  CHECK_FALSE(stamped.wrenches.at(1).value);
  CHECK(readRecordedFile(header + "5000,0,0,ft,1,2,3,4,5,6\n", "a.csv").first_stamp == 5000);
}

TEST_CASE("a table that could be misread is refused with its cause", "[table]") {
  const std::string header = "t,fx,fy,fz,tx,ty,tz\n";
  const auto [text, columns, cause] = GENERATE_COPY(table<std::string, std::string, std::string>({
      {header + "0,1,2,3,4,5,6\n86400000,1,2,3,4,5,6\n", "", "line 3: is 8.64e+07 s after the first row"},
      {header + "0,1,2,3,4,5,6\n1,1,2,3,4,5\n2,1,2,3,4,5,6\n", "",
       "line 3, column 7 (\"tz\"): an empty cell"},
      {header + "0,1,2,3,4,5,6\n1,1,2,3,4,5,\x1b[2J\n", "", R"("\x1b[2J" is not)"},
      {"t;fx;fy;fz;tx;ty;tz\n0;1,234;2;3;4;5;6\n", "", "could mark decimals or thousands"},
      {"t fx fy fz tx ty tz id\n0 1 2 3 4 5 6\n1 1 2 3 4 5 6 7\n", "", "line 2: has 7 cells"},
      {"t,fx (N),fy (kN),fz,tx,ty,tz\n0,1,2,3,4,5,6\n", "", "column 3 is in kN, but another is in N"},
      {"t,fx (counts),fy,fz,tx,ty,tz\n0,1,2,3,4,5,6\n", "", "\"counts\" is no known unit of force"},
      {header + "#DIV/0!,1,2,3,4,5,6\n1,1,2,3,4,5,6\n", "", "line 2, column 1"},
      {header + "0,1,2,3,4,5,6\n", "fx=8", "has 7 columns"},
      {header + "0,1,2,3,4,5,6\n", "fx=push", "has no column named \"push\""},
      {header + "0,1,2,3,4,5,6\n", "fx=2,fy=2", "column 2 cannot be both fx and fy"},
      {"Dear Ada,\nthe data will follow.\n", "", "has no rows of numbers"},
      {std::string("t\0,\0x\0", 6), "", "UTF-16"},
  }));
  CHECK_THROWS_WITH(readRecordedFile(text, "a.csv", parseColumnChoices(columns)), ContainsSubstring(cause));
}

}  // namespace blindplug
