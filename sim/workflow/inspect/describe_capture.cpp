#include <algorithm>
#include <set>

#include "core/base/error.h"
#include "core/devices/wire/capture.h"
#include "core/devices/wire/natnet_models.h"
#include "core/devices/wire/netft.h"
#include "core/devices/wire/netft_configuration.h"
#include "sim/workflow/inspect/descriptions.h"

namespace blindplug {
namespace {

/// Which numbers of a series came, whatever their order.
class Series {
 public:
  void add(std::int64_t number) { numbers_.insert(number); }

  Json json() const {
    const std::int64_t first = *numbers_.begin();
    const std::int64_t last = *numbers_.rbegin();
    const auto ends_run = [&](std::int64_t number) {
      return number != last && !numbers_.contains(number + 1);
    };
    return {{"count", numbers_.size()},
            {"first", first},
            {"last", last},
            {"gaps", std::ranges::count_if(numbers_, ends_run)},
            {"missing", last - first + 1 - std::ssize(numbers_)}};
  }

  bool empty() const { return numbers_.empty(); }

 private:
  std::set<std::int64_t> numbers_;
};

class NatNetTraffic {
 public:
  explicit NatNetTraffic(std::optional<NatNetVersion> version) : version_(version) {}

  void add(std::string_view datagram) {
    try {
      const natnet::Message message = natnet::decodeMessage(datagram);
      ++counts_[message.id];
      read(message, datagram);
    } catch (const Error&) {
      ++unreadable_;
    }
  }

  Json json() const {
    Json json{{"natnet_version", version_ ? Json(version_->text()) : Json()},
              {"messages", Json::array()},
              {"unreadable", unreadable_}};
    for (const auto& [id, count] : counts_)
      json["messages"].push_back({{"id", id}, {"name", nameOf(id)}, {"count", count}});
    json.update(answers_);
    if (frames_.empty()) return json;
    json["frames"] = frames_.json();
    json["bodies"] = Json::array();
    for (const auto& [id, body] : bodies_) {
      json["bodies"].push_back({{"id", id},
                                {"name", names_.contains(id) ? Json(names_.at(id)) : Json()},
                                {"frames", body.frames},
                                {"tracked_frames", body.tracked},
                                {"first", describeNatNetBody(body.first)},
                                {"last", describeNatNetBody(body.last)}});
    }
    json.update({{"first_frame", describeNatNetFrame(first_)}, {"last_frame", describeNatNetFrame(last_)}});
    return json;
  }

  bool empty() const { return counts_.empty(); }

 private:
  struct SeenBody {
    natnet::Body first;
    natnet::Body last;
    int frames = 0;
    int tracked = 0;
  };

  void read(const natnet::Message& message, std::string_view datagram) {
    using natnet::MessageId;
    if (message.id == MessageId::ServerInfo) answers_["server"] = describeNatNetDatagram(datagram, version_);
    if (message.id == MessageId::Request)
      rate_asked_ = natnet::decodeText(message.payload) == natnet::kFrameRateRequest;
    if (message.id == MessageId::Response && std::exchange(rate_asked_, false)) {
      if (const auto rate = natnet::decodeFrameRate(message.payload)) answers_["frame_rate_hz"] = *rate;
    }
    if (message.id == MessageId::Models && version_) {
      for (const natnet::Description& body : natnet::decodeModels(message.payload, *version_).bodies())
        names_[*body.id] = body.name;
    }
    if (message.id == MessageId::Frame && version_) addFrame(natnet::decodeFrame(message.payload, *version_));
  }

  void addFrame(natnet::Frame frame) {
    if (frames_.empty()) first_ = frame;
    frames_.add(frame.number);
    for (const natnet::Body& body : frame.bodies) {
      SeenBody& seen = bodies_.try_emplace(body.id, SeenBody{body, body}).first->second;
      seen = {seen.first, body, seen.frames + 1, seen.tracked + (body.tracked ? 1 : 0)};
    }
    last_ = std::move(frame);
  }

  std::optional<NatNetVersion> version_;
  std::map<natnet::MessageId, int> counts_;
  int unreadable_ = 0;
  bool rate_asked_ = false;
  Json answers_ = Json::object();
  std::map<std::int32_t, std::string> names_;
  std::map<std::int32_t, SeenBody> bodies_;
  Series frames_;
  natnet::Frame first_;
  natnet::Frame last_;
};

/// What the server announced; else the newest layout that fits one of the first frames.
std::optional<NatNetVersion> versionIn(const PacketCapture& capture, Json& notes) {
  constexpr int kFramesToTry = 20;
  std::optional<NatNetVersion> fitting;
  int frames = 0;
  for (const CapturedDatagram& datagram : capture.datagrams) {
    try {
      const natnet::Message message = natnet::decodeMessage(datagram.payload);
      if (message.id == natnet::MessageId::ServerInfo)
        return natnet::decodeServerInfo(message.payload).sender.bitstream();
      if (message.id == natnet::MessageId::Frame && !fitting && ++frames <= kFramesToTry)
        fitting =
            parseNatNetVersion(describeNatNetDatagram(datagram.payload, std::nullopt)["versions_that_fit"]
                                   .back()
                                   .get<std::string>());
    } catch (const Error&) {
      continue;  // other traffic
    }
  }
  if (fitting)
    notes.push_back(
        fmt::format("It has no server info. Its frames fit the layout of NatNet {}.", fitting->text()));
  if (!fitting && frames > 0)
    notes.push_back("It has no server info, and its frames fit no one layout. Give the NatNet version.");
  return fitting;
}

}  // namespace

Json describePacketCapture(std::string_view bytes, std::optional<NatNetVersion> version) {
  const PacketCapture capture = decodePacketCapture(bytes);
  Json notes = Json::array();
  if (capture.damage) notes.push_back(fmt::format("Reading stopped early: {}.", *capture.damage));
  NatNetTraffic tracker(version ? version : versionIn(capture, notes));
  Series records;
  int bad_records = 0;
  for (const CapturedDatagram& datagram : capture.datagrams) {
    if (isNatNetDatagram(datagram.payload)) {
      tracker.add(datagram.payload);
    } else if (isNetFtDatagram(datagram.payload) && datagram.payload.size() > netft::kCalibrationAnswerSize) {
      for (const netft::Record& record : netft::decodeRecords(datagram.payload)) {
        records.add(record.rdt_sequence);
        bad_records += record.status.good() ? 0 : 1;
      }
    }
  }
  Json json{
      {"kind", "network capture"}, {"packets", capture.packets}, {"udp_datagrams", capture.datagrams.size()}};
  if (!capture.datagrams.empty())
    json["duration_s"] =
        std::round((capture.datagrams.back().time - capture.datagrams.front().time) * 1e6) / 1e6;
  if (!tracker.empty()) json.update(tracker.json());
  if (!records.empty()) json.update({{"netft_records", records.json()}, {"netft_bad_records", bad_records}});
  if (!notes.empty()) json["notes"] = notes;
  return json;
}

}  // namespace blindplug
