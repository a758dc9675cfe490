#include "core/devices/files/read_file.h"
#include "tests/files/other_tools.h"
#include "tests/support/test.h"

namespace blindplug {

TEST_CASE("a Net F/T log is in counts only if every value is whole", "[ati]") {
  const std::string first =
      netFtHeader("lbf", "N-mm") +
      "\"0x0\",\"1\",\"70\",\"2000000\",\"0\",\"0\",\"4000000\",\"0\",\"0\",\"Mar 14, 2024\"\n";
  const RecordedFile counts = readRecordedFile(first, "log.csv");
  CHECK_THAT(counts.wrenches.at(0).value->force.x(), WithinRel(2 * 4.4482216152605));
  CHECK_THAT(counts.wrenches.at(0).value->torque.x(), WithinRel(0.002));
  CHECK_THAT(counts.notes.at(0), ContainsSubstring("taken as counts"));

  const RecordedFile units = readRecordedFile(first + "0x0,2,140,0,0,0,0,0,8E-4,noon\n", "log.csv");
  CHECK_THAT(units.wrenches.at(0).value->force.x(), WithinRel(2e6 * 4.4482216152605));
  CHECK_THAT(units.wrenches.at(1).value->torque.z(), WithinRel(8e-7));
  CHECK_THAT(units.notes.at(0), ContainsSubstring("not counts"));
}

TEST_CASE("a Net F/T log is timed by its counter, through a wrap, and bad statuses are gaps", "[ati]") {
  constexpr std::uint32_t kStart = 0xFFFFFFFF - 100;
  const Wrench wrench{{1.5, -2.25, 10}, {0.012, -0.5, 0}};
  const RecordedFile file = readRecordedFile(
      netFtHeader() + netFtRow(1, kStart, wrench) + netFtRow(2, kStart + 70, wrench, 0x80010000) +
          netFtRow(2, kStart + 70, wrench) + netFtRow(3, kStart + 140, wrench, 0x80020000) +
          netFtRow(6, kStart + 350, wrench, 0x80000000),
      "log.csv");
  REQUIRE(file.wrenches.size() == 4);
  CHECK(file.wrenches[1].value.value().torque.isApprox(wrench.torque));  // a latched threshold spoils nothing
  CHECK_FALSE(file.wrenches[2].value);
  CHECK_FALSE(file.wrenches[3].value);
  CHECK(file.wrenches[3].time == 0.05);
  CHECK(std::get<std::int64_t>(std::ranges::find(file.facts, "lost_records", &Fact::name)->value) == 2);
}

TEST_CASE("single points are read alone, and left out of a stream", "[ati]") {
  const std::string point =
      "\"0x0\",\"1\",\"900000\",\"1.5\",\"0.0\",\"0.0\",\"0.0\",\"0.0\",\"0.0\",\"Mar 14, 2024\", Force "
      "Units: kN, Torque Units: Nm\n";
  CHECK(readRecordedFile(point, "log.csv").wrenches.at(0).value->force.x() == 1500);
  CHECK(readRecordedFile(netFtHeader() + netFtRow(1, 70, {}) + point, "log.csv").wrenches.size() == 1);
}

TEST_CASE("a DAQ log takes its units and times from its header, in either locale", "[ati]") {
  std::string text =
      R"log("Force X (N)","Force Y (N)","Force Z (N)","Torque X (N-mm)","Torque Y (N-mm)","Torque Z (N-mm)","Frequency = 1600","Averaging Level = 16","F/T Serial Number = FT00000","Time Started = 3/14/2024 2:05:09 PM"
"1.5","-2.25","10","12","-500","0"
1.5,-2.25,11,12,-500,0
)log";
  if (GENERATE(false, true)) {
    std::ranges::replace(text, ',', ';');
    std::ranges::replace(text, '.', ',');
  }
  const RecordedFile file = readRecordedFile(text, "log.csv");
  CHECK(file.format == FileFormat::DaqLog);
  CHECK(file.wrenches.at(1).time == 0.01);
  CHECK(file.wrenches.at(1).value->force == Vec3(1.5, -2.25, 11));
  CHECK(file.wrenches.at(1).value->torque.isApprox(Vec3(0.012, -0.5, 0)));
}

TEST_CASE("an unusable ATI log is refused with its cause", "[ati]") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {netFtHeader("stone") + netFtRow(1, 0, {}), "\"stone\" is no known unit of force"},
      {netFtHeader() + "ok,1,0,0,0,0,0,0,0,noon\n", "line 9: \"ok\" is no status word"},
      {netFtHeader() + netFtRow(1, 70000, {}) + netFtRow(1, 0, {}), "line 10: the time goes back by 10 s"},
      {"Force Units: N\nTorque Units: Nm\nStatus (hex),RDT Sequence,F/T Sequence,Fx,Fy,Fz,Tx,Ty,Tz,Time\n" +
           netFtRow(1, 0, {}),
       "Counts per Unit Force"},
      {"G0,G1,G2,G3,G4,G5,Frequency = 1000,Averaging Level = 1\n1,2,3,4,5,6\n", "raw voltages"},
  }));
  CHECK_THROWS_WITH(readRecordedFile(text, "log.csv"), ContainsSubstring(cause));
}

}  // namespace blindplug
