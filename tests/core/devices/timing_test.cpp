#include <map>

#include "core/base/random.h"
#include "core/devices/links/clock_map.h"
#include "core/devices/links/link_meter.h"
#include "core/devices/reading_queue.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

/// A device that sends at 120 Hz over a jittery network, which now and then holds everything up.
struct JitteryDevice {
  /// The worst error of a stamp in the next `seconds`, not counting the first `settling` [s].
  double worstError(double seconds, double settling) {
    double worst = 0;
    for (const double start = now; now < start + seconds; now += 1.0 / 120) {
      const double holdup = random.uniform() < 0.001 ? 0.4 : 0;
      arrival = std::max(arrival, now + transit() + holdup);
      if (echoes && random.uniform() < 1.0 / 30) clock.observeEcho(now - transit(), reading(), arrival);
      clock.observe(reading(), arrival);
      const double stamp = clock.stamp(reading());
      ran_backwards = ran_backwards || stamp <= last_stamp;
      last_stamp = stamp;
      if (now > start + settling) worst = std::max(worst, std::abs(stamp - now));
    }
    return worst;
  }

  double reading() const { return origin + now * (1 + drift); }
  double transit() { return shortest_transit - 0.001 * std::log(1 - random.uniform()); }

  double drift = 0;
  double origin = 123'456;
  double shortest_transit = 0;
  bool echoes = false;
  bool ran_backwards = false;
  Random random{3, Stream::Noise};
  ClockMap clock;
  double now = 50;
  double arrival = 0;
  double last_stamp = 0;
};

using PlacingKind = Placing::Kind;

}  // namespace

TEST_CASE("stamps follow a drifting clock for an hour, through jitter and bursts", "[clock]") {
  JitteryDevice device;
  device.drift = GENERATE(-100e-6, 100e-6);  // 0.36 s in the hour
  device.echoes = GENERATE(false, true);
  CHECK(device.worstError(3600, 3) < 0.0015);  // the jitter's mean is 1 ms
  CHECK_FALSE(device.ran_backwards);
}

TEST_CASE("echoes take out a network's delay, which arrivals alone cannot", "[clock]") {
  JitteryDevice device;
  device.shortest_transit = 0.02;
  CHECK(device.worstError(20, 3) > 0.02);
  device.echoes = true;
  CHECK(device.worstError(20, 5) < 0.0015);
  CHECK_FALSE(device.ran_backwards);
}

TEST_CASE("stamps recover from a clock that begins anew, announced or not", "[clock]") {
  JitteryDevice device;
  device.echoes = GENERATE(false, true);
  device.worstError(10, 0);
  device.origin += GENERATE(-1e5, -2.0, 1e5);
  const bool announced = GENERATE(false, true);
  if (announced) device.clock.restart();
  CHECK(device.worstError(10, announced ? 1 : 2) < 0.0015);
  CHECK_FALSE(device.ran_backwards);
}

TEST_CASE("a counter's wrapping is no loss, and its gaps are", "[sequence]") {
  SequenceTracker tracker(1000);
  CHECK(tracker.place(0xFFFFFFFE, 0).kind == PlacingKind::First);
  CHECK(tracker.place(0xFFFFFFFF, 0).missed == 0);
  CHECK(tracker.place(2, 0).missed == 2);
  CHECK(tracker.place(0, 0).kind == PlacingKind::Late);
  CHECK(tracker.place(0, 0).kind == PlacingKind::Repeated);
  CHECK(tracker.place(2, 0).kind == PlacingKind::Repeated);
  CHECK(tracker.place(5000, 0).kind == PlacingKind::Jumped);
}

TEST_CASE("old numbers are a restart only if they run on alone", "[sequence]") {
  SequenceTracker tracker(1000);
  tracker.place(500, 0);
  for (std::uint32_t i = 1; i < 50; ++i) {
    CHECK_FALSE(tracker.place(i, i).fresh());
    CHECK(tracker.place(500 + i, i).kind == PlacingKind::Next);
  }
  for (int second = 50; second < 55; ++second)
    CHECK(tracker.place(549, second).kind == PlacingKind::Repeated);
  CHECK_FALSE(tracker.place(1, 55).fresh());
  CHECK(tracker.place(2, 55.01).kind == PlacingKind::Rewound);
  CHECK(tracker.place(3, 55.02).kind == PlacingKind::Next);
}

TEST_CASE("every message of a shuffled stream is counted once", "[sequence]") {
  Random random(GENERATE(1, 2, 3), Stream::Noise);
  std::multimap<double, std::uint32_t> arrivals;
  std::uint64_t dropped = 0;
  const std::uint32_t first = 0xFFFFF000;
  for (std::uint32_t i = 1; i < 10'000; ++i) {
    const std::size_t copies = random.pick(std::array{0.1, 0.8, 0.1});
    if (copies == 0) ++dropped;
    for (std::size_t copy = 0; copy < copies; ++copy)
      arrivals.emplace(i * 0.001 + random.uniform(0, 0.004), first + i);
  }
  arrivals.insert({{0, first}, {10.01, first + 10'000}});
  SequenceTracker tracker(1000);
  LinkMeter meter;
  for (const auto& [arrival, number] : arrivals) meter.count(tracker.place(number, arrival));
  const LinkHealth health = meter.figures();
  CHECK(health.lost == dropped);
  CHECK(health.received + health.rejected == arrivals.size());
}

TEST_CASE("a meter's figures are those of the last second", "[sequence]") {
  LinkMeter meter;
  for (int i = 0; i < 600; ++i) {
    const bool lately = i >= 300;
    meter.count({PlacingKind::Next, lately ? 1U : 0U});
    meter.time(i * 0.01, i * 0.01 + (lately ? 0.02 : 0), !lately || i % 4 == 0);
    meter.advance(i * 0.01);
  }
  const LinkHealth health = meter.figures();
  CHECK_THAT(health.rate, WithinAbs(100, 0.01));
  CHECK(health.loss == 0.5);
  CHECK_THAT(health.usable, WithinAbs(0.25, 0.01));
  CHECK_THAT(health.delay.value(), WithinAbs(0.02, 1e-9));
}

TEST_CASE("a queue that nobody reads stops growing, and ends rather than skip", "[rig]") {
  ReadingQueue queue({});
  for (std::size_t i = 0; i <= ReadingQueue::kCapacity; ++i) queue.push({});
  queue.pop();
  queue.push({});
  std::size_t given = 1;
  while (queue.pop()) ++given;
  CHECK(given == ReadingQueue::kCapacity);
}

}  // namespace blindplug
