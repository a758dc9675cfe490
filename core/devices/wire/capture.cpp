#include "core/devices/wire/capture.h"

#include <pcap/pcap.h>

#include <cstdio>
#include <map>
#include <memory>

#include "core/devices/wire/bytes.h"

namespace blindplug {
namespace {

constexpr std::uint16_t kIpv4Type = 0x0800;
constexpr std::uint8_t kUdpProtocol = 17;

/// What a link puts before the IP packet.
struct LinkHeader {
  std::size_t size = 0;
  std::optional<std::size_t> type_offset;  // of its EtherType, if it has one
};

LinkHeader headerOfLink(int link) {
  switch (link) {
    case DLT_EN10MB:
      return {14, 12};
    case DLT_LINUX_SLL:
      return {16, 14};
    case DLT_LINUX_SLL2:
      return {20, 0};
    case DLT_NULL:
    case DLT_LOOP:
      return {4, std::nullopt};
    case DLT_RAW:
    case DLT_IPV4:
      return {0, std::nullopt};
    default:
      throw Error("its link is {}, not Ethernet, loopback, Linux cooked or raw IP",
                  pcap_datalink_val_to_description_or_dlt(link));
  }
}

/// Passes the link's header and any VLAN tags. False if they say that something other than IPv4 follows.
bool skipLinkHeader(BigEndianReader& in, const LinkHeader& link) {
  constexpr std::uint16_t kVlanType = 0x8100;
  constexpr std::uint16_t kOuterVlanType = 0x88A8;
  const std::string_view header = in.take(link.size);
  if (!link.type_offset) return true;
  auto type = BigEndianReader(header.substr(*link.type_offset)).read<std::uint16_t>();
  while (type == kVlanType || type == kOuterVlanType) {
    in.take(2);
    type = in.read<std::uint16_t>();
  }
  return type == kIpv4Type;
}

/// An IP packet that carries all or part of a UDP datagram.
struct Fragment {
  Ipv4 from = 0;
  Ipv4 to = 0;
  std::uint16_t id = 0;
  std::size_t offset = 0;
  bool last = true;
  std::string_view bytes;
};

std::optional<Fragment> readFragment(BigEndianReader in, const LinkHeader& link) {
  constexpr std::size_t kPlainHeaderSize = 20;
  if (!skipLinkHeader(in, link)) return std::nullopt;
  const auto version_and_words = in.read<std::uint8_t>();
  const std::size_t header_size = std::size_t{4} * (version_and_words & 0x0FU);
  in.take(1);  // the type of service
  const std::size_t size = in.read<std::uint16_t>();
  Fragment fragment;
  fragment.id = in.read<std::uint16_t>();
  const auto place = in.read<std::uint16_t>();
  fragment.offset = std::size_t{8} * (place & 0x1FFFU);
  fragment.last = (place & 0x2000U) == 0;
  in.take(1);  // the time to live
  const bool udp = version_and_words >> 4U == 4 && in.read<std::uint8_t>() == kUdpProtocol;
  if (!udp || header_size < kPlainHeaderSize || size <= header_size) return std::nullopt;
  in.take(2);  // the checksum, which a capture on the sender often lacks
  fragment.from = in.read<Ipv4>();
  fragment.to = in.read<Ipv4>();
  in.take(header_size - kPlainHeaderSize);
  fragment.bytes = in.take(size - header_size);
  return fragment;
}

class Reassembler {
 public:
  /// The whole datagram, if this fragment completes it. They may come in any order, and more than once.
  std::optional<std::string> add(const Fragment& fragment, double time) {
    if (fragment.offset == 0 && fragment.last) return std::string(fragment.bytes);
    const Key key{fragment.from, fragment.to, fragment.id};
    Partial& partial = partials_[key];
    if (std::abs(time - partial.time) > kLongestSpread) partial = {};
    partial.time = time;
    partial.waiting[fragment.offset] = fragment.bytes;
    if (fragment.last) partial.size = fragment.offset + fragment.bytes.size();
    while (!partial.waiting.empty() && partial.waiting.begin()->first <= partial.joined.size()) {
      const auto piece = partial.waiting.extract(partial.waiting.begin());
      partial.joined.replace(piece.key(), piece.mapped().size(), piece.mapped());
    }
    if (partial.joined.size() != partial.size) return std::nullopt;
    return std::move(partials_.extract(key).mapped().joined);
  }

 private:
  // IDs come round again, so the remains of a datagram must not join a much later one [s].
  static constexpr double kLongestSpread = 2;

  using Key = std::tuple<Ipv4, Ipv4, std::uint16_t>;
  struct Partial {
    double time = 0;
    std::string joined;                          // from offset 0, without a hole
    std::map<std::size_t, std::string> waiting;  // by offset
    std::optional<std::size_t> size;
  };
  std::map<Key, Partial> partials_;
};

CapturedDatagram readUdp(std::string_view bytes, const Fragment& carrier, double time) {
  constexpr std::size_t kUdpHeaderSize = 8;
  BigEndianReader header(bytes);
  CapturedDatagram datagram{time, {carrier.from, header.read<Port>()}, {carrier.to, header.read<Port>()}, {}};
  BigEndianReader whole(BigEndianReader(bytes).take(header.read<std::uint16_t>()));
  whole.take(kUdpHeaderSize);
  datagram.payload = whole.rest();
  return datagram;
}

using PcapHandle = std::unique_ptr<pcap_t, decltype(&pcap_close)>;

PcapHandle openCapture(std::string_view bytes) {
  if (!isPacketCapture(bytes)) throw Error("it does not begin as a .pcap or .pcapng file does");
  std::FILE* file = fmemopen(const_cast<char*>(bytes.data()), bytes.size(), "rb");  // only read
  if (file == nullptr) throw std::bad_alloc();
  std::array<char, PCAP_ERRBUF_SIZE> complaint{};
  PcapHandle handle(pcap_fopen_offline(file, complaint.data()), pcap_close);  // owns the file if it opens
  if (!handle) {
    std::fclose(file);
    throw Error("{}", complaint.data());
  }
  return handle;
}

}  // namespace

bool isPacketCapture(std::string_view bytes) {
  // .pcapng, then .pcap in microseconds and in nanoseconds.
  constexpr std::array<std::uint32_t, 3> kMagicNumbers = {0x0A0D0D0A, 0xA1B2C3D4, 0xA1B23C4D};
  return bytes.size() >= sizeof(std::uint32_t) &&
         std::ranges::any_of(kMagicNumbers, [&](std::uint32_t magic) {
           return BigEndianReader(bytes).read<std::uint32_t>() == magic ||
                  LittleEndianReader(bytes).read<std::uint32_t>() == magic;
         });
}

PacketCapture decodePacketCapture(std::string_view bytes) {
  const PcapHandle handle = openCapture(bytes);
  const LinkHeader link = headerOfLink(pcap_datalink(handle.get()));
  PacketCapture capture;
  Reassembler reassembler;
  pcap_pkthdr* header = nullptr;
  const u_char* data = nullptr;
  int outcome = 0;
  while ((outcome = pcap_next_ex(handle.get(), &header, &data)) == 1) {
    ++capture.packets;
    const double time =
        static_cast<double>(header->ts.tv_sec) + 1e-6 * static_cast<double>(header->ts.tv_usec);
    try {
      const auto fragment =
          readFragment(BigEndianReader({reinterpret_cast<const char*>(data), header->caplen}), link);
      const auto whole = fragment ? reassembler.add(*fragment, time) : std::nullopt;
      if (whole) capture.datagrams.push_back(readUdp(*whole, *fragment, time));
    } catch (const Error&) {
      continue;  // The packet was cut short or is malformed; the next may be whole.
    }
  }
  if (outcome == PCAP_ERROR) capture.damage = pcap_geterr(handle.get());
  return capture;
}

}  // namespace blindplug
