#include "core/devices/wire/natnet_frame.h"

#include "core/devices/wire/natnet_layout.h"

namespace blindplug::natnet {
namespace {

constexpr std::size_t kHeaderSize = 4;
constexpr std::size_t kTimecodeSize = 2 * kWordSize;
constexpr std::size_t kPrecisionTimeSize = 2 * kWordSize;

std::size_t labelledMarkerSize(NatNetVersion version) {
  if (version.atLeast(3, 0)) return 26;
  return version.atLeast(2, 6) ? 22 : 20;
}

std::size_t tailSize(NatNetVersion version) {
  if (version.atLeast(4, 1)) return 54;
  if (version.atLeast(3, 0)) return 46;
  if (version.atLeast(2, 7)) return 26;
  return version.atLeast(2, 6) ? 22 : 16;
}

Body readBody(LittleEndianReader& in, NatNetVersion version) {
  Body body;
  body.id = in.read<std::int32_t>();
  for (double& coordinate : body.pose.position) coordinate = in.read<float>();
  for (double& coefficient : body.pose.orientation.coeffs()) coefficient = in.read<float>();  // x, y, z, w
  if (!version.atLeast(3, 0)) in.skipItems(kPointSize + 2 * kWordSize);  // its markers, their IDs and sizes
  body.error = in.read<float>();
  body.tracked = version.atLeast(2, 6) ? (in.read<std::uint16_t>() & 1U) != 0
                                       : body.error != 0 && !body.pose.orientation.coeffs().isZero(0);
  return body;
}

void writeBody(LittleEndianWriter& out, const Body& body, NatNetVersion version) {
  out.write<std::int32_t>(body.id);
  for (const double coordinate : body.pose.position) out.write<float>(static_cast<float>(coordinate));
  for (const double coefficient : body.pose.orientation.coeffs())
    out.write<float>(static_cast<float>(coefficient));
  if (!version.atLeast(3, 0)) out.count(0);
  out.write<float>(body.tracked ? static_cast<float>(body.error) : 0);
  if (version.atLeast(2, 6)) out.write<std::uint16_t>(body.tracked ? 1 : 0);
}

/// Walks the sections between a frame's number and its tail.
class SectionReader {
 public:
  SectionReader(LittleEndianReader& in, Frame& frame) : in_(in), frame_(frame) {}

  /// Calls `read_item` for each item, and returns their number.
  template <typename ReadItem>
  std::size_t read(ReadItem read_item) {
    const std::size_t items = in_.count(1);
    const std::optional<std::size_t> stated = byteCount();
    const std::size_t before = in_.rest().size();
    for (std::size_t i = 0; i < items; ++i) read_item();
    if (const std::size_t used = before - in_.rest().size(); stated && used != stated) {
      throw Error("a section states {} bytes but holds {}", *stated, used);
    }
    return items;
  }

  /// Passes a section by its length, or by calling `skip_item` where it states none.
  template <typename SkipItem>
  std::size_t skip(SkipItem skip_item) {
    return hasByteCounts(frame_.layout) ? skipByLength() : read(skip_item);
  }

  std::size_t skipByLength() {
    const std::size_t items = in_.count(1);
    in_.take(byteCount().value());
    return items;
  }

 private:
  std::optional<std::size_t> byteCount() {
    if (!hasByteCounts(frame_.layout)) return std::nullopt;
    return frame_.section_bytes.emplace_back(in_.count(1));
  }

  LittleEndianReader& in_;
  Frame& frame_;
};

void readSections(std::string_view bytes, Frame& frame) {
  const NatNetVersion version = frame.layout;
  LittleEndianReader in(bytes);
  SectionReader sections(in, frame);
  frame.number = in.read<std::int32_t>();
  sections.read([&] { frame.marker_sets.push_back({in.text(), in.skipItems(kPointSize)}); });
  frame.loose_markers = sections.read([&] { in.take(kPointSize); });
  frame.bodies_offset = kHeaderSize + bytes.size() - in.rest().size();
  sections.read([&] { frame.bodies.push_back(readBody(in, version)); });
  frame.skeletons = sections.skip([&] {
    in.take(kWordSize);
    for (std::size_t bones = in.count(1); bones > 0; --bones) readBody(in, version);
  });
  if (hasByteCounts(version)) sections.skipByLength();  // assets
  frame.labelled_markers = sections.skip([&] { in.take(labelledMarkerSize(version)); });

  const auto skip_channels = [&] {
    in.take(kWordSize);
    for (std::size_t channels = in.count(kWordSize); channels > 0; --channels) in.skipItems(kWordSize);
  };
  if (version.atLeast(2, 9)) sections.skip(skip_channels);  // force plates
  // Devices were specified for 2.11, but are only known to be sent from 3.0.
  if (version.atLeast(3, 0) || (version.atLeast(2, 11) && !in.empty())) sections.skip(skip_channels);
  while (hasByteCounts(version) && !in.empty()) sections.skipByLength();  // IMUs, GPIO, and whatever is next
  if (!in.empty()) throw Error("{} bytes are left over before the frame's tail", in.rest().size());
}

void readTail(std::string_view bytes, Frame& frame) {
  const NatNetVersion version = frame.layout;
  LittleEndianReader in(bytes);
  if (!version.atLeast(3, 0)) frame.legacy_latency = in.read<float>();
  in.take(kTimecodeSize);
  if (version.atLeast(2, 6)) frame.timestamp = version.atLeast(2, 7) ? in.read<double>() : in.read<float>();
  if (version.atLeast(3, 0)) {
    frame.ticks = {in.read<std::uint64_t>(), in.read<std::uint64_t>(), in.read<std::uint64_t>()};
  }
  if (version.atLeast(4, 1)) in.take(kPrecisionTimeSize);
  if (version.atLeast(2, 6)) frame.flags = in.read<std::uint16_t>();
  if (in.read<std::int32_t>() != 0) throw Error("the frame does not close with its end marker");
  if (!std::isfinite(frame.timestamp.value_or(0))) throw Error("the frame's timestamp is not a number");
}

void writeTail(LittleEndianWriter& out, const Frame& frame, NatNetVersion version) {
  if (!version.atLeast(3, 0)) out.write<float>(static_cast<float>(frame.legacy_latency.value_or(0)));
  out.zeros(kTimecodeSize);
  if (version.atLeast(2, 7)) {
    out.write<double>(frame.timestamp.value_or(0));
  } else if (version.atLeast(2, 6)) {
    out.write<float>(static_cast<float>(frame.timestamp.value_or(0)));
  }
  if (version.atLeast(3, 0)) {
    const Ticks ticks = frame.ticks.value_or(Ticks{});
    for (const std::uint64_t moment : {ticks.mid_exposure, ticks.received, ticks.sent})
      out.write<std::uint64_t>(moment);
  }
  if (version.atLeast(4, 1)) out.zeros(kPrecisionTimeSize);
  if (version.atLeast(2, 6)) out.write<std::uint16_t>(frame.flags.value_or(0));
  out.zeros(kWordSize);
}

Frame frameInLayout(std::string_view payload, NatNetVersion layout) {
  if (payload.size() < tailSize(layout)) throw Error("{} bytes are too few for a frame", payload.size());
  const std::size_t tail_start = payload.size() - tailSize(layout);
  Frame frame;
  frame.layout = layout;
  readSections(payload.substr(0, tail_start), frame);
  readTail(payload.substr(tail_start), frame);
  return frame;
}

}  // namespace

std::optional<Pose> Body::measured() const {
  constexpr double kNormTolerance = 0.01;
  const bool is_pose = pose.position.allFinite() && std::abs(pose.orientation.norm() - 1) < kNormTolerance;
  if (!tracked || !is_pose) return std::nullopt;
  return Pose{pose.position, pose.orientation.normalized()};
}

const Body* Frame::body(std::int32_t id) const {
  const auto found = std::ranges::find(bodies, id, &Body::id);
  return found == bodies.end() ? nullptr : &*found;
}

Frame decodeFrame(std::string_view payload, NatNetVersion version) {
  return inAnnouncedLayout(frameInLayout, payload, version);
}

std::string encode(const Frame& frame, NatNetVersion version) {
  LittleEndianWriter out;
  const auto section = [&](std::size_t items, std::string_view bytes) {
    out.count(items);
    if (hasByteCounts(version)) out.count(bytes.size());
    out.append(bytes);
  };
  const auto blank_section = [&](std::size_t items, std::size_t item_size) {
    section(items, std::string(items * item_size, '\0'));
  };
  LittleEndianWriter sets;
  for (const MarkerSet& set : frame.marker_sets)
    sets.text(set.name).count(set.markers).zeros(set.markers * kPointSize);
  LittleEndianWriter bodies;
  for (const Body& body : frame.bodies) writeBody(bodies, body, version);

  out.write<std::int32_t>(frame.number);
  section(frame.marker_sets.size(), sets.bytes());
  blank_section(frame.loose_markers, kPointSize);
  section(frame.bodies.size(), bodies.bytes());
  blank_section(frame.skeletons, 2 * kWordSize);
  if (version.atLeast(4, 1)) section(0, {});  // assets
  blank_section(frame.labelled_markers, labelledMarkerSize(version));
  // Force plates, devices, IMUs and GPIO.
  for (const NatNetVersion since : {NatNetVersion{2, 9}, {2, 11}, {4, 5}, {4, 5}}) {
    if (version >= since) section(0, {});
  }
  writeTail(out, frame, version);
  return encodeMessage(MessageId::Frame, out.bytes());
}

}  // namespace blindplug::natnet
