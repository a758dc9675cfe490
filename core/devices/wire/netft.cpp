#include "core/devices/wire/netft.h"

#include <fmt/format.h>

#include <limits>

#include "core/devices/wire/bytes.h"

namespace blindplug::netft {
namespace {

constexpr std::uint16_t kRequestHeader = 0x1234;
constexpr std::size_t kRecordSize = 36;

/// By bit, from 0. The summary bit has no meaning of its own.
constexpr std::array<std::string_view, 31> kStatusMeanings = {"",
                                                              "HTTP",
                                                              "internal temperature",
                                                              "reference voltage or power monitor",
                                                              "no data on the serial link",
                                                              "analog supply too low",
                                                              "analog supply too high",
                                                              "analog ground out of range",
                                                              "gauge current too low",
                                                              "gauge current too high",
                                                              "analog board watchdog",
                                                              "flash",
                                                              "EEPROM",
                                                              "stack check",
                                                              "watchdog",
                                                              "",
                                                              "threshold latched",
                                                              "saturation",
                                                              "DeviceNet",
                                                              "EtherNet/IP",
                                                              "RDT",
                                                              "CAN",
                                                              "network",
                                                              "configuration does not suit the calibration",
                                                              "invalid settings",
                                                              "halted by its configuration",
                                                              "program memory",
                                                              "serial link",
                                                              "analog board",
                                                              "digital board",
                                                              "processor or RAM"};

std::int32_t nearestCount(double counts) {
  using Limits = std::numeric_limits<std::int32_t>;
  return static_cast<std::int32_t>(std::lround(std::clamp<double>(counts, Limits::min(), Limits::max())));
}

}  // namespace

Request decodeRequest(std::string_view datagram) {
  BigEndianReader in(datagram);
  if (in.read<std::uint16_t>() != kRequestHeader) throw Error("an RDT request must begin with 0x1234");
  return {.command = in.read<Command>(), .records = in.read<std::uint32_t>()};
}

std::string encode(const Request& request) {
  BigEndianWriter out;
  out.write<std::uint16_t>(kRequestHeader)
      .write<Command>(request.command)
      .write<std::uint32_t>(request.records);
  return out.bytes();
}

std::string Status::text() const {
  std::vector<std::string_view> meanings;
  for (std::size_t bit = 0; bit < kStatusMeanings.size(); ++bit) {
    if ((bits >> bit & 1U) != 0 && !kStatusMeanings[bit].empty()) meanings.push_back(kStatusMeanings[bit]);
  }
  if (meanings.empty()) meanings.emplace_back(bits == 0 ? "healthy" : "no cause given");
  return fmt::format("0x{:08X} ({})", bits, fmt::join(meanings, ", "));
}

std::vector<Record> decodeRecords(std::string_view datagram) {
  if (datagram.empty() || datagram.size() % kRecordSize != 0) {
    throw Error("{} bytes are not a whole number of {}-byte records", datagram.size(), kRecordSize);
  }
  BigEndianReader in(datagram);
  std::vector<Record> records(datagram.size() / kRecordSize);
  for (Record& record : records) {
    record.rdt_sequence = in.read<std::uint32_t>();
    record.ft_sequence = in.read<std::uint32_t>();
    record.status.bits = in.read<std::uint32_t>();
    for (std::int32_t& count : record.counts) count = in.read<std::int32_t>();
  }
  return records;
}

std::string encode(std::span<const Record> records) {
  BigEndianWriter out;
  for (const Record& record : records) {
    out.write<std::uint32_t>(record.rdt_sequence).write<std::uint32_t>(record.ft_sequence);
    out.write<std::uint32_t>(record.status.bits);
    for (const std::int32_t count : record.counts) out.write<std::int32_t>(count);
  }
  return out.bytes();
}

Wrench toWrench(const Counts& counts, const CountScale& scale) {
  return {Vec3(counts[0], counts[1], counts[2]) / scale.per_newton,
          Vec3(counts[3], counts[4], counts[5]) / scale.per_newton_metre};
}

Counts toCounts(const Wrench& wrench, const CountScale& scale) {
  Counts counts{};
  for (int axis = 0; axis < 3; ++axis) {
    counts[axis] = nearestCount(wrench.force[axis] * scale.per_newton);
    counts[axis + 3] = nearestCount(wrench.torque[axis] * scale.per_newton_metre);
  }
  return counts;
}

}  // namespace blindplug::netft
