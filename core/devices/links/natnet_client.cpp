#include "core/devices/links/natnet_client.h"

#include <algorithm>
#include <charconv>

#include "core/base/error.h"

namespace blindplug {
namespace {

using natnet::MessageId;

constexpr std::int32_t kLargestFrameStep = 10'000;
constexpr double kKeepAlivePeriod = 1;  // [s]
constexpr double kSearchPeriod = 2;     // for a name that Motive lacks, in case a flagged frame was lost [s]
// Older versions do not flag playback, but a take that loops or is scrubbed runs backwards. So frames are
// distrusted for this long afterwards [s].
constexpr double kDoubtAfterRewind = 1;

std::optional<std::int32_t> parseStreamingId(std::string_view text) {
  std::int32_t id = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(id) : std::nullopt;
}

}  // namespace

NatNetClient::NatNetClient(const NatNetSettings& settings, double now, Send send, Deliver deliver)
    : send_(std::move(send)), deliver_(std::move(deliver)), sequence_(kLargestFrameStep), silent_since_(now) {
  status_.settings = settings;
  chooseBody();
}

void NatNetClient::receive(std::string_view datagram, double arrival) {
  try {
    handle(natnet::decodeMessage(datagram), arrival);
  } catch (const Error&) {
    meter_.countMalformed();
  }
}

void NatNetClient::advance(double now) {
  if (status_.streaming && now - last_readable_frame_ > kLongestSilence) {
    status_.streaming = false;
    silent_since_ = now;
    sequence_.restart();
    timer_.restart();
    connectAfresh();
  }
  // While no frames come, the answers to Connect are the only sign of life.
  if (!status_.streaming && status_.answering && now - last_greeting_ > kConnectingTime) connectAfresh();
  if (now - last_frame_ > kLongestSilence) {
    status_.misfit.clear();
    status_.frames_unversioned = false;
  }
  status_.connecting = now - silent_since_ < kConnectingTime;
  meter_.advance(now);

  if (!(status_.answering && status_.streaming) && connects_.due(now, kLongestSilence)) {
    send_(natnet::encodeMessage(MessageId::Connect));
  }
  if (const std::optional<Question> question = questions_.next(now)) ask(*question, now);
  const bool multicast = status_.announced() && status_.announced()->multicast;
  if (keep_alives_.due(now, kKeepAlivePeriod) && status_.streaming && !multicast) {
    send_(natnet::encodeMessage(MessageId::KeepAlive));
  }
}

void NatNetClient::disconnect() {
  send_(natnet::encodeMessage(MessageId::Disconnect));
}

void NatNetClient::handle(const natnet::Message& message, double arrival) {
  const std::optional<NatNetVersion> version = status_.version();
  switch (message.id) {
    case MessageId::ServerInfo:
      return takeServerInfo(natnet::decodeServerInfo(message.payload), arrival);
    case MessageId::Response:
      return takeResponse(message.payload, arrival);
    case MessageId::EchoResponse:
      return takeEcho(natnet::decodeEchoResponse(message.payload), arrival);
    case MessageId::NotUnderstood:
      return questions_.refused();
    case MessageId::Models:
      if (!version) return;
      status_.bodies = natnet::decodeModels(message.payload, *version).bodies();
      questions_.answered(Question::Models, arrival);
      return chooseBody();
    case MessageId::Frame:
      last_frame_ = arrival;
      status_.frames_unversioned = !version;
      if (!version) return;
      try {
        return takeFrame(natnet::decodeFrame(message.payload, *version), arrival);
      } catch (const Error& misfit) {
        status_.misfit = misfit.what();
        throw;
      }
    default:
      return;
  }
}

void NatNetClient::takeServerInfo(const natnet::ServerInfo& info, double arrival) {
  last_greeting_ = arrival;
  if (status_.answering && status_.server == info) return;
  if (status_.server != info) status_.told_up.reset();
  status_.server = info;
  status_.answering = true;
  timer_.setTickRate(info.streaming ? info.streaming->ticks_per_second : 0);
  raiseQuestions();
}

void NatNetClient::takeResponse(std::string_view response, double arrival) {
  const std::optional<Question> asked = questions_.outstanding();
  if (const std::optional<double> rate = natnet::decodeFrameRate(response)) {
    status_.frame_rate = rate;
    timer_.setFrameRate(*rate);
    questions_.answered(Question::FrameRate, arrival);
  } else if (const std::optional<UpAxis> up = natnet::decodeUpAxis(response)) {
    status_.told_up = up;
    questions_.answered(Question::UpAxis, arrival);
  } else if (asked == Question::UpAxis || asked == Question::FrameRate) {
    questions_.refused();
  }
}

void NatNetClient::takeEcho(const natnet::Echo& echo, double arrival) {
  if (questions_.outstanding() != Question::Echo || echo.token != echo_token_) return;
  timer_.observeEcho(echo_asked_, echo.ticks, arrival);
  questions_.answered(Question::Echo, arrival);
}

void NatNetClient::takeFrame(const natnet::Frame& frame, double arrival) {
  if (!status_.streaming && !status_.answering) raiseQuestions();
  status_.streaming = true;
  status_.misfit.clear();
  last_readable_frame_ = arrival;
  const Placing placing = sequence_.place(static_cast<std::uint32_t>(frame.number), arrival);
  meter_.count(placing);
  if (!placing.fresh()) {
    if (arrival - last_fresh_frame_ > kLongestSilence) status_.sighting = Sighting::Playback;
    return;
  }
  // After a pause, timestamps and frame numbers have fallen behind the local clock.
  if (placing.breaksStream() || status_.sighting == Sighting::Playback) timer_.restart();
  if (placing.kind == Placing::Kind::Rewound) last_rewind_ = arrival;
  if (placing.breaksStream() || frame.has(natnet::Frame::kVersionChanged)) status_.answering = false;
  last_fresh_frame_ = arrival;
  noticeNewBodies(frame, arrival);

  TimedPose pose{timer_.stamp(frame, arrival), std::nullopt};
  status_.clock = timer_.source();
  status_.sighting = sight(frame, arrival);
  if (status_.sighting == Sighting::Tracked && !placing.breaksStream()) {
    pose.value = inRoomContinuously(*frame.body(*status_.body_id)->measured());
  }
  meter_.time(pose.time, arrival, pose.value.has_value());
  deliver_(pose);
}

void NatNetClient::connectAfresh() {
  status_.answering = false;
  status_.bodies.reset();  // a restarted Motive may give the same IDs to other bodies
  questions_ = {};
  chooseBody();
}

void NatNetClient::raiseQuestions() {
  questions_.raise(Question::Models);
  questions_.raise(Question::FrameRate);
  if (!status_.version()->atLeast(3, 0)) return;
  questions_.raise(Question::Echo);
  if (!status_.settings.up) questions_.raise(Question::UpAxis);
}

void NatNetClient::ask(Question question, double now) {
  switch (question) {
    case Question::Models:
      return send_(natnet::encodeMessage(MessageId::RequestModels));
    case Question::UpAxis:
      return send_(natnet::encodeText(MessageId::Request, natnet::kUpAxisRequest));
    case Question::FrameRate:
      return send_(natnet::encodeText(MessageId::Request, natnet::kFrameRateRequest));
    case Question::Echo:
      echo_asked_ = now;
      return send_(natnet::encodeEchoRequest(++echo_token_));
  }
}

void NatNetClient::chooseBody() {
  status_.body_id = parseStreamingId(status_.settings.body);
  if (!status_.bodies) return;
  const auto named = std::ranges::find(*status_.bodies, status_.settings.body, &natnet::Description::name);
  if (named != status_.bodies->end()) status_.body_id = named->id;
}

void NatNetClient::noticeNewBodies(const natnet::Frame& frame, double arrival) {
  std::vector<std::int32_t> ids;
  std::ranges::transform(frame.bodies, std::back_inserter(ids), &natnet::Body::id);
  std::ranges::sort(ids);
  const auto is_unknown = [&](std::int32_t id) {
    return status_.bodies && std::ranges::count(*status_.bodies, id, &natnet::Description::id) == 0;
  };
  const bool newcomer = ids != status_.streamed_ids && std::ranges::any_of(ids, is_unknown);
  const bool still_looking = !status_.body_id && searches_.due(arrival, kSearchPeriod) && status_.bodies;
  if (newcomer || still_looking || frame.has(natnet::Frame::kModelsChanged))
    questions_.raise(Question::Models);
  status_.streamed_ids = std::move(ids);
}

Sighting NatNetClient::sight(const natnet::Frame& frame, double arrival) const {
  if (frame.has(natnet::Frame::kPlayback) || arrival - last_rewind_ < kDoubtAfterRewind)
    return Sighting::Playback;
  if (!status_.body_id) return questions_.awaited(Question::Models) ? Sighting::Pending : Sighting::Unnamed;
  const natnet::Body* body = frame.body(*status_.body_id);
  if (body == nullptr) return Sighting::Absent;
  if (!body->measured()) return Sighting::Lost;
  return questions_.awaited(Question::UpAxis) ? Sighting::Pending : Sighting::Tracked;
}

Pose NatNetClient::inRoomContinuously(const Pose& tracked) {
  Pose pose = inRoom(tracked, status_.up());
  if (pose.orientation.dot(last_orientation_) < 0) pose.orientation.coeffs() *= -1;
  last_orientation_ = pose.orientation;
  return pose;
}

}  // namespace blindplug
