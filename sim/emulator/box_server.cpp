#include "sim/emulator/box_server.h"

#include "core/base/error.h"

namespace blindplug {
namespace {

std::string httpResponse(std::string_view status, std::string_view body) {
  return fmt::format("HTTP/1.0 {}\r\nContent-Type: text/xml\r\nConnection: close\r\n\r\n{}", status, body);
}

}  // namespace

BoxServer::BoxServer(const EmulatorSettings& settings, std::function<Wrench(double)> wrench,
                     std::function<double()> now)
    : settings_(settings.sensor),
      wrench_(std::move(wrench)),
      now_(std::move(now)),
      samples_per_record_(netft::kInternalRate / settings_.rate),
      random_(settings.seed, Stream::Emulator, kBoxStream),
      clock_(0, random_),
      first_sample_(static_cast<std::uint32_t>(random_.seed())),
      outlet_(random_.seed(), [this](std::string_view datagram) { return rdt_.send(datagram, client_); }),
      rdt_(std::bind_front(&BoxServer::receive, this)),
      http_(settings.ports.http, std::bind_front(&BoxServer::answerHttp, this)),
      tcp_(settings.ports.tcp, std::bind_front(&BoxServer::answerTcp, this)) {
  rdt_.bind({kLoopback, settings.ports.rdt});
}

void BoxServer::advance(const Faults& faults) {
  const double time = now_();
  if (order_) order_->next_sample = std::max(order_->next_sample, sampleAt(time - kLongestCatchUp));
  while (order_ && order_->next_sample <= sampleAt(time)) {
    order_->batch.push_back(measure(order_->next_sample, faults.status));
    order_->batch.back().rdt_sequence = ++order_->made;
    order_->next_sample += samples_per_record_;
    const bool finished = order_->wanted != 0 && order_->made == order_->wanted;
    if (finished || order_->batch.size() == order_->per_datagram) {
      outlet_.post(netft::encode(order_->batch), time, faults);
      order_->batch.clear();
    }
    if (finished) order_.reset();
  }
  outlet_.flush(time);
}

void BoxServer::restart(double silence) {
  silent_until_ = now_() + silence;
  clock_ = DeviceClock(silent_until_, random_);
  first_sample_ = 0;
  bias_ = {};
  order_.reset();
  outlet_.clear();
}

void BoxServer::receive(std::string_view datagram, const Endpoint& sender) {
  if (!awake() || !settings_.streaming) return;
  try {
    obey(netft::decodeRequest(datagram), sender);
  } catch (const Error&) {
    return;  // RDT has no way to complain.
  }
}

void BoxServer::obey(const netft::Request& request, const Endpoint& sender) {
  using netft::Command;
  if (request.command == Command::Start || request.command == Command::StartBuffered) {
    if (sender != client_) outlet_.clear();
    client_ = sender;
    order_ = Order();
    order_->wanted = request.records;
    order_->per_datagram = request.command == Command::Start ? 1 : settings_.buffer_size;
    order_->next_sample = sampleAt(now_()) + 1;
  }
  if (request.command == Command::Bias) bias_ = wrench_(now_());
  if (request.command == Command::Stop || (request.command == Command::Bias && settings_.bias_stops_stream)) {
    order_.reset();
  }
}

netft::Record BoxServer::measure(std::int64_t sample, netft::Status status) {
  const double time = clock_.timeOf(static_cast<double>(sample) / netft::kInternalRate);
  const Wrench load = wrench_(time);
  Wrench reading{load.force - bias_.force, load.torque - bias_.torque};
  if (time < saturated_until_) {
    // A gauge at its limit spoils all six values, but leaves them believable.
    reading = {reading.force / 2 + Vec3(11, -7, 23), reading.torque / 2 + Vec3(0.3, 0.2, -0.1)};
    status.bits |= netft::Status::kSummary | netft::Status::kSaturated;
  }
  return {.ft_sequence = first_sample_ + static_cast<std::uint32_t>(sample),
          .status = status,
          .counts = netft::toCounts(reading, settings_.scaling.scale())};
}

std::int64_t BoxServer::sampleAt(double time) const {
  return static_cast<std::int64_t>(clock_.readingAt(time) * netft::kInternalRate);
}

std::optional<std::string> BoxServer::answerHttp(std::string_view request) const {
  if (!awake() || !settings_.serves_page) return "";
  if (request.find("\r\n\r\n") == std::string_view::npos) return std::nullopt;
  if (!request.starts_with(fmt::format("GET {}", netft::kPagePath))) return httpResponse("404 Not Found", "");
  return httpResponse("200 OK", netft::encodePage(configuration()));
}

std::optional<std::string> BoxServer::answerTcp(std::string_view request) const {
  if (!awake() || !settings_.serves_calibration) return "";
  if (request.size() < netft::kTcpCommandSize) return std::nullopt;
  return request.starts_with(netft::encodeCalibrationRequest())
             ? netft::encodeCalibrationAnswer(settings_.scaling)
             : "";
}

netft::Configuration BoxServer::configuration() const {
  const double newton = 1 / inSi(settings_.scaling.force_unit);
  const double newton_metre = 1 / inSi(settings_.scaling.torque_unit);
  const netft::Counts bias = netft::toCounts(bias_, settings_.scaling.scale());
  return {.scaling = settings_.scaling,
          .product = std::string(kEmulatorName),
          .firmware = "1.0",
          .name = "holder",
          .calibration_serial = "FT00000",
          .ranges = {125 * newton, 125 * newton, 500 * newton, 3 * newton_metre, 3 * newton_metre,
                     3 * newton_metre},
          .tool_transform = std::vector<double>(6),
          .distance_unit = "mm",
          .angle_unit = "degrees",
          .bias = {bias.begin(), bias.end()},
          .filter = 0,
          .rdt_enabled = settings_.streaming,
          .rate = netft::kInternalRate / samples_per_record_,
          .buffer_size = settings_.buffer_size};
}

}  // namespace blindplug
