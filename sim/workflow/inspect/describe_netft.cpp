#include <algorithm>

#include "core/devices/wire/netft.h"
#include "core/devices/wire/netft_configuration.h"
#include "sim/workflow/inspect/descriptions.h"

namespace blindplug {
namespace {

constexpr std::string_view kNetFtHeader = "\x12\x34";
constexpr std::size_t kRdtRequestSize = 8;
constexpr std::size_t kRdtRecordSize = 36;

Json describeScaling(const netft::Scaling& scaling) {
  return {{"force_unit", nameOf(scaling.force_unit)},
          {"torque_unit", nameOf(scaling.torque_unit)},
          {"counts_per_force", scaling.counts_per_force},
          {"counts_per_torque", scaling.counts_per_torque}};
}

bool hasHeaderAndSize(std::string_view bytes, std::size_t size) {
  return bytes.starts_with(kNetFtHeader) && bytes.size() == size;
}

}  // namespace

bool isNetFtDatagram(std::string_view bytes) {
  if (hasHeaderAndSize(bytes, kRdtRequestSize) || hasHeaderAndSize(bytes, netft::kCalibrationAnswerSize))
    return true;
  // Records have no header, but their status is zero or has its top bit set, and text has no zeros.
  return !bytes.empty() && bytes.size() % kRdtRecordSize == 0 &&
         bytes.size() <= netft::kLargestBuffer * kRdtRecordSize &&
         bytes.find('\0') != std::string_view::npos &&
         std::ranges::all_of(netft::decodeRecords(bytes), [](const netft::Record& record) {
           return record.status.bits == 0 || (record.status.bits & netft::Status::kSummary) != 0;
         });
}

Json describeNetFtDatagram(std::string_view datagram) {
  if (datagram.size() == kRdtRequestSize) {
    const netft::Request request = netft::decodeRequest(datagram);
    return {{"kind", "Net F/T request"}, {"command", request.command}, {"records_wanted", request.records}};
  }
  if (datagram.size() == netft::kCalibrationAnswerSize) {
    Json json{{"kind", "Net F/T calibration answer"}};
    json.update(describeScaling(netft::decodeCalibrationAnswer(datagram)));
    return json;
  }
  Json json{{"kind", "Net F/T records"}};
  for (const netft::Record& record : netft::decodeRecords(datagram)) {
    json["records"].push_back({{"rdt_sequence", record.rdt_sequence},
                               {"ft_sequence", record.ft_sequence},
                               {"status", record.status.text()},
                               {"good", record.status.good()},
                               {"counts", record.counts}});
  }
  json["notes"] = Json::array(
      {"The counts are Fx, Fy, Fz, Tx, Ty and Tz. Their scale is on the box's page, not in a datagram."});
  return json;
}

Json describeNetFtPage(std::string_view xml) {
  const netft::Configuration page = netft::decodePage(xml);
  const auto optional = [](const auto& value) { return value ? Json(*value) : Json(); };
  Json json{{"kind", "Net F/T page"},
            {"product", page.product},
            {"firmware", page.firmware},
            {"configuration", page.name},
            {"calibration_serial", page.calibration_serial}};
  json.update(describeScaling(page.scaling));
  json.update({{"ranges", page.ranges},
               {"tool_transform", page.tool_transform},
               {"distance_unit", page.distance_unit},
               {"angle_unit", page.angle_unit},
               {"bias", page.bias},
               {"filter", optional(page.filter)},
               {"rdt_enabled", optional(page.rdt_enabled)},
               {"rate_hz", optional(page.rate)},
               {"buffer_size", optional(page.buffer_size)}});
  return json;
}

}  // namespace blindplug
