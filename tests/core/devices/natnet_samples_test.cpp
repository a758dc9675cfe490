// Real packets, and some derived from them, against the values that came with them.

#include <map>

#include "core/devices/wire/capture.h"
#include "core/devices/wire/natnet_frame.h"
#include "core/devices/wire/natnet_models.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

using natnet::Kind;

std::optional<std::string> samplePayload(const std::string& name) {
  const auto path = outsideFile("samples/" + name + ".bin");
  if (!path) return std::nullopt;
  return std::string(natnet::decodeMessage(readFile(*path, kMegabyte)).payload);
}

NatNetVersion versionInName(const std::string& name) {
  return parseNatNetVersion(name.substr(name.find("/v") + 2, 3)).value();
}

/// To the digits that the values are known to.
std::string summary(const natnet::Frame& frame) {
  std::string text = fmt::format("{}; ", frame.number);
  for (const natnet::MarkerSet& set : frame.marker_sets)
    text += fmt::format("{} ({}), ", set.name, set.markers);
  text += fmt::format("{} loose, {} labelled, {} skeletons, at {}", frame.loose_markers,
                      frame.labelled_markers, frame.skeletons, frame.bodies_offset);
  for (const natnet::Body& body : frame.bodies) {
    text += fmt::format("; {}:", body.id);
    for (const double value : body.pose.position) text += fmt::format(" {:.7g}", value);
    for (const double value : body.pose.orientation.coeffs()) text += fmt::format(" {:.7g}", value);
    text += fmt::format(" error {:.4g} {}", body.error, body.tracked ? "tracked" : "lost");
  }
  if (frame.legacy_latency) text += fmt::format("; legacy {:.7g}", *frame.legacy_latency);
  if (frame.timestamp) text += fmt::format("; time {:.6f}", *frame.timestamp);
  if (frame.ticks)
    text += fmt::format("; {} {} {}", frame.ticks->mid_exposure, frame.ticks->received, frame.ticks->sent);
  if (frame.flags) text += fmt::format("; flags {}", *frame.flags);
  return text;
}

std::string raceQuadFrame(int offset, std::string_view tracking) {
  return fmt::format(
      "162734; 5 loose, 6 labelled, 0 skeletons, at {}; 2: 0.1744466 1.447131 -0.734304 -0.05459423 "
      "0.5099482 "
      "0.04370357 -0.8573577 error {}; time 1356.116667; 1416497730518 1416497745808 1416497748722; flags 0",
      offset, tracking);
}

}  // namespace

TEST_CASE("sample frames of every version give their known values", "[natnet]") {
  const std::map<std::string, std::string> known = {
      {"natnet/v2.5-frame-a",
       "92881; Rigid Body 1 (3), all (3), 2 loose, 3 labelled, 0 skeletons, at 137; 1: -0.2631579 0.03912675 "
       "1.123518 0.0002975091 -0.001479487 0.001605488 0.9999976 error 6.564e-06 tracked; legacy 775.3009"},
      {"natnet/v2.5-frame-b",
       "92882; Rigid Body 1 (3), all (3), 2 loose, 3 labelled, 0 skeletons, at 137; 1: -0.263163 0.0391349 "
       "1.12354 0.0002541202 -0.001673413 0.001637912 0.9999973 error 7.47e-06 tracked; legacy 775.3092"},
      {"natnet/v2.7-frame-a",
       "411213; Rigid Body 1 (3), all (3), 2 loose, 3 labelled, 0 skeletons, at 137; 1: 0.006019631 "
       "0.09580755 "
       "-1.407597 -0.000206474 -0.0002336326 5.610859e-05 1 error 2.163e-05 tracked; legacy 3426.775; time "
       "3426.775000; flags 0"},
      {"natnet/v2.7-frame-b",
       "411214; Rigid Body 1 (3), all (3), 2 loose, 3 labelled, 0 skeletons, at 137; 1: 0.006020258 "
       "0.0958073 "
       "-1.40759 -3.361273e-05 -9.215839e-05 1.590383e-05 1 error 6.08e-06 tracked; legacy 3426.783; time "
       "3426.783333; flags 0"},
      {"natnet/v2.9-frame-a",
       "11823217; Triangle (3), all (3), 0 loose, 3 labelled, 0 skeletons, at 109; 2: 0.2453393 0.01696024 "
       "0.2201604 0.00191511 -0.01606712 -0.0002865654 -0.999869 error 0.0001156 tracked; legacy 98526.8; "
       "time "
       "98526.808333; flags 0"},
      {"natnet/v2.9-frame-b",
       "11823218; Triangle (3), all (3), 0 loose, 3 labelled, 0 skeletons, at 109; 2: 0.2453473 0.01695398 "
       "0.2201493 0.001904492 -0.01603163 -0.0002426839 -0.9998696 error 9.889e-05 tracked; legacy 98526.82; "
       "time "
       "98526.816667; flags 0"},
      {"natnet/v3.0-frame-marker-occluded",
       "269007; FakeTree (5), all (5), 0 loose, 4 labelled, 0 skeletons, at 157; 7: -0.1541316 0.2829448 "
       "0.4706643 -0.0003339289 -0.0001482128 0.005248576 -0.9999862 error 6.209e-09 tracked; time "
       "8966.900000; "
       "8642283567331 8642283582567 8642283586925; flags 0"},
      {"natnet/v3.0-frame", raceQuadFrame(76, "0.0005152 tracked")},
      {"derived/v4.1-frame", raceQuadFrame(84, "0.0005152 tracked")},
      {"derived/v4.1-frame-untracked", raceQuadFrame(84, "0 lost")},
      {"derived/v4.5-frame", raceQuadFrame(84, "0.0005152 tracked")}};
  for (const auto& [name, values] : known) {
    const auto payload = samplePayload(name);
    if (!payload) return;
    const natnet::Frame frame = natnet::decodeFrame(*payload, versionInName(name));
    CHECK(summary(frame) == values);
    if (name == "derived/v4.1-frame")
      CHECK(frame.section_bytes == std::vector<std::size_t>{0, 60, 38, 0, 0, 156, 0, 0});
  }
}

TEST_CASE("sample greetings and an echo give their known values", "[natnet]") {
  for (const std::uint8_t minor : {5, 7, 9}) {
    const auto payload = samplePayload(fmt::format("natnet/v2.{}-serverinfo", minor));
    if (!payload) return;
    CHECK(natnet::decodeServerInfo(*payload) ==
          natnet::ServerInfo{{"NatNetLib", {2, minor}, {2, minor}}, std::nullopt});
  }
  CHECK(natnet::decodeServerInfo(samplePayload("natnet/v3.0-serverinfo").value()) ==
        natnet::ServerInfo{{"Motive", {2, 1}, {3, 0}}, {{3'312'787, 1511, true, 0xEFFF2A63}}});
  CHECK(natnet::decodeConnect(samplePayload("natnet/v3.0-connect").value()) ==
        natnet::Sender{"NatNetLib", {3}, {3}});
  const natnet::Echo echo = natnet::decodeEchoResponse(samplePayload("natnet/v3.0-echo-response").value());
  CHECK(echo.token == 278'554'190);
  CHECK(echo.ticks == 1'416'498'545'924);
}

TEST_CASE("sample model definitions give their known values", "[natnet]") {
  const std::map<std::string, std::optional<std::size_t>> body_bytes = {
      {"natnet/v3.0-modeldef", std::nullopt}, {"derived/v4.1-modeldef", 153}, {"derived/v4.2-modeldef", 169}};
  for (const auto& [name, bytes] : body_bytes) {
    const auto payload = samplePayload(name);
    if (!payload) return;
    const auto found = natnet::decodeModels(*payload, versionInName(name)).descriptions;
    REQUIRE(found.size() == 3);
    CHECK(found[0] == natnet::Description{Kind::Body, "RaceQuad", 2, 5, bytes});
    CHECK(found[1] == natnet::Description{Kind::MarkerSet, "RaceQuad", std::nullopt, 5, found[1].bytes});
    CHECK(found[2] == natnet::Description{Kind::MarkerSet, "all", std::nullopt, 5, found[2].bytes});
  }
}

TEST_CASE("the sample capture holds a whole connection", "[natnet]") {
  const auto path = outsideFile("samples/natnet/v3.0-traffic.pcapng");
  if (!path) return;
  const PacketCapture capture = decodePacketCapture(readFile(*path, kMegabyte));
  CHECK(capture.packets == 550);
  std::map<int, int> by_id;
  std::vector<natnet::Frame> frames;
  std::vector<double> rates;
  for (const CapturedDatagram& datagram : capture.datagrams) {
    const auto [id, payload] = natnet::decodeMessage(datagram.payload);
    ++by_id[static_cast<int>(id)];
    if (id == natnet::MessageId::Frame) frames.push_back(natnet::decodeFrame(payload, {3, 0}));
    if (id == natnet::MessageId::Response && natnet::decodeFrameRate(payload))
      rates.push_back(*natnet::decodeFrameRate(payload));
  }
  REQUIRE(by_id ==
          std::map<int, int>{
              {0, 1}, {1, 2}, {2, 4}, {3, 3}, {4, 1}, {5, 1}, {7, 518}, {12, 9}, {13, 9}, {14, 1}, {100, 1}});
  CHECK(rates == std::vector{120.0});
  CHECK(summary(frames.front()) == raceQuadFrame(76, "0.0005152 tracked"));
  CHECK(summary(frames.back()) ==
        "163251; 5 loose, 6 labelled, 0 skeletons, at 76; 2: 0.1744373 1.447132 -0.7343126 -0.05455092 "
        "0.509974 "
        "0.04369679 -0.8573455 error 0.0005194 tracked; time 1360.425000; 1416512003288 1416512018346 "
        "1416512020673; flags 0");
}

}  // namespace blindplug
