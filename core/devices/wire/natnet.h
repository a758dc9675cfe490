#pragma once

// NatNet, the protocol of OptiTrack's Motive: the message header, and the messages that set up a connection.
//
// Throughout wire/, a decoder throws Error on bytes that do not fit, with a clause that says why. Here
// decoders take a message's payload, and encoders give a whole datagram.

#include <array>

#include "core/devices/readings.h"
#include "core/devices/wire/endpoint.h"
#include "core/devices/wire/natnet_version.h"

namespace blindplug::natnet {

/// A message may carry any other value too.
enum class MessageId : std::uint16_t {
  Connect = 0,
  ServerInfo = 1,
  Request = 2,
  Response = 3,
  RequestModels = 4,
  Models = 5,
  RequestFrame = 6,
  Frame = 7,
  Text = 8,
  Disconnect = 9,
  KeepAlive = 10,
  TimedOut = 11,
  EchoRequest = 12,
  EchoResponse = 13,
  Discovery = 14,
  NotUnderstood = 100,
};

struct Message {
  MessageId id = MessageId::Connect;
  std::string_view payload;  ///< points into the datagram
};

/// Bytes beyond the stated length are ignored.
Message decodeMessage(std::string_view datagram);
std::string encodeMessage(MessageId id, std::string_view payload = {});

/// Major, minor, build and revision.
using FullVersion = std::array<std::uint8_t, 4>;

/// Who is speaking. It opens a server info, and is all of a named Connect or a Discovery.
struct Sender {
  std::string application;
  FullVersion application_version{};
  FullVersion natnet_version{};

  NatNetVersion bitstream() const { return {natnet_version[0], natnet_version[1]}; }
  bool operator==(const Sender&) const = default;
};

/// What a server announces from NatNet 3.0 on.
struct Streaming {
  std::uint64_t ticks_per_second = 0;
  Port data_port = 0;
  bool multicast = false;
  Ipv4 group = 0;

  bool operator==(const Streaming&) const = default;
};

struct ServerInfo {
  Sender sender;
  std::optional<Streaming> streaming;

  bool operator==(const ServerInfo&) const = default;
};

ServerInfo decodeServerInfo(std::string_view payload);
std::string encode(const ServerInfo& info);

/// Nothing for the empty Connect.
std::optional<Sender> decodeConnect(std::string_view payload);

struct Echo {
  std::uint64_t token = 0;  ///< the client's, sent back unchanged
  std::uint64_t ticks = 0;  ///< the server's clock as it answered
};

std::string encodeEchoRequest(std::uint64_t token);
std::uint64_t decodeEchoRequest(std::string_view payload);
std::string encode(const Echo& echo);
Echo decodeEchoResponse(std::string_view payload);

constexpr std::string_view kFrameRateRequest = "FrameRate";
constexpr std::string_view kUpAxisRequest = "GetProperty,,Up Axis";

/// For a Request, a Text message, or a Response that is text.
std::string encodeText(MessageId id, std::string_view text);
std::string decodeText(std::string_view payload);

// A response does not say what it answers. These give nothing unless it could answer their request.
std::optional<double> decodeFrameRate(std::string_view response);  ///< [Hz]
std::optional<UpAxis> decodeUpAxis(std::string_view response);
std::string encodeFrameRate(double rate);
std::string encodeUpAxis(UpAxis up);

}  // namespace blindplug::natnet
