// The client against a scripted server, in made-up time.

#include "core/devices/links/natnet_client.h"

#include "tests/support/test.h"

namespace blindplug {
namespace {

using natnet::MessageId;

struct ScriptedMotive {
  explicit ScriptedMotive(const NatNetSettings& settings = {})
      : client(
            settings, now, [this](std::string_view request) { requests.emplace_back(request); },
            [this](const TimedPose& pose) { poses.push_back(pose); }) {
    frame.bodies = {{3, {}, 0.001, true}, {7, {Vec3(1, 2, 3), Rotation::Identity()}, 0.001, true}};
    name(7);
  }

  void name(std::int32_t holder) {
    models.descriptions = {{natnet::Kind::Body, "wand", 10 - holder, 0, std::nullopt},
                           {natnet::Kind::Body, "holder", holder, 0, std::nullopt}};
  }

  /// Frames at 100 Hz. Requests that it does not know go unanswered.
  LinkHealth run(double seconds) {
    for (const double end = now + seconds; now < end; now += 0.01) {
      client.advance(now);
      for (const std::string& request : std::exchange(requests, {})) answer(natnet::decodeMessage(request));
      frame.number += step;
      frame.timestamp = frame.number / 100.0;
      if (streams) client.receive(encode(frame, version), now);
    }
    return client.status().health(client.meter());
  }

  void answer(const natnet::Message& request) {
    ++heard[request.id];
    const natnet::FullVersion number{static_cast<std::uint8_t>(version.major),
                                     static_cast<std::uint8_t>(version.minor)};
    if (request.id == MessageId::Connect && greets)
      client.receive(encode(natnet::ServerInfo{{"Motive", {}, number}, {}}), now);
    if (request.id == MessageId::RequestModels && lists) client.receive(encode(models, version), now);
    if (request.payload.starts_with(natnet::kUpAxisRequest) && up)
      client.receive(natnet::encodeUpAxis(*up), now);
  }

  NatNetVersion version{3, 0};
  bool greets = true;
  bool lists = true;
  bool streams = true;
  int step = 1;
  std::optional<UpAxis> up = UpAxis::Z;
  natnet::Models models;
  natnet::Frame frame;
  double now = 1000;
  std::vector<std::string> requests;
  std::map<MessageId, int> heard;
  std::vector<TimedPose> poses;
  NatNetClient client;
};

NatNetSettings bodyById() {
  NatNetSettings settings;
  settings.body = "7";
  return settings;
}

}  // namespace

TEST_CASE("no pose is given before the up axis is known, and a change of it is followed", "[natnet]") {
  ScriptedMotive motive;
  motive.up.reset();
  motive.run(0.5);
  CHECK(std::ranges::none_of(motive.poses, [](const TimedPose& pose) { return pose.value.has_value(); }));
  CHECK_THAT(motive.run(1).device, ContainsSubstring("Y up (assumed)"));
  CHECK(motive.poses.back().value->position.isApprox(Vec3(1, -3, 2)));
  motive.up = UpAxis::Z;
  motive.run(5);
  CHECK(motive.poses.back().value->position == Vec3(1, 2, 3));
}

TEST_CASE("definitions are fetched again after the flag or an unknown ID, and not otherwise", "[natnet]") {
  ScriptedMotive motive;
  motive.run(10);
  CHECK(motive.heard[MessageId::RequestModels] == 1);
  motive.name(3);
  motive.frame.flags = natnet::Frame::kModelsChanged;
  motive.run(0.005);
  motive.frame.flags = 0;
  motive.run(2);
  CHECK(motive.client.status().body_id == 3);
  motive.name(99);
  motive.frame.bodies[0].id = 99;
  motive.run(10);
  CHECK(motive.client.status().body_id == 99);
  CHECK(motive.heard[MessageId::RequestModels] == 3);
}

TEST_CASE("without definitions a body is still found by its ID", "[natnet]") {
  ScriptedMotive by_name;
  ScriptedMotive by_id(bodyById());
  by_name.lists = by_id.lists = false;
  CHECK_THAT(by_name.run(2).advice, ContainsSubstring("give a streaming ID. Its frames carry 3, 7."));
  CHECK(by_id.run(2).state == LinkState::Good);
}

TEST_CASE("without a server info, frames are read only in a version that the user gives", "[natnet]") {
  NatNetSettings settings = bodyById();
  ScriptedMotive unknown(settings);
  settings.version = {3, 0};
  ScriptedMotive right(settings);
  settings.version = {2, 9};
  ScriptedMotive wrong(settings);
  unknown.greets = right.greets = wrong.greets = false;
  CHECK_THAT(unknown.run(2).advice, ContainsSubstring("give the NatNet version"));
  CHECK(right.run(2).state == LinkState::Good);
  CHECK(wrong.run(2).headline == "Unreadable frames");
  CHECK(wrong.run(0).rejected >= 200);
}

TEST_CASE("a body that leaves the frames is a gap, and is told from one that is lost", "[natnet]") {
  ScriptedMotive motive;
  motive.frame.bodies[1].tracked = false;
  CHECK(motive.run(1).state == LinkState::NotTracked);
  motive.frame.bodies.pop_back();
  CHECK_THAT(motive.run(1).advice, ContainsSubstring("enabled in Motive"));
  CHECK(std::ranges::none_of(motive.poses, [](const TimedPose& pose) { return pose.value.has_value(); }));
}

TEST_CASE("frames that stand still or run backwards are not live motion", "[natnet]") {
  ScriptedMotive motive;
  motive.run(3);
  const std::size_t before = motive.poses.size();
  motive.step = 0;
  CHECK(motive.run(1).state == LinkState::Playback);
  CHECK(motive.poses.size() == before);
  motive.step = 1;
  CHECK(motive.run(0.1).state == LinkState::Good);
  motive.frame.number -= 200;
  CHECK(motive.run(0.5).state == LinkState::Playback);
  CHECK_FALSE(motive.poses.back().value);
  CHECK(motive.run(1).state == LinkState::Good);
  CHECK_THAT(motive.poses.back().time, WithinAbs(motive.now - 0.01, 0.001));
}

TEST_CASE("a quaternion's sign is kept continuous", "[natnet]") {
  ScriptedMotive motive;
  motive.run(1);
  motive.frame.bodies[1].pose.orientation.coeffs() *= -1;
  motive.run(0.1);
  CHECK(motive.poses.back().value->orientation.w() == 1);
}

TEST_CASE("a silence is met with Connect twice a second, and a stream with keep-alives", "[natnet]") {
  ScriptedMotive motive;
  motive.run(10.5);
  CHECK(motive.heard[MessageId::Connect] == 1);
  CHECK(motive.heard[MessageId::KeepAlive] == 10);
  motive.streams = false;
  CHECK(motive.run(5).state == LinkState::NoFrames);
  CHECK(motive.heard[MessageId::Connect] >= 9);
  motive.greets = false;
  CHECK(motive.run(2).state == LinkState::NoAnswer);
}

TEST_CASE("frames of 2.5 are timed by their numbers, even if the rate is never told", "[natnet]") {
  FrameTimer timer;
  Random random(1, Stream::Noise);
  natnet::Frame frame;
  frame.layout = {2, 5};
  double worst = 0;
  for (frame.number = 0; frame.number < 240 * 60; ++frame.number) {
    const double exposed = frame.number / 240.0;
    const double stamp = timer.stamp(frame, exposed + random.uniform(0, 0.004));
    if (exposed > 20) worst = std::max(worst, std::abs(stamp - exposed));
  }
  CHECK(worst < 0.001);  // a quarter of the jitter
}

}  // namespace blindplug
