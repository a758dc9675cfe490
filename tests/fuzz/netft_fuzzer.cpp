// The input is tried as a Net F/T's settings page, its calibration answer, a request, and a stream of
// records.

#include "core/devices/links/netft_status.h"
#include "core/devices/links/record_stream.h"
#include "tests/fuzz/fuzzer.h"

namespace blindplug {
namespace {

void showPage(std::string_view xml) {
  NetFtStatus status;
  status.streaming = true;
  status.report.emplace().page = netft::decodePage(xml);
  status.report->scaling = status.report->page->scaling;
  mustHold(status.scale()->usable() && status.health({}).state == LinkState::Good);
  status.instruments();
}

void hearRecords(std::string_view bytes) {
  constexpr std::size_t kDatagramSize = 72;  // two records
  double now = 0;
  double last_time = kLongAgo;
  RecordStream stream([&](const TimedWrench& wrench) {
    mustHold(std::isfinite(wrench.time) && wrench.time > last_time && wrench.time < now + 0.001);
    last_time = wrench.time;
  });
  for (std::size_t start = 0; start < bytes.size(); start += kDatagramSize) {
    stream.receive(bytes.substr(start, kDatagramSize), now, CountScale{1000, 1000});
    stream.advance(now += 0.06);
  }
  const LinkHealth health = stream.meter().figures();
  mustHold(health.loss >= 0 && health.loss <= 1 && health.lost < std::uint64_t{1} << 40U);
  stream.trouble().status.text();
}

}  // namespace

std::vector<std::string> fuzzSeeds() {
  netft::Configuration page;
  page.ranges = page.tool_transform = page.bias = {1, 2, 3, 4, 5, 6};
  page.filter = page.rate = page.buffer_size = 1;
  page.rdt_enabled = true;
  std::vector<netft::Record> records;
  for (std::uint32_t i = 1; i <= 12; ++i) records.push_back({i, 70 * i, {}, {1, 2, 3, 4, 5, 6}});
  return {netft::encodePage(page), netft::encodeCalibrationAnswer({}), netft::encode(netft::Request{}),
          netft::encode(records)};
}

void fuzz(std::string_view input) {
  allowingRefusal([&] { showPage(input); });
  allowingRefusal([&] { mustHold(netft::decodeCalibrationAnswer(input).scale().usable()); });
  allowingRefusal([&] { netft::decodeRequest(input); });
  hearRecords(input);
}

}  // namespace blindplug
