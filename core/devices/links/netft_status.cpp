#include "core/devices/links/netft_status.h"

#include <fmt/format.h>

#include <algorithm>

namespace blindplug {
namespace {

bool anyNonZero(const std::vector<double>& values) {
  return std::ranges::any_of(values, [](double value) { return value != 0; });
}

std::string toolTransformOf(const netft::Configuration& page) {
  return fmt::format("{} ({}, {})", fmt::join(page.tool_transform, " "), page.distance_unit, page.angle_unit);
}

std::string boxSummary(const NetFtStatus& status) {
  if (!status.report || !status.report->scaling)
    return status.streaming && status.scale() ? "Net F/T, typed scale" : "";
  const std::optional<netft::Configuration>& page = status.report->page;
  const netft::Scaling& scaling = *status.report->scaling;
  std::vector<std::string> parts{page && !page->product.empty() ? page->product : "Net F/T"};
  if (page && !page->calibration_serial.empty()) parts.push_back(page->calibration_serial);
  if (page && page->rate) parts.push_back(fmt::format("{} Hz", *page->rate));
  parts.push_back(fmt::format("{} and {}", nameOf(scaling.force_unit), nameOf(scaling.torque_unit)));
  if (page && anyNonZero(page->tool_transform)) parts.push_back("tool transform " + toolTransformOf(*page));
  if (page && anyNonZero(page->bias)) parts.emplace_back("biased");
  return fmt::to_string(fmt::join(parts, ", "));
}

Diagnosis diagnoseSilentBox(const NetFtStatus& status) {
  const NetFtSettings& settings = status.settings;
  if (status.connecting) return {};
  if (status.unreadable) {
    return {LinkState::NoFrames, "Unreadable records",
            fmt::format("What {}:{} sends is not RDT. Check the address and the port.", settings.host,
                        settings.rdt_port)};
  }
  if (!status.network_problem.empty()) return {LinkState::NoAnswer, "No answer", status.network_problem};
  if (!status.report || !status.report->answered) {
    return {
        LinkState::NoAnswer, "No answer",
        fmt::format("Nothing answers at {}:{}. Check the box's power and cable, its address, and that this "
                    "computer is on its subnet.{}",
                    settings.host, settings.rdt_port,
                    status.interrupted ? " Another program may also have taken the sensor." : "")};
  }
  if (status.report->page && status.report->page->rdt_enabled == false) {
    return {LinkState::NoFrames, "No records",
            "RDT is switched off. Enable it on the box's Communications page."};
  }
  return {
      LinkState::NoFrames, "No records",
      fmt::format(
          "The box answers but no records come from UDP port {}. It serves one client, so another program "
          "may have taken the sensor: close ATI's demo and any driver. Also check the firewall.",
          settings.rdt_port)};
}

Diagnosis diagnoseBox(const NetFtStatus& status, const LinkMeter& meter) {
  if (!status.streaming) return diagnoseSilentBox(status);
  if (!status.report) return {};
  if (!status.scale()) {
    return {LinkState::NoScale, "No scale",
            fmt::format(
                "Records arrive, but not what their counts mean. HTTP port {}: {}. TCP port {}: {}. Check "
                "these ports, or type in positive counts per N and per N m.",
                status.settings.http_port, status.report->http_problem, status.settings.tcp_port,
                status.report->tcp_problem)};
  }
  if (status.trouble && status.trouble->faulty()) {
    return {
        LinkState::Fault, "Sensor fault",
        fmt::format("The box reports status {}. Check the sensor's cable, then switch the box off and on.",
                    status.trouble->text())};
  }
  if (status.trouble) {
    return {LinkState::Saturated, "Saturated",
            "A gauge is beyond its range, so all six values are wrong. Press more gently. If this shows with "
            "no load, "
            "check the sensor's cable."};
  }
  return diagnosePace(meter, "the box's RDT output rate");
}

void describePage(const netft::Configuration& page, Provenance& facts) {
  facts["sensor_product"] = page.product;
  facts["sensor_firmware"] = page.firmware;
  facts["sensor_configuration"] = page.name;
  facts["sensor_calibration"] = page.calibration_serial;
  facts["sensor_ranges"] = fmt::to_string(fmt::join(page.ranges, " "));
  facts["sensor_tool_transform"] = toolTransformOf(page);
  facts["sensor_gauge_bias"] = fmt::to_string(fmt::join(page.bias, " "));
  if (page.filter) facts["sensor_filter_code"] = static_cast<double>(*page.filter);
  if (page.rate) facts["sensor_rate"] = static_cast<double>(*page.rate);
}

}  // namespace

std::optional<CountScale> NetFtStatus::scale() const {
  if (!report) return std::nullopt;
  if (report->scaling) return report->scaling->scale();
  return settings.typed_scale && settings.typed_scale->usable() ? settings.typed_scale : std::nullopt;
}

LinkHealth NetFtStatus::health(const LinkMeter& meter) const {
  return healthFrom(diagnoseBox(*this, meter), meter, boxSummary(*this));
}

Instruments NetFtStatus::instruments() const {
  Instruments instruments;
  const std::optional<CountScale> known = scale();
  if (!known) return instruments;
  Provenance& facts = instruments.provenance;
  facts["sensor_counts_per_newton"] = known->per_newton;
  facts["sensor_counts_per_newton_metre"] = known->per_newton_metre;
  facts["sensor_scale_from"] = "typed";
  if (report->scaling) {
    facts["sensor_scale_from"] = report->page ? "http" : "tcp";
    facts["sensor_force_unit"] = std::string(nameOf(report->scaling->force_unit));
    facts["sensor_torque_unit"] = std::string(nameOf(report->scaling->torque_unit));
  }
  if (report->page) {
    describePage(*report->page, facts);
    instruments.emulated = report->page->product == kEmulatorName;
  }
  return instruments;
}

}  // namespace blindplug
