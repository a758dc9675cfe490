#include "tests/files/searched_files.h"

#include "core/scene/scene_json.h"
#include "core/teachers/synthetic_teacher.h"
#include "sim/bullet_holder.h"
#include "tests/files/other_tools.h"

namespace blindplug {
namespace {

Pose anyPose(Random& random, double reach) {
  return {reach * random.normal3(), turnBy(random.normal3())};
}

/// X_SP and the wrench on the plug, at `time` from the first frame.
std::pair<Pose, Wrench> searchAt(const std::vector<Frame>& frames, double time) {
  const double place = std::clamp(time * kSampleRate, 0.0, static_cast<double>(frames.size() - 1));
  const Frame& before = frames[static_cast<std::size_t>(place)];
  const Frame& after = frames[static_cast<std::size_t>(std::ceil(place))];
  const auto pose = [](const Frame& frame) {
    return Pose{frame.truth.position, frame.sample.orientation.normalized()};
  };
  return {between(pose(before), pose(after), place - std::floor(place)), after.sample.wrench};
}

Pose bodyInRoom(const SearchedFiles& files, const Pose& X_SP) {
  return files.calibration.socketInRoom(files.scene) * X_SP * files.calibration.plug_in_body.inverse();
}

Wrench sensorReading(const SearchedFiles& files, const Pose& X_SP, const Wrench& on_plug) {
  const SensorMount& sensor = files.calibration.sensor;
  const Pose X_FP = sensor.in_body.inverse() * files.calibration.plug_in_body;
  const Rotation R_FS = X_FP.orientation * X_SP.orientation.conjugate();
  const Wrench idle = sensor.inFreeAir(bodyInRoom(files, X_SP).orientation);
  const Vec3 force = R_FS * on_plug.force;
  return {idle.force + force, idle.torque + R_FS * on_plug.torque + X_FP.position.cross(force)};
}

}  // namespace

SearchedFiles::SearchedFiles(Seed seed, double offset) : scene(loadScene("socket-a")) {
  Random random(seed, Stream::Emulator);
  calibration.plug_in_body = anyPose(random, 0.05);
  calibration.sensor = {anyPose(random, 0.03),
                        false,
                        {random.normal3(), 0.1 * random.normal3()},
                        random.uniform(1, 4),
                        0.02 * random.normal3()};
  calibration.wall_in_room = {random.normal3(), turnBy(Vec3::UnitZ() * random.uniform(-3, 3))};

  const Trial trial{scene, makeStart(scene, StartKind::Random, 0, seed), seed};
  Episode episode =
      simulate(trial, std::make_unique<SyntheticTeacher>(kRoster.at(seed % kRoster.size()), scene, seed));
  frames.push_back(episode.frame());
  while (episode.step()) frames.push_back(episode.frame());
  outcome = episode.outcome();
  // The simulation stops at the very depth that counts as connected; a hand pushes on.
  frames.push_back(frames.back());
  frames.back().truth.position.x() -= 0.0005;
  const double end = outcome.duration + 2 * kRest;

  const MotiveTake take{.unit = "Millimeters", .bodies = {"wand", "holder"}};
  const Pose room_in_motive = inRoom({}, UpAxis::Y).inverse();
  motive = take.header();
  for (int row = 0; row / take.rate <= end; ++row) {
    Pose body = room_in_motive * bodyInRoom(*this, searchAt(frames, row / take.rate - kRest).first);
    body.position += 3e-5 * random.normal3();
    body.orientation *= turnBy(2e-4 * random.normal3());
    motive += take.row(500 + row, {std::nullopt, body});
  }

  constexpr std::uint32_t kSoonToWrap = 0xFFFF0000;
  ati = netFtHeader();
  for (std::uint32_t row = 0; offset + row / 1000.0 <= end; ++row) {
    const auto [X_SP, on_plug] = searchAt(frames, offset + row / 1000.0 - kRest);
    Wrench reading = sensorReading(*this, X_SP, on_plug);
    reading.force += 0.03 * random.normal3();
    ati += netFtRow(1 + row, kSoonToWrap + 7 * row, reading);
  }
}

}  // namespace blindplug
