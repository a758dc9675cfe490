// The input is a .pcap or .pcapng file. libpcap itself is not instrumented.

#include "core/devices/wire/capture.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/captures.h"

namespace blindplug {

std::vector<std::string> fuzzSeeds() {
  std::vector<std::string> packets = ipPackets(std::string(100, 'a'), 1, 32);
  packets.push_back(ipPackets("whole", 2).front());
  std::vector<std::string> seeds;
  for (const CapturedLink& link : capturedLinks()) {
    seeds.push_back(pcapFile(link, packets));
    seeds.push_back(pcapngFile(link, packets));
  }
  return seeds;
}

void fuzz(std::string_view input) {
  const PacketCapture capture = decodePacketCapture(input);
  std::size_t bytes = 0;
  for (const CapturedDatagram& datagram : capture.datagrams) bytes += datagram.payload.size();
  mustHold(capture.datagrams.size() <= capture.packets && bytes <= input.size());
}

}  // namespace blindplug
