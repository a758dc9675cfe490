#include "core/devices/wire/natnet.h"

#include <limits>

#include "core/devices/wire/bytes.h"

namespace blindplug::natnet {
namespace {

constexpr std::size_t kNameSize = 256;
constexpr std::size_t kStreamingSize = 15;

Sender readSender(LittleEndianReader& in) {
  Sender sender{.application = in.paddedText(kNameSize)};
  for (std::uint8_t& part : sender.application_version) part = in.read<std::uint8_t>();
  for (std::uint8_t& part : sender.natnet_version) part = in.read<std::uint8_t>();
  return sender;
}

}  // namespace

Message decodeMessage(std::string_view datagram) {
  LittleEndianReader in(datagram);
  const auto id = in.read<MessageId>();
  return {id, in.take(in.read<std::uint16_t>())};
}

std::string encodeMessage(MessageId id, std::string_view payload) {
  if (payload.size() > std::numeric_limits<std::uint16_t>::max()) {
    throw Error("A NatNet message cannot hold {} bytes.", payload.size());
  }
  const auto size = static_cast<std::uint16_t>(payload.size());
  return LittleEndianWriter().write<MessageId>(id).write<std::uint16_t>(size).append(payload).bytes();
}

ServerInfo decodeServerInfo(std::string_view payload) {
  LittleEndianReader in(payload);
  ServerInfo info{readSender(in), std::nullopt};
  if (in.rest().size() >= kStreamingSize) {
    info.streaming = {.ticks_per_second = in.read<std::uint64_t>(),
                      .data_port = in.read<Port>(),
                      .multicast = in.read<std::uint8_t>() != 0,
                      .group = BigEndianReader(in.rest()).read<Ipv4>()};
  }
  return info;
}

std::string encode(const ServerInfo& info) {
  LittleEndianWriter out;
  out.paddedText(info.sender.application, kNameSize);
  for (const std::uint8_t part : info.sender.application_version) out.write<std::uint8_t>(part);
  for (const std::uint8_t part : info.sender.natnet_version) out.write<std::uint8_t>(part);
  if (info.streaming) {
    out.write<std::uint64_t>(info.streaming->ticks_per_second).write<Port>(info.streaming->data_port);
    out.write<std::uint8_t>(info.streaming->multicast ? 1 : 0);
    out.append(BigEndianWriter().write<Ipv4>(info.streaming->group).bytes());
  }
  return encodeMessage(MessageId::ServerInfo, out.bytes());
}

std::optional<Sender> decodeConnect(std::string_view payload) {
  if (payload.size() < kNameSize) return std::nullopt;
  LittleEndianReader in(payload);
  return readSender(in);
}

std::string encodeEchoRequest(std::uint64_t token) {
  return encodeMessage(MessageId::EchoRequest, LittleEndianWriter().write<std::uint64_t>(token).bytes());
}

std::uint64_t decodeEchoRequest(std::string_view payload) {
  return LittleEndianReader(payload).read<std::uint64_t>();
}

std::string encode(const Echo& echo) {
  return encodeMessage(
      MessageId::EchoResponse,
      LittleEndianWriter().write<std::uint64_t>(echo.token).write<std::uint64_t>(echo.ticks).bytes());
}

Echo decodeEchoResponse(std::string_view payload) {
  LittleEndianReader in(payload);
  return {.token = in.read<std::uint64_t>(), .ticks = in.read<std::uint64_t>()};
}

std::string encodeText(MessageId id, std::string_view text) {
  return encodeMessage(id, LittleEndianWriter().text(text).bytes());
}

std::string decodeText(std::string_view payload) {
  return LittleEndianReader(payload).paddedText(payload.size());
}

std::optional<double> decodeFrameRate(std::string_view response) {
  constexpr double kFastestCamera = 10'000;  // [Hz]
  if (response.size() != sizeof(float)) return std::nullopt;
  const double rate = LittleEndianReader(response).read<float>();
  return rate >= 1 && rate <= kFastestCamera ? std::optional(rate) : std::nullopt;
}

std::optional<UpAxis> decodeUpAxis(std::string_view response) {
  if (response.size() == sizeof(std::int32_t)) return std::nullopt;  // a number, not text
  if (response.starts_with('1')) return UpAxis::Y;
  if (response.starts_with('2')) return UpAxis::Z;
  return std::nullopt;
}

std::string encodeFrameRate(double rate) {
  return encodeMessage(MessageId::Response,
                       LittleEndianWriter().write<float>(static_cast<float>(rate)).bytes());
}

std::string encodeUpAxis(UpAxis up) {
  return encodeText(MessageId::Response, up == UpAxis::Y ? "1" : "2");
}

}  // namespace blindplug::natnet
