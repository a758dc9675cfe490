#include "core/devices/links/netft_link.h"

#include "core/base/error.h"

namespace blindplug {

NetFtLink::NetFtLink(const NetFtSettings& settings, RecordStream::Deliver deliver)
    : host_(settings.host),
      stream_(std::move(deliver)),
      scale_reader_(settings, [this](const ScaleReport& report) { status_.report = report; }),
      socket_(std::bind_front(&NetFtLink::receive, this)) {
  status_.settings = settings;
}

NetFtLink::~NetFtLink() {
  // Otherwise the box would stream for ever.
  if (socket_.port() != 0) send(netft::Command::Stop);
}

void NetFtLink::advance(double now) {
  constexpr double kTroubleShownFor = 1;   // [s]
  constexpr double kScaleRetryPeriod = 1;  // [s]
  host_.advance(now);
  socket_.drain();
  stream_.advance(now);
  if (status_.streaming && now - last_record_ > timeLimit()) {
    status_.streaming = false;
    status_.interrupted = true;
    silent_since_ = now;
  }
  status_.connecting = now - silent_since_ < kConnectingTime;
  status_.unreadable = now - last_unreadable_ < kConnectingTime;
  const RecordStream::Trouble& trouble = stream_.trouble();
  status_.trouble = now - trouble.arrival < kTroubleShownFor ? std::optional(trouble.status) : std::nullopt;

  if (!host_.address()) {
    status_.network_problem = host_.complaint();
    return;
  }
  if (!status_.streaming && starts_.due(now, timeLimit())) send(netft::Command::Start);
  // In a silence, whether the box tells its scale shows whether it is there at all.
  const bool in_doubt = !status_.streaming || !status_.scale();
  if (in_doubt && !scale_reader_.busy() && scale_readings_.due(now, kScaleRetryPeriod))
    scale_reader_.read(*host_.address());
}

void NetFtLink::receive(std::string_view datagram, const Endpoint& sender) {
  if (sender.address != host_.address()) return;
  const double arrival = localTime();
  if (!status_.streaming) stream_.restart();
  if (!stream_.receive(datagram, arrival, status_.streaming ? status_.scale() : std::nullopt)) {
    last_unreadable_ = arrival;
    return;
  }
  last_record_ = arrival;
  if (status_.streaming) return;
  // What the box said before this stream began may no longer hold.
  status_.streaming = true;
  status_.report.reset();
  scale_reader_.read(sender.address);
}

void NetFtLink::send(netft::Command command) {
  try {
    if (socket_.port() == 0) socket_.bind({});
    socket_.send(netft::encode({.command = command}), {*host_.address(), status_.settings.rdt_port});
    status_.network_problem.clear();
  } catch (const Error& error) {
    status_.network_problem = error.what();
  }
}

double NetFtLink::timeLimit() const {
  constexpr double kRecordsMissed = 3;
  constexpr double kSlowestPeriod = 1;  // that a box can be set to [s]
  const int told_rate = status_.report && status_.report->page ? status_.report->page->rate.value_or(0) : 0;
  const double period = told_rate > 0 ? 1.0 / told_rate : std::min(meter().spacing(), kSlowestPeriod);
  return std::max(kLongestSilence, kRecordsMissed * period);
}

}  // namespace blindplug
