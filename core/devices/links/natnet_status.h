#pragma once

#include "core/devices/links/diagnosis.h"
#include "core/devices/links/frame_timer.h"
#include "core/devices/links/link_settings.h"
#include "core/devices/wire/natnet_models.h"
#include "core/workspace/demonstration.h"

namespace blindplug {

/// What the newest frame showed of the chosen body.
enum class Sighting {
  Pending,   ///< Motive has yet to say which body it is, or which way is up
  Unnamed,   ///< no body has that name
  Absent,    ///< its ID is not in the frame
  Lost,      ///< it is there, but not tracked
  Playback,  ///< the frame is from a take, or its number stands still or has gone back
  Tracked,
};

/// All that a client knows of Motive, to be put into words.
struct NatNetStatus {
  NatNetSettings settings;
  std::optional<natnet::ServerInfo> server;  ///< the last that answered
  std::optional<UpAxis> told_up;
  std::optional<double> frame_rate;  ///< as told [Hz]
  std::optional<std::vector<natnet::Description>> bodies;
  std::optional<std::int32_t> body_id;
  std::vector<std::int32_t> streamed_ids;
  std::optional<FrameClock> clock;
  Sighting sighting = Sighting::Pending;

  bool answering = false;
  bool streaming = false;
  bool connecting = true;           ///< it is too soon to complain of silence
  bool frames_unversioned = false;  ///< frames come, but nothing says how to read them
  std::string misfit;               ///< why the last frame could not be read, if it could not
  std::string network_problem;      ///< why a socket or an address is missing, if one is

  bool silent() const { return !streaming && !connecting; }
  std::optional<NatNetVersion> version() const;
  UpAxis up() const { return settings.up.value_or(told_up.value_or(UpAxis::Y)); }
  std::optional<natnet::Streaming> announced() const { return server ? server->streaming : std::nullopt; }
  std::vector<std::string> bodyNames() const;

  LinkHealth health(const LinkMeter& meter) const;
  Instruments instruments() const;
};

}  // namespace blindplug
