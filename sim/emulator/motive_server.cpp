#include "sim/emulator/motive_server.h"

#include "core/base/error.h"
#include "core/devices/links/host.h"

namespace blindplug {

MotiveServer::MotiveServer(const EmulatorSettings& settings, std::function<Pose(double)> body,
                           std::function<double()> now)
    : settings_(settings.motive),
      body_(std::move(body)),
      now_(std::move(now)),
      group_(parseIpv4(settings_.group).value()),
      random_(settings.seed, Stream::Emulator, kMotiveStream),
      cameras_(settings_, 0, random_),
      outlet_(random_.seed(), std::bind_front(&MotiveServer::transmit, this)),
      command_(std::bind_front(&MotiveServer::receive, this)),
      data_([](std::string_view /*datagram*/, const Endpoint& /*sender*/) {}) {
  command_.bind({kLoopback, settings.ports.command});
  data_.bind({kLoopback, settings.ports.data}, DatagramSocket::Sharing::Shared);
  data_.confineToLoopback();
}

void MotiveServer::advance(const Faults& faults) {
  const double time = now_();
  command_.drain();  // so that a keep-alive that is waiting counts
  std::erase_if(clients_,
                [&](const auto& client) { return time - client.second > settings_.client_timeout; });
  while (std::optional<natnet::Frame> frame = cameras_.nextFrame(time, body_, lost_until_)) {
    frame->flags = faults.playback ? natnet::Frame::kPlayback : 0;
    last_frame_ = natnet::encode(*frame, settings_.version);
    if (settings_.streaming) outlet_.post(*last_frame_, time, faults);
  }
  outlet_.flush(time);
}

void MotiveServer::restart(double silence) {
  silent_until_ = now_() + silence;
  cameras_ = EmulatedCameras(settings_, silent_until_, random_);
  outlet_.clear();
  clients_.clear();
  last_frame_.reset();
}

void MotiveServer::receive(std::string_view datagram, const Endpoint& client) {
  if (now_() < silent_until_) return;
  if (clients_.contains(client)) clients_[client] = now_();
  try {
    if (const auto reply = answer(natnet::decodeMessage(datagram), client)) command_.send(*reply, client);
  } catch (const Error&) {
    command_.send(natnet::encodeMessage(natnet::MessageId::NotUnderstood), client);
  }
}

std::optional<std::string> MotiveServer::answer(const natnet::Message& message, const Endpoint& client) {
  using Id = natnet::MessageId;
  switch (message.id) {
    case Id::Connect:
      clients_[client] = now_();
      return natnet::encode(info());
    case Id::Discovery:
      return natnet::encode(info());
    case Id::Request:
      return answerRequest(natnet::decodeText(message.payload));
    case Id::RequestModels:
      return natnet::encode(cameras_.models(), settings_.version);
    case Id::RequestFrame:
      return last_frame_;
    case Id::Disconnect:
      clients_.erase(client);
      return std::nullopt;
    case Id::KeepAlive:
      return std::nullopt;
    case Id::EchoRequest:
      if (!settings_.version.atLeast(3, 0)) break;
      return natnet::encode(
          natnet::Echo{natnet::decodeEchoRequest(message.payload), cameras_.ticksAt(now_())});
    default:
      break;
  }
  return natnet::encodeMessage(Id::NotUnderstood);
}

std::string MotiveServer::answerRequest(std::string_view request) const {
  const NatNetVersion version = settings_.version;
  if (request == natnet::kFrameRateRequest) return natnet::encodeFrameRate(settings_.rate);
  if (request == natnet::kUpAxisRequest && version.atLeast(3, 0)) return natnet::encodeUpAxis(settings_.up);
  if (request == "Bitstream" && version.atLeast(4, 0)) {
    return natnet::encodeText(natnet::MessageId::Response, "Bitstream," + version.text());
  }
  return natnet::encodeMessage(natnet::MessageId::NotUnderstood);
}

natnet::ServerInfo MotiveServer::info() const {
  const natnet::FullVersion version{static_cast<std::uint8_t>(settings_.version.major),
                                    static_cast<std::uint8_t>(settings_.version.minor)};
  natnet::ServerInfo info{{std::string(kEmulatorName), {1, 0}, version}, std::nullopt};
  if (settings_.version.atLeast(3, 0))
    info.streaming = {cameras_.tickRate(), dataPort(), settings_.multicast, group_};
  return info;
}

bool MotiveServer::transmit(std::string_view frame) {
  if (settings_.multicast) return data_.send(frame, {group_, dataPort()});
  for (const auto& client : clients_) command_.send(frame, client.first);
  return !clients_.empty();
}

}  // namespace blindplug
