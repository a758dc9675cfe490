// Most bytes here are written out from the protocol's tables, so that the encoder is no witness for the
// decoder.

#include "core/base/random.h"
#include "core/devices/wire/bytes.h"
#include "core/devices/wire/natnet_frame.h"
#include "core/devices/wire/natnet_models.h"
#include "tests/core/devices/hex.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

using natnet::Kind;

std::string word(std::size_t value) {
  return LittleEndianWriter().count(value).bytes();
}

/// At (1, 2, -0.5), turned half round about z, with an error of 0.25.
std::string bodyRecord(std::size_t id, const std::string& markers, const char* flags) {
  return word(id) + hex("0000803f 00000040 000000bf  00000000 00000000 0000803f 00000000") + markers +
         hex("0000803e") + hex(flags);
}

std::string sized(std::size_t first, const std::string& bytes) {
  return word(first) + word(bytes.size()) + bytes;
}

/// One plate or device, with channels of 1 and 2 values.
std::string analogItem() {
  return word(9) + word(2) + word(1) + zeros(4) + word(2) + zeros(8);
}

/// Timestamp 2.5 and ticks 1, 2 and 3.
std::string modernTimes() {
  return zeros(8) + hex("0000000000000440 0100000000000000 0200000000000000 0300000000000000");
}

std::string frameOfVersion3() {
  return word(77) + word(1) + cText("set") + word(2) + zeros(24) + word(1) + zeros(12) + word(2) +
         bodyRecord(900, "", "0000") + bodyRecord(4, "", "0100") + word(1) + word(5) + word(1) +
         bodyRecord(1, "", "0100") + word(2) + zeros(52) + word(1) + analogItem() + word(1) + analogItem() +
         modernTimes() + hex("0200") + word(0);
}

void checkWantedBody(const natnet::Frame& frame) {
  CHECK(frame.number == 77);
  REQUIRE(frame.bodies.size() == 2);
  CHECK_FALSE(frame.body(900)->measured());
  const Pose pose = frame.body(4)->measured().value();
  CHECK(pose.position == Vec3(1, 2, -0.5));
  CHECK(pose.orientation.z() == 1);
  CHECK(frame.body(4)->error == 0.25);
  CHECK(frame.body(5) == nullptr);
}

std::string bodyDescription(const std::string& name, std::size_t id, NatNetVersion version) {
  std::string bytes = cText(name) + word(id) + hex("ffffffff") + zeros(version.atLeast(4, 2) ? 28 : 12);
  if (version.atLeast(3, 0)) bytes += word(2) + zeros(32);
  return version.atLeast(4, 0) ? bytes + cText("m1") + cText("m2") : bytes;
}

std::string everyKindOfModel(NatNetVersion version) {
  const auto entry = [&](std::size_t kind, const std::string& bytes) {
    return version.atLeast(4, 1) ? sized(kind, bytes) : word(kind) + bytes;
  };
  const std::string bone = bodyDescription("hip", 1, version);
  const std::string channels = word(2) + cText("Fx") + cText("Fy");
  return word(7) + entry(0, cText("holder") + word(1) + cText("m")) +
         entry(2, cText("person") + word(3) + word(2) + bone + bone) +
         entry(3, word(4) + cText("plate") + zeros(652) + channels) +
         entry(4, word(5) + cText("daq") + cText("serial") + zeros(8) + channels) +
         entry(5, cText("cam\xff") + zeros(28)) +
         entry(6, cText("asset") + word(1) + word(6) + word(1) + bone + word(1) + cText("m") + zeros(22)) +
         entry(1, bodyDescription("holder", 42, version));
}

}  // namespace

TEST_CASE("a message ends at its stated length, and must reach it", "[natnet]") {
  CHECK(natnet::decodeMessage(hex("0300 0200 3100 00")).payload == cText("1"));
  CHECK_THROWS_AS(natnet::decodeMessage(hex("0300 0300 3100")), Error);
  CHECK(natnet::encodeMessage(natnet::MessageId::Connect) == zeros(4));
  CHECK(natnet::encodeMessage(natnet::MessageId::KeepAlive) == hex("0a000000"));
  CHECK(natnet::encodeEchoRequest(0x0102) == hex("0c00 0800 0201000000000000"));
  CHECK(natnet::decodeFrameRate(hex("0000f042")) == 120);
  CHECK_FALSE(natnet::decodeFrameRate(hex("01000000")));
  CHECK(natnet::decodeUpAxis(cText("2")) == UpAxis::Z);
  CHECK_FALSE(natnet::decodeUpAxis(hex("32000000")));
}

TEST_CASE("versions compare as pairs of integers", "[natnet]") {
  CHECK(parseNatNetVersion("2.10") > parseNatNetVersion("2.9"));
  CHECK(parseNatNetVersion("4.1.0.0") == NatNetVersion{4, 1});
  for (const char* text : {"", "3", "2.4", "3.0x", "-3.0", "3.0.0.0.0"})
    CHECK_FALSE(parseNatNetVersion(text));
}

TEST_CASE("frames before 3.0 carry markers in each body and bone", "[natnet]") {
  const std::string markers = word(2) + zeros(40);
  const std::string front = word(77) + word(0) + word(0) + word(2) + bodyRecord(900, markers, "0000") +
                            bodyRecord(4, markers, "0100") + word(1) + word(5) + word(1) +
                            bodyRecord(1, markers, "0100") + word(1) + zeros(22);
  const natnet::Frame of_2_6 =
      natnet::decodeFrame(front + zeros(12) + hex("00002040 0100") + word(0), {2, 6});
  const natnet::Frame of_2_10 = natnet::decodeFrame(
      front + word(1) + analogItem() + zeros(12) + hex("0000000000000440 0100") + word(0), {2, 10});
  for (const natnet::Frame& frame : {of_2_6, of_2_10}) {
    checkWantedBody(frame);
    CHECK(frame.skeletons == 1);
    CHECK(frame.timestamp == 2.5);
    CHECK(frame.has(natnet::Frame::kRecording));
  }
}

TEST_CASE("a frame without byte counts is read, also from a server that announces them", "[natnet]") {
  const natnet::Frame frame =
      natnet::decodeFrame(frameOfVersion3(), GENERATE(NatNetVersion{3, 1}, NatNetVersion{4, 5}));
  checkWantedBody(frame);
  CHECK(frame.labelled_markers == 2);
  CHECK(frame.ticks == natnet::Ticks{1, 2, 3});
  CHECK(frame.has(natnet::Frame::kModelsChanged));
}

TEST_CASE("from 4.1, sections that are not understood are passed by their lengths", "[natnet]") {
  std::string bytes = word(77) + sized(0, "") + sized(1, zeros(12)) +
                      sized(2, bodyRecord(900, "", "0000") + bodyRecord(4, "", "0100"));
  for (int section = 4; section <= 11; ++section) bytes += sized(section, "who knows what");
  const natnet::Frame frame =
      natnet::decodeFrame(bytes + modernTimes() + zeros(8) + hex("0400") + word(0), {4, 6});
  checkWantedBody(frame);
  CHECK(frame.labelled_markers == 6);
  CHECK(frame.timestamp == 2.5);
  CHECK(frame.has(natnet::Frame::kPlayback));
}

TEST_CASE("a frame that is cut, overcounted or of another version is refused", "[natnet]") {
  const std::string whole = frameOfVersion3();
  for (std::size_t size = 0; size < whole.size(); ++size) {
    CHECK_THROWS_AS(natnet::decodeFrame(whole.substr(0, size), {3, 0}), Error);
  }
  CHECK_THROWS_WITH(natnet::decodeFrame(std::string(whole).replace(4, 4, hex("ffffff7f")), {3, 0}),
                    ContainsSubstring("2147483647 items"));
  CHECK_THROWS_AS(natnet::decodeFrame(whole, {2, 9}), Error);
}

TEST_CASE("a tracked body whose numbers are no pose is not a measurement", "[natnet]") {
  CHECK_FALSE(natnet::Body{1, {Vec3(NAN, 0, 0), Rotation::Identity()}, 0.1, true}.measured());
  CHECK_FALSE(natnet::Body{1, {Vec3::Zero(), Rotation(0, 0, 0, 0)}, 0.1, true}.measured());
}

TEST_CASE("a body is found behind every other kind of description", "[natnet]") {
  using Versions = std::pair<NatNetVersion, NatNetVersion>;
  const auto [layout, announced] =
      GENERATE(Versions{{2, 10}, {2, 10}}, Versions{{3, 0}, {3, 0}}, Versions{{4, 0}, {4, 0}},
               Versions{{4, 1}, {4, 1}}, Versions{{4, 2}, {4, 5}}, Versions{{4, 0}, {4, 5}});
  const natnet::Models models = natnet::decodeModels(everyKindOfModel(layout), announced);
  std::string listed;
  for (const natnet::Description& each : models.descriptions)
    listed += fmt::format("{} {} {}, ", each.name, each.id.value_or(0), each.members);
  CHECK(listed ==
        fmt::format("holder 0 1, person 3 2, plate 4 2, daq 5 2, cam\uFFFD 0 0, asset 6 1, holder 42 {}, ",
                    layout.atLeast(3, 0) ? 2 : 0));
  CHECK(models.bodies().size() == 1);
}

TEST_CASE("an unknown kind is passed from 4.1, and ends the list before", "[natnet]") {
  CHECK(natnet::decodeModels(word(2) + sized(9, "new") + sized(1, bodyDescription("b", 8, {4, 1}) + "more"),
                             {4, 1})
            .bodies()
            .at(0)
            .id == 8);
  const natnet::Models old =
      natnet::decodeModels(word(3) + word(1) + bodyDescription("a", 7, {3, 0}) + word(9) + "new", {3, 0});
  CHECK_FALSE(old.complete);
  CHECK(old.bodies().at(0).id == 7);
}

TEST_CASE("random frames and models survive encoding in every version", "[natnet]") {
  Random random(1, Stream::Noise);
  const auto few = [&] { return static_cast<std::size_t>(random.uniform(0, 5)); };
  for (int i = 0; i < 600; ++i) {
    const NatNetVersion version =
        std::array<NatNetVersion, 3>{{{2, 5 + i % 7}, {3, i % 2}, {4, i / 3 % 6}}}[i % 3];
    natnet::Frame frame;
    frame.number = i;
    frame.marker_sets.assign(few(), {std::string(few(), 'x'), few()});
    frame.loose_markers = few();
    frame.skeletons = few();
    frame.labelled_markers = few();
    natnet::Models models;
    for (std::size_t left = few() + 1; left > 0; --left) {
      const auto id = static_cast<std::int32_t>(left * 1000 + few());
      frame.bodies.push_back({id, {random.normal3(), turnBy(random.normal3())}, 0.001, few() > 1});
      models.descriptions.push_back({Kind::Body, std::string(few(), 'b'), id, few(), std::nullopt});
    }
    const natnet::Frame back = natnet::decodeFrame(encode(frame, version).substr(4), version);
    REQUIRE(back.layout == version);
    REQUIRE(std::tie(back.marker_sets, back.loose_markers, back.skeletons, back.labelled_markers) ==
            std::tie(frame.marker_sets, frame.loose_markers, frame.skeletons, frame.labelled_markers));
    const natnet::Body& last = frame.bodies.back();
    REQUIRE(back.body(last.id)->tracked == last.tracked);
    REQUIRE(back.body(last.id)->pose.position.isApprox(last.pose.position, 1e-6));  // a float's precision
    REQUIRE(back.body(last.id)->pose.orientation.isApprox(last.pose.orientation, 1e-6));
    REQUIRE(natnet::decodeModels(encode(models, version).substr(4), version).bodies().back().id == last.id);
  }
}

}  // namespace blindplug
