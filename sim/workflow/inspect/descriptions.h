#pragma once

// Each kind of file as a JSON object whose "kind" names it. Failures throw Error.

#include <nlohmann/json.hpp>

#include "core/devices/files/recorded_file.h"
#include "core/devices/wire/natnet_frame.h"
#include "core/workspace/demonstration.h"
#include "sim/workflow/inspect/inspect.h"

namespace blindplug {

template <>
inline constexpr auto kNames<natnet::MessageId> = [] {
  using enum natnet::MessageId;
  return std::to_array<Named<natnet::MessageId>>({{Connect, "connect"},
                                                  {ServerInfo, "server info"},
                                                  {Request, "request"},
                                                  {Response, "response"},
                                                  {RequestModels, "request for model definitions"},
                                                  {Models, "model definitions"},
                                                  {RequestFrame, "request for a frame"},
                                                  {Frame, "frame"},
                                                  {Text, "text"},
                                                  {Disconnect, "disconnect"},
                                                  {KeepAlive, "keep-alive"},
                                                  {TimedOut, "time-out"},
                                                  {EchoRequest, "echo request"},
                                                  {EchoResponse, "echo response"},
                                                  {Discovery, "discovery"},
                                                  {NotUnderstood, "not understood"}});
}();

Json describeRecordedFile(const RecordedFile& file);

/// `path` is either of a demonstration's two files.
Json describeDemonstration(const std::filesystem::path& path);
Json describeCalibration(const Calibration& calibration);

// The errors of these give a clause that says why, and do not name the file.
bool isNatNetDatagram(std::string_view bytes);
Json describeNatNetDatagram(std::string_view datagram, std::optional<NatNetVersion> version);
Json describeNatNetFrame(const natnet::Frame& frame);
Json describeNatNetBody(const natnet::Body& body);

bool isNetFtDatagram(std::string_view bytes);
Json describeNetFtDatagram(std::string_view datagram);
Json describeNetFtPage(std::string_view xml);

Json describePacketCapture(std::string_view bytes, std::optional<NatNetVersion> version);

}  // namespace blindplug
