// The input is read as another tool's file, as it is and under a mapping of columns, and then resampled.

#include <algorithm>

#include "core/devices/files/overlap.h"
#include "core/devices/files/pose_stream.h"
#include "core/devices/files/read_file.h"
#include "tests/files/other_tools.h"
#include "tests/fuzz/fuzzer.h"

namespace blindplug {
namespace {

template <typename Value>
void checkTimes(const std::vector<Timed<Value>>& stream, const RecordedFile& file) {
  mustHold(std::ssize(stream) == file.rows && stream.front().time == 0 &&
           stream.back().time == file.duration);
  mustHold(std::ranges::is_sorted(stream, {}, &Timed<Value>::time) &&
           file.duration < RecordedFile::kLongestDuration + 1);
}

void readAndResample(std::string_view bytes, const ColumnChoices& choices) {
  const RecordedFile file = readRecordedFile(bytes, "input", choices);
  if (file.question) return;
  std::vector<TimedPose> poses;
  for (const RecordedBody& body : file.bodies) {
    poses = posesInRoom(file, body, file.usual_up).poses;
    checkTimes(poses, file);
  }
  if (!file.wrenches.empty()) checkTimes(file.wrenches, file);
  for (const auto& [body, wrench] : resample(poses, file.wrenches, 0, {0, std::min(file.duration, 0.5)})) {
    mustHold(!body || (body->position.allFinite() && std::abs(body->orientation.norm() - 1) < 1e-9));
    mustHold(!wrench || (wrench->force.allFinite() && wrench->torque.allFinite()));
  }
}

}  // namespace

std::vector<std::string> fuzzSeeds() {
  const MotiveTake take{.version = "1.25", .bodies = {"a", "b"}};
  const std::string rows =
      "0,1,2,3,0,0,0,1,1,2,3,4,5,6\n0.01,1,2,3,0,0,0,1,,,,,,\n0.02,2,2,3,0,0,1,0,1,2,3,4,5,6\n";
  const std::string daq =
      "Force X (N);Force Y (N);Force Z (N);Torque X (N-mm);Torque Y (N-mm);Torque Z (N-mm);Frequency = "
      "1600;Averaging Level = 16\n1,5;2;3;4;5;6\n1;2;3;4;5;6\n";
  const std::string ros =
      "%time,field.header.stamp,field.force.x,field.force.y,field.force.z,field.torque.x,field.torque.y,"
      "field.torque.z\n5,1700000000000000000,1,2,3,4,5,6\n9,1700000000010000000,nan,2,3,4,5,6\n";
  return {
      take.header() + take.row(0, {Pose(), std::nullopt}) + take.row(1, {Pose(), Pose()}),
      MotiveTake{.rotation = "ZYX"}.header() + "0,0,90,90,0,1,2,3,9,9,9\n",
      netFtHeader() + netFtRow(1, 70, {}) + netFtRow(2, 140, {}, 0x80020000),
      "0x0,1,9,1.5,0,0,0,0,0,noon, Force Units: N, Torque Units: Nm\n",
      daq,
      "t,true_x,true_y,true_z,qx,qy,qz,qw,fx,fy,fz,tx,ty,tz,dx,true_on_socket\n" + rows,
      "time,x,y,z,qx,qy,qz,qw,fx,fy,fz,tx,ty,tz\n[ms],mm,mm,mm,,,,,N,N,N,Nm,Nm,Nm\n" + rows,
      ros,
      "t=1,ns=2,fx=3,fy=4,fz=5,tx=6,ty=7,tz=8,time=s\n1700000000 5 1 2 3 4 5 6\n1700000001 5 1 2 3 4 5 6\n"};
}

void fuzz(std::string_view input) {
  allowingRefusal([&] { readAndResample(input, {}); });
  readAndResample(input, parseColumnChoices(input.substr(0, input.find('\n'))));
}

}  // namespace blindplug
