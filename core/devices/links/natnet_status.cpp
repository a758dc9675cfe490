#include "core/devices/links/natnet_status.h"

#include <fmt/format.h>

namespace blindplug {
namespace {

std::string_view transportName(const natnet::Streaming& streaming) {
  return streaming.multicast ? "multicast" : "unicast";
}

/// "Motive 2.1".
std::string applicationOf(const natnet::Sender& sender) {
  return fmt::format("{} {}.{}", sender.application, sender.application_version[0],
                     sender.application_version[1]);
}

std::string motiveSummary(const NatNetStatus& status) {
  if (!status.answering && !status.streaming) return "";
  std::vector<std::string> parts;
  if (status.server) parts.push_back(applicationOf(status.server->sender));
  if (const auto version = status.version()) parts.push_back("NatNet " + version->text());
  if (const auto streaming = status.announced()) parts.emplace_back(transportName(*streaming));
  parts.push_back(fmt::format("{} up{}", status.up() == UpAxis::Y ? 'Y' : 'Z',
                              status.settings.up || status.told_up ? "" : " (assumed)"));
  return fmt::to_string(fmt::join(parts, ", "));
}

std::string whyNoFrames(const NatNetStatus& status) {
  if (!status.network_problem.empty()) return status.network_problem;
  const std::optional<natnet::Streaming> streaming = status.announced();
  if (streaming && !streaming->multicast) {
    return "Motive answers but sends no frames. Enable streaming, and check that it is in Live mode.";
  }
  return fmt::format(
      "Motive answers but no frames arrive. Enable streaming, and check its Local Interface, the interface "
      "chosen "
      "here, and that firewalls pass multicast to {}:{}. Or set Motive to unicast.",
      streaming ? dotted(streaming->group) : status.settings.group,
      streaming ? streaming->data_port : status.settings.data_port);
}

std::string whyNoAnswer(const NatNetStatus& status) {
  const NatNetSettings& settings = status.settings;
  if (status.frames_unversioned) {
    return fmt::format(
        "Frames arrive, but Motive does not answer on port {}, so their version is unknown. Check the "
        "command "
        "port, or give the NatNet version and the body's streaming ID.",
        settings.command_port);
  }
  if (!status.network_problem.empty()) return status.network_problem;
  return fmt::format(
      "Nothing answers at {}:{}. Check that Motive is running with streaming enabled, that its Local "
      "Interface is "
      "this address, and that its firewall lets UDP in.",
      settings.host, settings.command_port);
}

Diagnosis diagnoseSilentMotive(const NatNetStatus& status) {
  if (status.connecting) return {};
  if (!status.misfit.empty()) {
    return {LinkState::NoFrames, "Unreadable frames",
            fmt::format(
                "Frames arrive but cannot be read: {}. Check the NatNet version, which must be {} or later.",
                status.misfit, kOldestNatNet.text())};
  }
  if (status.answering) return {LinkState::NoFrames, "No frames", whyNoFrames(status)};
  return {LinkState::NoAnswer, "No answer", whyNoAnswer(status)};
}

std::string bodiesThereAre(const NatNetStatus& status) {
  if (!status.bodies) {
    if (status.streamed_ids.empty()) return "Motive lists no bodies, and its frames carry none.";
    return fmt::format("Motive does not list its bodies, so give a streaming ID. Its frames carry {}.",
                       fmt::join(status.streamed_ids, ", "));
  }
  if (status.bodies->empty()) return "Motive has no rigid body. Create one from the holder's markers.";
  std::vector<std::string> entries;
  for (const natnet::Description& body : *status.bodies)
    entries.push_back(fmt::format("{} (ID {})", body.name, *body.id));
  return fmt::format("Motive has {}.", fmt::join(entries, ", "));
}

Diagnosis diagnoseMotive(const NatNetStatus& status, const LinkMeter& meter) {
  if (!status.streaming) return diagnoseSilentMotive(status);
  const std::string& body = status.settings.body;
  switch (status.sighting) {
    case Sighting::Pending:
      return {};
    case Sighting::Unnamed:
      return {LinkState::NoSuchBody, "No such body",
              fmt::format("No rigid body is called \"{}\". {}", body, bodiesThereAre(status))};
    case Sighting::Absent:
      return {
          LinkState::NoSuchBody, "No such body",
          fmt::format("The frames lack \"{}\". Check that it is enabled in Motive, and that rigid bodies are "
                      "streamed. {}",
                      body, bodiesThereAre(status))};
    case Sighting::Lost:
      return {LinkState::NotTracked, "Not tracked",
              fmt::format("The cameras cannot see \"{}\". Uncover its markers, and bring it into their view.",
                          body)};
    case Sighting::Playback:
      return {LinkState::Playback, "Not live",
              "Motive is paused, or playing a take. Switch it to Live mode."};
    case Sighting::Tracked:
      break;
  }
  return diagnosePace(meter, "Motive's camera rate");
}

}  // namespace

std::optional<NatNetVersion> NatNetStatus::version() const {
  if (settings.version || !server) return settings.version;
  return server->sender.bitstream();
}

std::vector<std::string> NatNetStatus::bodyNames() const {
  std::vector<std::string> names;
  if (bodies) std::ranges::transform(*bodies, std::back_inserter(names), &natnet::Description::name);
  return names;
}

LinkHealth NatNetStatus::health(const LinkMeter& meter) const {
  return healthFrom(diagnoseMotive(*this, meter), meter, motiveSummary(*this));
}

Instruments NatNetStatus::instruments() const {
  Instruments instruments;
  Provenance& facts = instruments.provenance;
  facts["motive_body"] = settings.body;
  facts["motive_up_axis"] = std::string(nameOf(up()));
  if (body_id) facts["motive_body_id"] = static_cast<double>(*body_id);
  if (frame_rate) facts["motive_frame_rate"] = *frame_rate;
  if (clock) facts["motive_timed_by"] = std::string(nameOf(*clock));
  if (const auto known = version()) facts["natnet_version"] = known->text();
  if (const auto known = announced()) facts["natnet_transport"] = std::string(transportName(*known));
  if (server) {
    facts["motive_application"] = applicationOf(server->sender);
    instruments.emulated = server->sender.application == kEmulatorName;
  }
  return instruments;
}

}  // namespace blindplug
