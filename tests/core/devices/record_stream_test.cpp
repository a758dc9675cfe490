#include "core/devices/links/record_stream.h"

#include "tests/support/test.h"

namespace blindplug {
namespace {

/// A box at 100 Hz, in made-up time.
struct ScriptedBox {
  void send(int datagrams, int records_in_each = 1) {
    for (int i = 0; i < datagrams; ++i) {
      std::vector<netft::Record> records;
      for (int j = 0; j < records_in_each; ++j) {
        ++record.rdt_sequence;
        record.ft_sequence += 70;
        now += 0.01;
        records.push_back(record);
      }
      stream.receive(netft::encode(records), now, CountScale{1000, 10});
    }
  }

  netft::Record record{0, 0, {}, {2000, 0, 0, 0, 0, 5}};
  double now = 0;
  std::vector<TimedWrench> wrenches;
  RecordStream stream{[this](const TimedWrench& wrench) { wrenches.push_back(wrench); }};
};

}  // namespace

TEST_CASE("buffered records keep their own times, across the wrapping of both counters", "[netft]") {
  ScriptedBox box;
  box.record.rdt_sequence = 0xFFFFFFF0;
  box.record.ft_sequence = 0xFFFFF000;
  box.send(3, 40);
  REQUIRE(box.wrenches.size() == 120);
  for (int i = 0; i < 120; ++i) CHECK_THAT(box.wrenches[i].time, WithinAbs(0.01 * (i + 1), 1e-6));
  CHECK(box.wrenches.back().value->force.x() == 2);
  CHECK(box.wrenches.back().value->torque.z() == 0.5);
  CHECK(box.stream.meter().figures().lost == 0);
}

TEST_CASE("a start that reaches the box twice costs no record", "[netft]") {
  ScriptedBox box;
  box.send(5);
  box.record.rdt_sequence = 0;
  box.send(5);
  CHECK(box.wrenches.size() == 10);
}

TEST_CASE("a box that reboots and streams on is followed", "[netft]") {
  ScriptedBox box;
  box.send(500);
  box.record.ft_sequence = 0;
  if (GENERATE(false, true)) box.record.rdt_sequence = 0;
  box.send(20);
  CHECK(box.wrenches.back().value);
  CHECK_THAT(box.wrenches.back().time, WithinAbs(box.now, 1e-6));
  CHECK(box.stream.meter().figures().lost == 0);
}

TEST_CASE("a bad status takes a record's value, and a latched threshold does not", "[netft]") {
  ScriptedBox box;
  for (const std::uint32_t bits : {0x80010000, 0x80020000, 0x80000004}) {
    box.record.status.bits = bits;
    box.send(1);
    CHECK(box.wrenches.back().value.has_value() == (bits == 0x80010000));
  }
  CHECK_FALSE(box.stream.receive("not records", box.now, std::nullopt));
  CHECK(box.stream.meter().figures().rejected == 1);
}

}  // namespace blindplug
