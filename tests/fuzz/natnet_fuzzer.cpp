// The input is NatNet messages, back to back. The first is decoded in every layout, and a client hears them
// all.

#include "core/devices/links/natnet_client.h"
#include "tests/fuzz/fuzzer.h"

namespace blindplug {
namespace {

constexpr std::array<NatNetVersion, 10> kLayouts = {
    {{2, 5}, {2, 6}, {2, 7}, {2, 9}, {2, 11}, {3, 0}, {4, 0}, {4, 1}, {4, 2}, {4, 5}}};

void decodeInEveryLayout(const natnet::Message& message) {
  if (message.id == natnet::MessageId::Connect) natnet::decodeConnect(message.payload);
  if (message.id == natnet::MessageId::Request) natnet::decodeText(message.payload);
  for (const NatNetVersion layout : kLayouts) {
    allowingRefusal([&] {
      if (message.id == natnet::MessageId::Frame) natnet::decodeFrame(message.payload, layout);
      if (message.id == natnet::MessageId::Models) natnet::decodeModels(message.payload, layout);
    });
  }
}

}  // namespace

std::vector<std::string> fuzzSeeds() {
  natnet::Models models;
  models.descriptions = {{natnet::Kind::Camera, "camera", std::nullopt, 0, std::nullopt},
                         {natnet::Kind::MarkerSet, "all", std::nullopt, 2, std::nullopt},
                         {natnet::Kind::Body, "holder", 7, 2, std::nullopt}};
  natnet::Frame frame;
  frame.marker_sets = {{"all", 2}};
  frame.bodies = {{3, {}, 0.001, false}, {7, {}, 0.001, true}};
  frame.loose_markers = frame.skeletons = frame.labelled_markers = 1;

  std::vector<std::string> seeds;
  for (const NatNetVersion layout : kLayouts) {
    const natnet::FullVersion version{static_cast<std::uint8_t>(layout.major),
                                      static_cast<std::uint8_t>(layout.minor)};
    std::string connection = encode(natnet::ServerInfo{{"Motive", {}, version}, {{1000, 1511, false, 0}}}) +
                             encode(models, layout) + natnet::encodeUpAxis(UpAxis::Z) +
                             natnet::encodeFrameRate(100);
    for (const std::uint64_t ticks : {1000, 1010, 1020}) {
      frame.timestamp = ++frame.number / 100.0;
      frame.ticks = {ticks, ticks + 1, ticks + 2};
      connection += encode(frame, layout) + encode(natnet::Echo{1, ticks});
    }
    seeds.insert(seeds.end(), {connection, encode(frame, layout), encode(models, layout)});
  }
  return seeds;
}

void fuzz(std::string_view input) {
  decodeInEveryLayout(natnet::decodeMessage(input));

  double now = 0;
  double last_time = kLongAgo;
  const auto check_pose = [&](const TimedPose& pose) {
    mustHold(std::isfinite(pose.time) && pose.time >= last_time && pose.time < now + 0.001);
    mustHold(!pose.value ||
             (pose.value->position.allFinite() && std::abs(pose.value->orientation.norm() - 1) < 1e-9));
    last_time = pose.time;
  };
  NatNetClient client(
      {}, now, [](std::string_view /*request*/) {}, check_pose);
  while (!input.empty()) {
    const std::size_t size = natnet::decodeMessage(input).payload.size() + 4;
    client.receive(input.substr(0, size), now);
    client.advance(now += 0.11);
    mustHold(!client.status().health(client.meter()).headline.empty());
    client.status().instruments();
    input.remove_prefix(size);
  }
}

}  // namespace blindplug
