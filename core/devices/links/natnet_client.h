#pragma once

#include <functional>

#include "core/devices/links/natnet_questions.h"
#include "core/devices/links/natnet_status.h"

namespace blindplug {

/// The client's side of NatNet, without sockets or a clock of its own: datagrams go in, and requests and
/// poses come out.
class NatNetClient {
 public:
  using Send = std::function<void(std::string_view datagram)>;  ///< to the server's command port
  using Deliver = std::function<void(const TimedPose&)>;        ///< once for each fresh frame

  NatNetClient(const NatNetSettings& settings, double now, Send send, Deliver deliver);

  /// A datagram from the server, on either socket. A bad one is counted and dropped.
  void receive(std::string_view datagram, double arrival);
  /// Connects, asks and keeps alive as is due. Call it many times a second, after all that arrived before
  /// `now`.
  void advance(double now);
  void disconnect();

  const NatNetStatus& status() const { return status_; }
  const LinkMeter& meter() const { return meter_; }

 private:
  void handle(const natnet::Message& message, double arrival);
  void takeServerInfo(const natnet::ServerInfo& info, double arrival);
  void takeResponse(std::string_view response, double arrival);
  void takeEcho(const natnet::Echo& echo, double arrival);
  void takeFrame(const natnet::Frame& frame, double arrival);

  void connectAfresh();
  void raiseQuestions();
  void ask(Question question, double now);
  void chooseBody();
  void noticeNewBodies(const natnet::Frame& frame, double arrival);
  Sighting sight(const natnet::Frame& frame, double arrival) const;
  Pose inRoomContinuously(const Pose& tracked);

  Send send_;
  Deliver deliver_;
  NatNetStatus status_;
  LinkMeter meter_;
  QuestionQueue questions_;
  SequenceTracker sequence_;
  FrameTimer timer_;
  Periodic connects_;
  Periodic keep_alives_;
  Periodic searches_;
  Rotation last_orientation_ = Rotation::Identity();
  std::uint64_t echo_token_ = 0;
  double echo_asked_ = 0;
  double silent_since_;
  double last_greeting_ = kLongAgo;
  double last_frame_ = kLongAgo;  ///< readable or not
  double last_readable_frame_ = kLongAgo;
  double last_fresh_frame_ = kLongAgo;
  double last_rewind_ = kLongAgo;
};

}  // namespace blindplug
