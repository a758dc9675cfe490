#pragma once

#include "core/devices/links/link_meter.h"

namespace blindplug {

/// A stream that has been silent this long is connected afresh, and asked again this often [s].
constexpr double kLongestSilence = 0.5;
/// A link is Connecting for this long before its silence is reported [s].
constexpr double kConnectingTime = 1.5;

/// The part of a health that is put into words.
struct Diagnosis {
  LinkState state = LinkState::Connecting;
  std::string headline = "Connecting";
  std::string advice = "Waiting for the device to answer.";
};

/// Of a stream that has nothing else wrong with it. `rate_setting` names where its rate is set.
Diagnosis diagnosePace(const LinkMeter& meter, std::string_view rate_setting);

LinkHealth healthFrom(const Diagnosis& diagnosis, const LinkMeter& meter, std::string device);

}  // namespace blindplug
