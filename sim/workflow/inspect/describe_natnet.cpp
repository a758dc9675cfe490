#include <fmt/ranges.h>

#include "core/base/numbers.h"
#include "core/devices/wire/bytes.h"
#include "core/devices/wire/natnet_models.h"
#include "sim/workflow/inspect/descriptions.h"

namespace blindplug {
namespace {

using natnet::MessageId;

constexpr auto kKnownVersions = std::to_array<NatNetVersion>({{2, 5},
                                                              {2, 6},
                                                              {2, 7},
                                                              {2, 8},
                                                              {2, 9},
                                                              {2, 10},
                                                              {2, 11},
                                                              {3, 0},
                                                              {3, 1},
                                                              {4, 0},
                                                              {4, 1},
                                                              {4, 2},
                                                              {4, 3},
                                                              {4, 4},
                                                              {4, 5}});

/// A number that was sent as a float, without the digits that widening it has added.
Json asSent(double number) {
  return plainNumber<double>(fmt::to_string(static_cast<float>(number))).value_or(number);
}

Json asSent(const Eigen::Ref<const Eigen::VectorXd>& numbers) {
  Json json = Json::array();
  for (const double number : numbers) json.push_back(asSent(number));
  return json;
}

Json describeSender(const natnet::Sender& sender) {
  return {{"application", sender.application},
          {"application_version", fmt::to_string(fmt::join(sender.application_version, "."))},
          {"natnet_version", fmt::to_string(fmt::join(sender.natnet_version, "."))}};
}

Json describeServer(const natnet::ServerInfo& info) {
  Json json = describeSender(info.sender);
  if (const auto& streaming = info.streaming) {
    json.update({{"clock_hz", streaming->ticks_per_second},
                 {"data_port", streaming->data_port},
                 {"multicast", streaming->multicast},
                 {"group", dotted(streaming->group)}});
  }
  return json;
}

Json describeModels(const natnet::Models& models) {
  Json json{{"description_count", models.descriptions.size()},
            {"complete", models.complete},
            {"descriptions", Json::array()}};
  for (const natnet::Description& description : models.descriptions) {
    const bool of_markers =
        description.kind == natnet::Kind::Body || description.kind == natnet::Kind::MarkerSet;
    Json entry{{"kind", nameOf(description.kind)}, {"name", description.name}};
    if (description.id) entry["id"] = *description.id;
    entry[of_markers ? "markers" : "members"] = description.members;
    if (description.bytes) entry["bytes"] = *description.bytes;
    json["descriptions"].push_back(entry);
  }
  return json;
}

/// What a payload says in one version's layout.
struct Interpretation {
  Json json;
  bool own_layout = true;   ///< the decoder did not fall back on another
  std::size_t members = 0;  ///< how much it understood of descriptions that it may also pass by their lengths
};

Interpretation interpret(const natnet::Message& message, NatNetVersion version) {
  if (message.id == MessageId::Frame) {
    const natnet::Frame frame = natnet::decodeFrame(message.payload, version);
    return {describeNatNetFrame(frame), frame.layout == version};
  }
  const natnet::Models models = natnet::decodeModels(message.payload, version);
  Interpretation interpretation{describeModels(models), models.complete};
  for (const natnet::Description& description : models.descriptions) {
    interpretation.members += description.members;
    if (description.bytes.has_value() != version.atLeast(4, 1)) interpretation.own_layout = false;
  }
  return interpretation;
}

std::optional<Interpretation> tryToInterpret(const natnet::Message& message, NatNetVersion version) {
  try {
    return interpret(message, version);
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// Nothing unless the layout accounts for every byte.
std::optional<Interpretation> exactFit(const natnet::Message& message, NatNetVersion version) {
  const std::optional<Interpretation> whole = tryToInterpret(message, version);
  if (!whole || !whole->own_layout) return std::nullopt;
  const auto shortened =
      tryToInterpret({message.id, message.payload.substr(0, message.payload.size() - 1)}, version);
  return shortened && shortened->json == whole->json ? std::nullopt : whole;
}

Json describeInAnyVersion(const natnet::Message& message) {
  std::optional<Interpretation> best;
  std::vector<std::string> versions;
  bool agree = true;
  for (const NatNetVersion version : kKnownVersions) {
    const std::optional<Interpretation> fit = exactFit(message, version);
    if (!fit || (best && fit->members < best->members)) continue;
    if (!best || fit->members > best->members)
      std::tie(best, versions, agree) = std::tuple(fit, std::vector<std::string>(), true);
    versions.push_back(version.text());
    agree = agree && fit->json == best->json;
  }
  if (!best)
    throw Error(
        "it fits no layout from NatNet 2.5 to 4.5 to the last byte. If you know its version, give it");
  if (!agree)
    throw Error("NatNet {} all fit it and read it differently. Give its version", fmt::join(versions, ", "));
  Json json{{"versions_that_fit", versions}};
  json.update(best->json);
  return json;
}

Json describeInVersion(const natnet::Message& message, NatNetVersion version) {
  try {
    Json json{{"natnet_version", version.text()}};
    json.update(interpret(message, version).json);
    return json;
  } catch (const Error& misfit) {
    throw Error("it does not fit NatNet {}: {}. Check the version, or leave it out to have it found",
                version.text(), misfit.what());
  }
}

Json describePayload(const natnet::Message& message, std::optional<NatNetVersion> version) {
  switch (message.id) {
    case MessageId::Connect:
    case MessageId::Discovery: {
      const std::optional<natnet::Sender> sender = natnet::decodeConnect(message.payload);
      return sender ? describeSender(*sender) : Json::object();
    }
    case MessageId::ServerInfo:
      return describeServer(natnet::decodeServerInfo(message.payload));
    case MessageId::Request:
    case MessageId::Text:
      return {{"text", natnet::decodeText(message.payload)}};
    case MessageId::Models:
    case MessageId::Frame:
      return version ? describeInVersion(message, *version) : describeInAnyVersion(message);
    case MessageId::EchoRequest:
      return {{"client_value", natnet::decodeEchoRequest(message.payload)}};
    case MessageId::EchoResponse: {
      const natnet::Echo echo = natnet::decodeEchoResponse(message.payload);
      return {{"client_value", echo.token}, {"server_ticks", echo.ticks}};
    }
    default:
      return Json::object();
  }
}

}  // namespace

bool isNatNetDatagram(std::string_view bytes) {
  constexpr std::size_t kHeaderSize = 4;
  constexpr std::size_t kNamedConnectSize = 264;
  if (bytes.size() < kHeaderSize) return false;
  LittleEndianReader in(bytes);
  const auto id = in.read<MessageId>();
  const std::size_t length = in.read<std::uint16_t>();
  // A Net F/T record also begins with two zeros. Some clients add a byte to every message.
  if (id == MessageId::Connect)
    return in.rest().size() - length <= 1 && (length == 0 || length >= kNamedConnectSize);
  return !nameOf(id).empty();
}

Json describeNatNetDatagram(std::string_view datagram, std::optional<NatNetVersion> version) {
  const natnet::Message message = natnet::decodeMessage(datagram);
  Json json{{"kind", fmt::format("NatNet {}", nameOf(message.id))},
            {"message_id", message.id},
            {"bytes", datagram.size()}};
  json.update(describePayload(message, version));
  return json;
}

Json describeNatNetBody(const natnet::Body& body) {
  return {{"id", body.id},
          {"tracked", body.tracked},
          {"position", asSent(body.pose.position)},
          {"position_unit", "m"},
          {"quaternion_xyzw", asSent(body.pose.orientation.coeffs())},
          {"error_m", asSent(body.error)}};
}

Json describeNatNetFrame(const natnet::Frame& frame) {
  Json json{{"frame", frame.number},
            {"marker_sets", Json::array()},
            {"loose_markers", frame.loose_markers},
            {"labelled_markers", frame.labelled_markers},
            {"skeletons", frame.skeletons},
            {"body_section_at_byte", frame.bodies_offset},
            {"bodies", Json::array()}};
  for (const auto& [name, markers] : frame.marker_sets)
    json["marker_sets"].push_back({{"name", name}, {"markers", markers}});
  for (const natnet::Body& body : frame.bodies) json["bodies"].push_back(describeNatNetBody(body));
  if (frame.legacy_latency) json["legacy_float"] = asSent(*frame.legacy_latency);
  if (frame.timestamp) json["timestamp_s"] = *frame.timestamp;
  if (frame.ticks) json["ticks"] = {frame.ticks->mid_exposure, frame.ticks->received, frame.ticks->sent};
  if (frame.flags) json["frame_flags"] = *frame.flags;
  if (!frame.section_bytes.empty()) json["section_bytes"] = frame.section_bytes;
  return json;
}

}  // namespace blindplug
