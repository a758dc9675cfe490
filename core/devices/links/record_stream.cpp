#include "core/devices/links/record_stream.h"

#include "core/base/error.h"

namespace blindplug {
namespace {

constexpr std::int32_t kLargestRecordStep = 60 * netft::kInternalRate;

}  // namespace

RecordStream::RecordStream(Deliver deliver) : deliver_(std::move(deliver)), sequence_(kLargestRecordStep) {}

bool RecordStream::receive(std::string_view datagram, double arrival,
                           const std::optional<CountScale>& scale) {
  std::vector<netft::Record> records;
  try {
    records = netft::decodeRecords(datagram);
  } catch (const Error&) {
    meter_.countMalformed();
    return false;
  }
  // The clock sees the whole datagram first, since only its last record left the box as soon as it was made.
  std::vector<Accepted> fresh;
  for (const netft::Record& record : records) {
    if (const std::optional<Accepted> accepted = accept(record, arrival, scale)) fresh.push_back(*accepted);
  }
  for (const Accepted& accepted : fresh) {
    const TimedWrench wrench{clock_.stamp(accepted.device_time), accepted.wrench};
    meter_.time(wrench.time, arrival, wrench.value.has_value());
    deliver_(wrench);
  }
  return true;
}

void RecordStream::restart() {
  sequence_.restart();
  clock_.restart();
  last_sample_.reset();
}

std::optional<RecordStream::Accepted> RecordStream::accept(const netft::Record& record, double arrival,
                                                           const std::optional<CountScale>& scale) {
  const std::int32_t elapsed = stepsBetween(last_sample_.value_or(record.ft_sequence), record.ft_sequence);
  // A newer sample under an old number: a start request that was repeated has reached the box.
  if (elapsed > 0 && stepsBetween(sequence_.newest().value(), record.rdt_sequence) <= 0) sequence_.restart();
  const Placing placing = sequence_.place(record.rdt_sequence, arrival);
  meter_.count(placing);
  if (!placing.fresh()) return std::nullopt;

  const bool rebooted = placing.breaksStream() || elapsed < 0;
  if (rebooted) clock_.restart();
  last_sample_ = record.ft_sequence;
  samples_ += elapsed;
  Accepted accepted{static_cast<double>(samples_) / netft::kInternalRate, std::nullopt};
  clock_.observe(accepted.device_time, arrival);
  if (!record.status.good()) {
    trouble_ = {record.status, arrival};
  } else if (scale && !rebooted) {
    accepted.wrench = netft::toWrench(record.counts, *scale);
  }
  return accepted;
}

}  // namespace blindplug
