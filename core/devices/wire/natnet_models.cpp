#include "core/devices/wire/natnet_models.h"

#include "core/devices/wire/natnet_layout.h"

namespace blindplug::natnet {
namespace {

std::size_t skipNames(LittleEndianReader& in, std::size_t names) {
  for (std::size_t i = 0; i < names; ++i) in.text();
  return names;
}

void readBodyDescription(LittleEndianReader& in, NatNetVersion version, Description& body) {
  body.name = in.text();
  body.id = in.read<std::int32_t>();
  in.take(kWordSize + kPointSize);  // its parent, and its offset from it
  if (version.atLeast(4, 2)) in.take(kQuaternionSize);
  if (version.atLeast(3, 0)) body.members = in.skipItems(kPointSize + kWordSize);  // positions and labels
  if (version.atLeast(4, 0)) skipNames(in, body.members);
}

std::size_t skipBones(LittleEndianReader& in, NatNetVersion version) {
  const std::size_t bones = in.count(1);
  Description bone;
  for (std::size_t i = 0; i < bones; ++i) readBodyDescription(in, version, bone);
  return bones;
}

/// Fills in what follows the kind. False if the kind is unknown.
bool readDescription(LittleEndianReader& in, NatNetVersion version, Description& description) {
  // Width and length, origin, calibration matrix and corners.
  constexpr std::size_t kPlateGeometrySize = (2 + 3 + 144 + 12) * kWordSize;
  constexpr std::size_t kTypesSize = 2 * kWordSize;  // its own, and its channels'
  switch (description.kind) {
    case Kind::MarkerSet:
      description.name = in.text();
      description.members = skipNames(in, in.count(1));
      return true;
    case Kind::Body:
      readBodyDescription(in, version, description);
      return true;
    case Kind::Skeleton:
      description.name = in.text();
      description.id = in.read<std::int32_t>();
      description.members = skipBones(in, version);
      return true;
    case Kind::ForcePlate:
      description.id = in.read<std::int32_t>();
      description.name = in.text();
      in.take(kPlateGeometrySize + kTypesSize);
      description.members = skipNames(in, in.count(1));
      return true;
    case Kind::Device:
      description.id = in.read<std::int32_t>();
      description.name = in.text();
      in.text();  // its serial number
      in.take(kTypesSize);
      description.members = skipNames(in, in.count(1));
      return true;
    case Kind::Camera:
      description.name = in.text();
      in.take(kPointSize + kQuaternionSize);
      return true;
    case Kind::Asset:
      description.name = in.text();
      in.take(kWordSize);  // its type
      description.id = in.read<std::int32_t>();
      description.members = skipBones(in, version);
      for (std::size_t markers = in.count(1); markers > 0; --markers) {
        in.text();
        in.take(kWordSize + kPointSize + kWordSize + sizeof(std::uint16_t));  // ID, position, size and flags
      }
      return true;
  }
  return false;
}

void readDelimited(LittleEndianReader& in, NatNetVersion version, Description& description) {
  description.bytes = in.count(1);
  LittleEndianReader own(in.take(*description.bytes));
  try {
    readDescription(own, version, description);
  } catch (const Error&) {
    description.members = 0;  // A later version may rearrange these; the name and ID come first and stand.
  }
}

Models modelsInLayout(std::string_view payload, NatNetVersion layout) {
  LittleEndianReader in(payload);
  Models models;
  for (std::size_t left = in.count(kWordSize); left > 0 && models.complete; --left) {
    Description& description = models.descriptions.emplace_back();
    description.kind = in.read<Kind>();
    if (hasByteCounts(layout)) {
      readDelimited(in, layout, description);
    } else {
      models.complete = readDescription(in, layout, description);
    }
  }
  return models;
}

std::string descriptionBytes(const Description& description, NatNetVersion version) {
  LittleEndianWriter out;
  const auto write_marker_names = [&] {
    for (std::size_t i = 1; i <= description.members; ++i) out.text(fmt::format("Marker{}", i));
  };
  const auto write_no_turn = [&] { out.zeros(kPointSize).write<float>(1); };
  out.text(description.name);
  switch (description.kind) {
    case Kind::MarkerSet:
      out.count(description.members);
      write_marker_names();
      break;
    case Kind::Body:
      out.write<std::int32_t>(description.id.value()).write<std::int32_t>(-1).zeros(kPointSize);
      if (version.atLeast(4, 2)) write_no_turn();
      if (version.atLeast(3, 0))
        out.count(description.members).zeros(description.members * (kPointSize + kWordSize));
      if (version.atLeast(4, 0)) write_marker_names();
      break;
    case Kind::Camera:
      out.zeros(kPointSize);
      write_no_turn();
      break;
    default:
      throw Error("Only marker sets, bodies and cameras can be encoded.");
  }
  return out.bytes();
}

}  // namespace

std::vector<Description> Models::bodies() const {
  std::vector<Description> found;
  std::ranges::copy_if(descriptions, std::back_inserter(found), [](const Description& description) {
    return description.kind == Kind::Body && description.id;
  });
  return found;
}

Models decodeModels(std::string_view payload, NatNetVersion version) {
  return inAnnouncedLayout(modelsInLayout, payload, version);
}

std::string encode(const Models& models, NatNetVersion version) {
  LittleEndianWriter out;
  out.count(models.descriptions.size());
  for (const Description& description : models.descriptions) {
    const std::string bytes = descriptionBytes(description, version);
    out.write<Kind>(description.kind);
    if (hasByteCounts(version)) out.count(bytes.size());
    out.append(bytes);
  }
  return encodeMessage(MessageId::Models, out.bytes());
}

}  // namespace blindplug::natnet
