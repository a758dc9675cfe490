#pragma once

#include <vector>

#include "core/devices/wire/natnet.h"

namespace blindplug::natnet {

/// A description may carry any other value too.
enum class Kind : std::int32_t { MarkerSet, Body, Skeleton, ForcePlate, Device, Camera, Asset };

struct Description {
  Kind kind = Kind::Body;
  std::string name;                ///< a force plate's is its serial number
  std::optional<std::int32_t> id;  ///< as in frames; marker sets and cameras have none
  /// The markers of a set or, from 3.0, of a body; the bones of a skeleton or an asset; the channels of a
  /// force plate or a device.
  std::size_t members = 0;
  std::optional<std::size_t> bytes;  ///< as stated, from 4.1

  bool operator==(const Description&) const = default;
};

/// Model definitions: what Motive knows, whether or not it streams it.
struct Models {
  std::vector<Description> descriptions;
  bool complete = true;  ///< false if an unknown kind hid the rest, as it does before 4.1

  /// The rigid bodies, each with an ID. Marker sets of the same names, and bones, are not among them.
  std::vector<Description> bodies() const;
};

/// From 4.1, a description that is not understood is passed by its length and keeps what was read of it.
Models decodeModels(std::string_view payload, NatNetVersion version);

/// Writes marker sets, bodies and cameras, all at the origin. Throws Error for another kind.
std::string encode(const Models& models, NatNetVersion version);

}  // namespace blindplug::natnet

namespace blindplug {

template <>
inline constexpr auto kNames<natnet::Kind> =
    std::to_array<Named<natnet::Kind>>({{natnet::Kind::MarkerSet, "marker set"},
                                        {natnet::Kind::Body, "body"},
                                        {natnet::Kind::Skeleton, "skeleton"},
                                        {natnet::Kind::ForcePlate, "force plate"},
                                        {natnet::Kind::Device, "device"},
                                        {natnet::Kind::Camera, "camera"},
                                        {natnet::Kind::Asset, "asset"}});

}  // namespace blindplug
