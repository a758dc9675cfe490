#include "core/scene/scene_json.h"
#include "sim/bullet_holder.h"
#include "sim/workflow/contender.h"
#include "tests/support/test.h"
#include "tests/ui/ear.h"
#include "ui/feel/fingertip.h"
#include "ui/feel/rumbler.h"
#include "ui/feel/sticks.h"

namespace blindplug {
namespace {

constexpr ContactReading kOnTheWall{true, Sides::kAhead};

Sound listenTo(Synthesiser& synthesiser, double seconds) {
  Sound sound(std::lround(seconds * Synthesiser::kRate));
  synthesiser.render(sound);
  return sound;
}

/// A touch with that force [N], after a second at that velocity [m/s].
Snapshot::Touch touchOf(const ContactReading& reading, double newtons, const Vec3& velocity = Vec3::Zero()) {
  Snapshot::Touch touch{reading, Vec3::UnitX() * newtons, Rotation::Identity(), {}};
  for (int i = -kSampleRate; i <= 0; ++i) touch.recent_motion.emplace_back(velocity * i * kSamplePeriod);
  return touch;
}

/// The first half second after the touch.
Sound soundOf(const Snapshot::Touch& touch) {
  Synthesiser synthesiser;
  synthesiser.feel(Fingertip().feel(touch));
  return listenTo(synthesiser, 0.5);
}

Rumble steadyRumbleOf(const Snapshot::Touch& touch) {
  Rumbler rumbler;
  rumbler.feel(Fingertip().feel(touch));
  rumbler.advance(1);
  return rumbler.advance(1);
}

double peakOf(SoundView sound) {
  float peak = 0;
  for (const auto& [left, right] : sound) peak = std::max({peak, std::abs(left), std::abs(right)});
  return peak;
}

/// The root mean square of the second difference, which weighs what is shrill.
double shrillnessOf(SoundView sound) {
  double sum = 0;
  for (std::size_t i = 2; i < sound.size(); ++i)
    sum += std::pow(sound[i].left - 2 * sound[i - 1].left + sound[i - 2].left, 2);
  return std::sqrt(sum / static_cast<double>(sound.size()));
}

/// By counting zero crossings [Hz].
double pitchOf(SoundView sound) {
  int rises = 0;
  for (std::size_t i = 1; i < sound.size(); ++i) rises += sound[i - 1].left < 0 && sound[i].left >= 0 ? 1 : 0;
  return rises * double{Synthesiser::kRate} / static_cast<double>(sound.size());
}

std::vector<ContactReading> everyReading() {
  std::vector<ContactReading> readings{{}};
  for (const int face : {0, +Sides::kAhead, +Sides::kBehind}) {
    for (const int across : {0, +Sides::kLeft, +Sides::kRight}) {
      for (const int upright : {0, +Sides::kTop, +Sides::kBottom})
        readings.push_back({true, static_cast<std::uint8_t>(face | across | upright)});
    }
  }
  return readings;
}

/// Often at full strength, where clipping would show.
Sensation anySensation(Random& random) {
  static const std::vector<ContactReading> kReadings = everyReading();
  const auto strength = [&] { return static_cast<float>(std::min(1.0, random.uniform(0, 3))); };
  return {kReadings[random.below(kReadings.size())], strength(), strength(), strength()};
}

/// A holder without a force sensor: the force that it reports is what can be made out from the sound.
class HolderByEar : public Holder {
 public:
  HolderByEar(const Trial& trial, float gain)
      : holder_(makeBulletHolder(trial)), sensor_(trial.scene.friction) {
    synthesiser_.setGain(gain);
  }

  std::optional<Frame> step(const Twist& command) override {
    Frame frame = holder_->step(command).value();
    reckoned_.emplace_back(reckoned_.back() + frame.sample.displacement);
    reckoned_.erase(reckoned_.begin());
    const ContactReading reading = sensor_.update(frame.sample.wrench.force);
    synthesiser_.feel(
        fingertip_.feel({reading, sensor_.averageForce(), frame.sample.orientation, reckoned_}));
    constexpr int kFrames = Synthesiser::kRate / kSampleRate;
    std::shift_left(sound_.begin(), sound_.end(), kFrames);
    synthesiser_.render(std::span(sound_).last(kFrames));
    frame.sample.wrench = {heardForce(), Vec3::Zero()};
    return frame;
  }

 private:
  Vec3 heardForce() const {
    const ContactReading heard = readingHeardIn(sound_);
    if (!heard.touching) return Vec3::Zero();
    Vec3 direction = Vec3::Zero();
    for (int axis = 0; axis < 3; ++axis) {
      for (const double sign : {-1, 1})
        direction[axis] += (heard.blocked & Sides::pushing(axis, sign)) != 0 ? sign : 0;
    }
    // An edge pushes mostly sideways, or it would pass for friction.
    if (heard.atEdge()) direction = sideways(direction).normalized() + Vec3::UnitX() * direction.x();
    if (direction.isZero()) direction = Vec3::UnitX();
    static const double kHumAtOneNewton =
        amplitudeAt(SoundView(soundOf(touchOf(kOnTheWall, 1))).last(kEarFrames), 200)[0];
    return direction.normalized() * std::pow(amplitudeAt(sound_, 200)[0] / kHumAtOneNewton, 2);
  }

  std::unique_ptr<Holder> holder_;
  ContactSensor sensor_;
  Fingertip fingertip_;
  Synthesiser synthesiser_;
  std::vector<Vec3> reckoned_ = std::vector<Vec3>(10, Vec3::Zero());
  Sound sound_ = Sound(kEarFrames);
};

bool connectsByEar(const Scene& scene, Seed seed, float gain) {
  const Trial trial{scene, makeStart(scene, StartKind::Random, 0, seed), seed, Until::Connected, {}, 60};
  Episode episode(trial, std::make_unique<HolderByEar>(trial, gain),
                  contenderOf(*findBuiltInPolicy("planner")).make_agent(scene, seed, {}));
  while (episode.step()) {
  }
  return episode.outcome().connected;
}

}  // namespace

TEST_CASE("free air is silent and still, however fast the plug moves", "[feel]") {
  const Snapshot::Touch flying = touchOf({}, 0.7, {0.1, 0.3, 0.1});
  CHECK(peakOf(soundOf(flying)) == 0);
  CHECK(steadyRumbleOf(flying) == Rumble());

  Snapshot::Touch unmeasured = touchOf(kOnTheWall, 5);
  unmeasured.gap = Gap::Force;
  CHECK(peakOf(soundOf(unmeasured)) == 0);
}

TEST_CASE("a tap is louder with force, dies away, and comes once for each thing met", "[feel]") {
  const auto tapIn = [](SoundView sound) { return amplitudeAt(sound.first(kEarFrames), 1400).norm(); };
  const Sound hard = soundOf(touchOf(kOnTheWall, 8));
  CHECK(tapIn(hard) > 1.5 * tapIn(soundOf(touchOf(kOnTheWall, 2))));
  CHECK(tapIn(SoundView(hard).last(kEarFrames)) < tapIn(hard) / 1000);

  Fingertip fingertip;
  CHECK(fingertip.feel(touchOf(kOnTheWall, 3)).tap > 0);
  CHECK(fingertip.feel(touchOf(kOnTheWall, 8)).tap == 0);
  CHECK(fingertip.feel(touchOf({true, Sides::kAhead | Sides::kLeft}, 8)).tap > 0);
  CHECK(fingertip.feel(touchOf(kOnTheWall, 8)).tap == 0);
}

TEST_CASE("sliding hisses and buzzes more with speed, and arriving head on is not sliding", "[feel]") {
  const auto hissAt = [](const Vec3& velocity) {
    return shrillnessOf(SoundView(soundOf(touchOf(kOnTheWall, 4, velocity))).last(4 * kEarFrames));
  };
  const double resting = hissAt(Vec3::Zero());
  CHECK(hissAt({0, 0.0125, 0}) > 10 * resting);
  CHECK(hissAt({0, 0, 0.1}) > 2 * hissAt({0, 0.0125, 0}));
  CHECK(hissAt({-0.1, 0.001, 0}) == resting);
  CHECK(steadyRumbleOf(touchOf(kOnTheWall, 4, {0, 0.1, 0})).light >
        steadyRumbleOf(touchOf(kOnTheWall, 4, {0, 0.02, 0})).light);
}

TEST_CASE("every contact reading can be heard, light or hard, resting or sliding", "[feel]") {
  const double newtons = GENERATE(0.8, 4.0, 30.0);
  const double speed = GENERATE(0.0, 0.4);
  for (const ContactReading& reading : everyReading()) {
    CAPTURE(newtons, speed, int{reading.blocked});
    CHECK(readingHeardIn(soundOf(touchOf(reading, newtons, {0, speed, 0}))) == reading);
  }
}

TEST_CASE("the planner connects with the sound in place of its force sensor, and not when it is muted",
          "[feel]") {
  const Scene scene = loadScene("socket-a");
  for (const Seed seed : {1, 2, 3}) CHECK(connectsByEar(scene, seed, 1));
  CHECK_FALSE(connectsByEar(scene, 1, 0));
}

TEST_CASE("a start rises, an end falls, and connecting climbs an octave", "[feel]") {
  const auto pitchesOf = [](Chime chime, int notes) {
    Synthesiser synthesiser;
    synthesiser.announce(chime);
    std::vector<double> pitches(notes);
    for (double& pitch : pitches) pitch = pitchOf(listenTo(synthesiser, 0.125));
    listenTo(synthesiser, 1.4);
    CHECK(peakOf(listenTo(synthesiser, 0.1)) == 0);  // before the device is closed, at 2 s
    return pitches;
  };
  const std::vector<double> start = pitchesOf(Chime::Start, 2);
  const std::vector<double> end = pitchesOf(Chime::End, 2);
  const std::vector<double> connected = pitchesOf(Chime::Connected, 4);
  // A count is good to two crossings, which is 3 %.
  CHECK_THAT(start[1] / start[0], WithinRel(1.5, 0.04));
  CHECK_THAT(end[0] / end[1], WithinRel(1.5, 0.04));
  CHECK_THAT(connected[3] / connected[0], WithinRel(2.0, 0.04));
  CHECK(std::ranges::is_sorted(connected));
}

TEST_CASE("no run of contacts and chimes clips, and all end in silence", "[feel]") {
  Random random(GENERATE(1, 2, 3), Stream::Study);
  Synthesiser synthesiser;
  double peak = 0;
  for (int block = 0; block < 1000; ++block) {
    synthesiser.feel(anySensation(random));
    synthesiser.announce(static_cast<Chime>(random.below(4)));
    peak = std::max(peak, peakOf(listenTo(synthesiser, random.uniform(0, 0.01))));
  }
  CHECK(peak > 0.4);
  CHECK(peak < 1);
  synthesiser.feel({});
  listenTo(synthesiser, 2);
  CHECK(peakOf(listenTo(synthesiser, 0.1)) == 0);
}

TEST_CASE("nothing clicks where a block, a contact, a chime or the volume changes", "[feel]") {
  Random random(GENERATE(1, 2, 3), Stream::Study);
  Synthesiser whole;
  Synthesiser pieces;
  Sound all;
  for (int change = 0; change < 200; ++change) {
    Sensation sensation = anySensation(random);
    sensation.sliding = 0;  // noise is all jumps
    const auto chime = static_cast<Chime>(random.below(4));
    const auto gain = static_cast<float>(random.below(2));
    for (Synthesiser* synthesiser : {&whole, &pieces}) {
      synthesiser->feel(sensation);
      synthesiser->announce(chime);
      synthesiser->setGain(gain);
    }
    const Sound block = listenTo(whole, 0.01);
    Sound cut(block.size());
    const std::size_t border = random.below(cut.size());
    pieces.render(std::span(cut).first(border));
    pieces.render(std::span(cut).subspan(border));
    REQUIRE(std::ranges::equal(block, cut, {}, &Synthesiser::Stereo::left, &Synthesiser::Stereo::left));
    all.insert(all.end(), block.begin(), block.end());
  }
  // A sine of amplitude a bends by a (2πf / rate)² a frame: 0.016 for all the tones together. A level that
  // jumped would bend it by that level, which is 0.07 or more.
  double sharpest = 0;
  for (std::size_t i = 2; i < all.size(); ++i)
    sharpest = std::max<double>(sharpest, std::abs(all[i].left - 2 * all[i - 1].left + all[i - 2].left));
  CHECK(sharpest > 0.005);
  CHECK(sharpest < 0.025);
}

TEST_CASE("rumble grows with force, knocks on meeting, and tells an edge from any sliding", "[feel]") {
  const Rumble pressing = steadyRumbleOf(touchOf(kOnTheWall, 8));
  CHECK(pressing.heavy > steadyRumbleOf(touchOf(kOnTheWall, 2)).heavy);
  CHECK(pressing.light == 0);
  CHECK(steadyRumbleOf(touchOf({true, Sides::kLeft}, 1)).light >
        1.5 * steadyRumbleOf(touchOf(kOnTheWall, 100, {0, 5, 0})).light);

  Rumbler rumbler;
  rumbler.feel(Fingertip().feel(touchOf(kOnTheWall, 8)));
  CHECK(rumbler.advance(0.5).heavy > 1.5 * pressing.heavy);

  Random random(1, Stream::Study);
  for (int i = 0; i < 1000; ++i) {
    rumbler.feel(anySensation(random));
    const auto [heavy, light] = rumbler.advance(random.uniform(0, 0.1));
    REQUIRE((std::min(heavy, light) >= 0 && std::max(heavy, light) <= 1));
  }
}

TEST_CASE("a start, an end and connecting are one, two and three pulses", "[feel]") {
  const double period = GENERATE(0.01, 0.04);
  for (const auto& [chime, expected] : {std::pair{Chime::Start, 1}, {Chime::End, 2}, {Chime::Connected, 3}}) {
    Rumbler rumbler;
    rumbler.announce(chime);
    int pulses = 0;
    bool on = false;
    for (int poll = 0; poll < 200; ++poll) {
      const bool was_on = std::exchange(on, rumbler.advance(period).heavy > 0);
      pulses += on && !was_on ? 1 : 0;
    }
    CHECK(pulses == expected);
    CHECK_FALSE(on);
  }
}

TEST_CASE("a stick off centre at rest asks for nothing, and beyond that keeps its direction", "[feel]") {
  Random random(1, Stream::Study);
  for (int i = 0; i < 1000; ++i) {
    const Vec2 direction = random.normal3().head<2>().normalized();
    const Vec2 resting = direction * random.uniform(0, 8000.0 / 32768);
    const Twist rest = motionOf({.left = resting, .right = resting, .right_trigger = 0.05});
    REQUIRE((rest.linear.isZero(0) && rest.angular.isZero(0)));

    const double deflection = random.uniform(0.26, 0.9);
    const Vec3 moved = motionOf({.left = direction * deflection}).linear;
    REQUIRE(moved.normalized().isApprox(Vec3(0, direction.x(), direction.y())));
    REQUIRE(moved.norm() < motionOf({.left = direction * (deflection + 0.05)}).linear.norm());
    REQUIRE(motionOf({.left = 1.4 * direction, .dpad = direction, .left_trigger = 1}).linear.norm() < 1.0001);
  }
  CHECK(motionOf({.left = Vec2(0.26, 0)}).linear.norm() < 0.001);
  CHECK(motionOf({.right_trigger = 1}).linear == -Vec3::UnitX());
}

TEST_CASE("pressing the right stick straightens the plug from any turn", "[feel]") {
  Random random(1, Stream::Study);
  for (int i = 0; i < 20; ++i) {
    Rotation orientation = turnBy(atMost(random.normal3(), 0.5));
    for (int step = 0; step < 3 * kSampleRate; ++step) {
      const Twist motion = motionOf({.right = Vec2(0.5, 0), .right_stick_pressed = true}, orientation);
      orientation = turnBy(motion.angular * 0.5 * kSamplePeriod) * orientation;
    }
    CHECK(orientation.angularDistance(Rotation::Identity()) < 0.001);
  }
}

TEST_CASE("the pins tilt the way of the right stick, and the plug rolls towards the bumper", "[feel]") {
  const Vec3 pins = -Vec3::UnitX();
  CHECK(motionOf({.right = Vec2(1, 0)}).angular.cross(pins) == Vec3::UnitY());
  CHECK(motionOf({.right = Vec2(0, 1)}).angular.cross(pins) == Vec3::UnitZ());
  CHECK(motionOf({.right_bumper = true}).angular.cross(Vec3::UnitZ()) == Vec3::UnitY());
}

}  // namespace blindplug
