#include "core/devices/wire/netft.h"
#include "core/devices/wire/netft_configuration.h"
#include "tests/core/devices/hex.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

std::string pageWith(const std::string& elements) {
  return "<?xml version=\"1.0\"?>\n<netft>" + elements + "</netft>";
}

std::string scaledPage(const std::string& force_unit, const std::string& counts) {
  return pageWith("<scfgfu>" + force_unit + "</scfgfu><scfgtu>Nm</scfgtu><cfgcpf>" + counts +
                  "</cfgcpf><cfgcpt>1</cfgcpt>");
}

}  // namespace

TEST_CASE("an RDT request is big-endian, with all four bytes of its count", "[netft]") {
  CHECK(netft::encode({netft::Command::Start, 0}) == hex("1234 0002 00000000"));
  CHECK(netft::encode({netft::Command::Stop, 0}) == hex("1234 0000 00000000"));
  CHECK(netft::decodeRequest(hex("1234 0003 00000102")).records == 258);
  CHECK_THROWS_AS(netft::decodeRequest(hex("3412 0002 00000000")), Error);
}

TEST_CASE("a datagram holds a whole number of RDT records", "[netft]") {
  const std::string one =
      hex("00000001 006ad006 00000000 0016e360 ffddaaf0 00989680 00002ee0 fff85ee0 00000000");
  const std::vector<netft::Record> records = netft::decodeRecords(one + one);
  REQUIRE(records.size() == 2);
  CHECK(records[1].rdt_sequence == 1);
  CHECK(records[1].ft_sequence == 7'000'070);
  const Wrench wrench = netft::toWrench(records[1].counts, {1e6, 1e6});
  CHECK(wrench.force.isApprox(Vec3(1.5, -2.25, 10)));
  CHECK(wrench.torque.isApprox(Vec3(0.012, -0.5, 0)));
  CHECK(netft::encode(records) == one + one);
  CHECK_THROWS_AS(netft::decodeRecords(""), Error);
  CHECK_THROWS_AS(netft::decodeRecords(one + "x"), Error);
}

TEST_CASE("a latched threshold leaves the data good, and any other status does not", "[netft]") {
  using netft::Status;
  CHECK(Status{0}.good());
  CHECK(Status{0x80010000}.good());
  for (const Status status : {Status{0x80020000}, Status{0x80030000}})
    CHECK((!status.good() && status.saturated() && !status.faulty()));
  for (const Status status : {Status{0x80000000}, Status{0x80000004}, Status{0x88020000}})
    CHECK((!status.good() && status.faulty()));
  CHECK(Status{0xC0000004}.text() == "0xC0000004 (internal temperature, processor or RAM)");
}

TEST_CASE("the settings page is read in any order, past unknown elements", "[netft]") {
  const netft::Configuration page = netft::decodePage(pageWith(
      "<comrdtrate>7000</comrdtrate><new><cfgcpf>1</cfgcpf></new><scfgtu> N-MM "
      "</scfgtu><cfgcpt>1000</cfgcpt>\n"
      "<cfgfu>1</cfgfu><cfgcpf>4448222</cfgcpf><cfgtfx>0;0;12.5;0;0;90</cfgtfx><comrdte>Disabled</comrdte>"));
  CHECK_THAT(page.scaling.scale().per_newton, WithinRel(1e6, 1e-6));
  CHECK_THAT(page.scaling.scale().per_newton_metre, WithinRel(1e6, 1e-12));
  CHECK(page.tool_transform == std::vector<double>{0, 0, 12.5, 0, 0, 90});
  CHECK(page.rate == 7000);
  CHECK(page.rdt_enabled == false);
  CHECK(netft::decodePage(netft::encodePage(page)) == page);
}

TEST_CASE("every unit has its size in SI", "[netft]") {
  const auto force = [](const char* name) { return inSi(netft::parseUnit<netft::ForceUnit>(name).value()); };
  const auto torque = [](const char* name) {
    return inSi(netft::parseUnit<netft::TorqueUnit>(name).value());
  };
  const double kgf = 9.80665;
  const double lbf = 0.45359237 * kgf;
  for (const double ratio :
       {force("lbf") / lbf, force("N"), force("klbf") / lbf / 1000, force("kN") / 1000, force("kgf") / kgf,
        force("gf") / kgf * 1000, torque("lbf-in") / lbf / 0.0254, torque("lbf ft") / lbf / 0.3048,
        torque("N-m"), torque("Nmm") * 1000, torque("kgf-cm") / kgf * 100, torque("kNm") / 1000}) {
    CHECK_THAT(ratio, WithinRel(1.0, 1e-12));
  }
}

TEST_CASE("a page without a usable scale is refused, with the reason", "[netft]") {
  CHECK_THROWS_WITH(netft::decodePage(scaledPage("stone", "1")), ContainsSubstring("\"stone\""));
  for (const char* counts : {"0", "-5", "", "nan", "inf"}) {
    CHECK_THROWS_WITH(netft::decodePage(scaledPage("N", counts)), ContainsSubstring("must be positive"));
  }
  CHECK_THROWS_WITH(netft::decodePage("<html>Router login</html>"), ContainsSubstring("not a Net F/T"));
  CHECK_THROWS_WITH(netft::decodePage(scaledPage("N", "1000000").substr(0, 85)), ContainsSubstring("broken"));
}

TEST_CASE("the TCP calibration answer gives units and factors", "[netft]") {
  const std::string answer = hex("1234 01 04 000f4240 000003e8 3b9c 3b9c 3b9c 005c 005c 005c");
  const netft::Scaling scaling{netft::ForceUnit::Pound, netft::TorqueUnit::NewtonMillimetre, 1e6, 1000};
  CHECK(netft::encodeCalibrationRequest() == hex("01") + zeros(19));
  CHECK(netft::decodeCalibrationAnswer(answer) == scaling);
  CHECK(netft::encodeCalibrationAnswer(scaling) == answer);
  CHECK_THROWS_AS(netft::decodeCalibrationAnswer(answer.substr(0, 23)), Error);
  CHECK_THROWS_AS(netft::decodeCalibrationAnswer(hex("1234 07 03 000f4240 000f4240") + zeros(12)), Error);
  CHECK_THROWS_AS(netft::decodeCalibrationAnswer(hex("1234 02 03 00000000 000f4240") + zeros(12)), Error);
}

}  // namespace blindplug
