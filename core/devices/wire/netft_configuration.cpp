#include "core/devices/wire/netft_configuration.h"

#include <fmt/format.h>

#include <QHash>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include "core/devices/wire/bytes.h"

namespace blindplug::netft {
namespace {

constexpr std::uint16_t kAnswerHeader = 0x1234;

/// The page's flat list of text elements.
class Elements {
 public:
  explicit Elements(std::string_view xml) {
    QXmlStreamReader reader(QString::fromUtf8(xml));  // a name may have been typed in any encoding
    // A DTD could define entities that expand without bound, and no box sends one.
    while (!reader.atEnd() && !reader.isStartElement() && !reader.isDTD()) reader.readNext();
    if (!reader.isStartElement() || reader.name() != u"netft")
      throw Error("the page is not a Net F/T's settings");
    while (reader.readNextStartElement()) {
      const QString name = reader.name().toString();
      texts_[name] = reader.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
    }
    if (reader.hasError()) {
      throw Error("the page is broken at line {}: {}", reader.lineNumber(),
                  reader.errorString().toStdString());
    }
  }

  std::string text(const char* name) const { return texts_.value(name).toStdString(); }

  std::optional<int> integer(const char* name) const {
    bool ok = false;
    const int value = texts_.value(name).toInt(&ok);
    return ok ? std::optional(value) : std::nullopt;
  }

  double number(const char* name) const { return texts_.value(name).toDouble(); }

  std::vector<double> numbers(const char* name) const {
    std::vector<double> values;
    for (const QString& item : texts_.value(name).split(';', Qt::SkipEmptyParts))
      values.push_back(item.toDouble());
    return values;
  }

 private:
  QHash<QString, QString> texts_;
};

template <typename Unit>
Unit unitWithCode(int code) {
  for (const auto& named : kNames<Unit>) {
    if (static_cast<int>(named.first) == code) return named.first;
  }
  throw Error("unit code {} stands for none of {}", code, listOfNames<Unit>());
}

template <typename Unit>
Unit unitOnPage(const Elements& page, const char* text_name, const char* code_name) {
  const std::string text = page.text(text_name);
  if (const std::optional<int> code = page.integer(code_name); code && text.empty())
    return unitWithCode<Unit>(*code);
  if (const std::optional<Unit> unit = parseUnit<Unit>(text)) return *unit;
  throw Error("the unit \"{:.20}\" in {} is none of {}", text, text_name, listOfNames<Unit>());
}

Scaling checked(const Scaling& scaling) {
  if (!scaling.scale().usable()) {
    throw Error("counts per force and per torque must be positive, but are {} and {}",
                scaling.counts_per_force, scaling.counts_per_torque);
  }
  return scaling;
}

}  // namespace

Configuration decodePage(std::string_view xml) {
  const Elements page(xml);
  const std::string rdt = lowerCase(page.text("comrdte"));
  return {.scaling = checked({.force_unit = unitOnPage<ForceUnit>(page, "scfgfu", "cfgfu"),
                              .torque_unit = unitOnPage<TorqueUnit>(page, "scfgtu", "cfgtu"),
                              .counts_per_force = page.number("cfgcpf"),
                              .counts_per_torque = page.number("cfgcpt")}),
          .product = page.text("prodname"),
          .firmware = page.text("mfgdigver"),
          .name = page.text("cfgnam"),
          .calibration_serial = page.text("cfgcalsn"),
          .ranges = page.numbers("cfgmr"),
          .tool_transform = page.numbers("cfgtfx"),
          .distance_unit = page.text("scfgtdu"),
          .angle_unit = page.text("scfgtau"),
          .bias = page.numbers("setbias"),
          .filter = page.integer("setuserfilter"),
          .rdt_enabled = rdt.empty() ? std::nullopt : std::optional(rdt == "enabled"),
          .rate = page.integer("comrdtrate"),
          .buffer_size = page.integer("comrdtbsiz")};
}

std::string encodePage(const Configuration& configuration) {
  QByteArray xml;
  QXmlStreamWriter writer(&xml);
  const auto write = [&](const char* name, const auto& value) {
    writer.writeTextElement(name, QString::fromStdString(fmt::format("{}", value)));
  };
  const Scaling& scaling = configuration.scaling;
  writer.writeStartDocument();
  writer.writeStartElement("netft");
  write("prodname", configuration.product);
  write("mfgdigver", configuration.firmware);
  write("cfgnam", configuration.name);
  write("cfgcalsn", configuration.calibration_serial);
  write("cfgfu", static_cast<int>(scaling.force_unit));
  write("scfgfu", nameOf(scaling.force_unit));
  write("cfgtu", static_cast<int>(scaling.torque_unit));
  write("scfgtu", nameOf(scaling.torque_unit));
  write("cfgcpf", scaling.counts_per_force);
  write("cfgcpt", scaling.counts_per_torque);
  write("cfgmr", fmt::to_string(fmt::join(configuration.ranges, ";")));
  write("cfgtfx", fmt::to_string(fmt::join(configuration.tool_transform, ";")));
  write("scfgtdu", configuration.distance_unit);
  write("scfgtau", configuration.angle_unit);
  write("setbias", fmt::to_string(fmt::join(configuration.bias, ";")));
  if (configuration.filter) write("setuserfilter", *configuration.filter);
  if (configuration.rdt_enabled) write("comrdte", *configuration.rdt_enabled ? "Enabled" : "Disabled");
  if (configuration.rate) write("comrdtrate", *configuration.rate);
  if (configuration.buffer_size) write("comrdtbsiz", *configuration.buffer_size);
  writer.writeEndDocument();
  return xml.toStdString();
}

std::string encodeCalibrationRequest() {
  return BigEndianWriter().write<std::uint8_t>(1).zeros(kTcpCommandSize - 1).bytes();
}

Scaling decodeCalibrationAnswer(std::string_view bytes) {
  BigEndianReader in(BigEndianReader(bytes).take(kCalibrationAnswerSize));
  if (in.read<std::uint16_t>() != kAnswerHeader) throw Error("a calibration answer must begin with 0x1234");
  // Six more factors follow. They are for 16-bit readings over TCP, and must not be applied to RDT.
  return checked({.force_unit = unitWithCode<ForceUnit>(in.read<std::uint8_t>()),
                  .torque_unit = unitWithCode<TorqueUnit>(in.read<std::uint8_t>()),
                  .counts_per_force = static_cast<double>(in.read<std::uint32_t>()),
                  .counts_per_torque = static_cast<double>(in.read<std::uint32_t>())});
}

std::string encodeCalibrationAnswer(const Scaling& scaling) {
  constexpr std::array<std::uint16_t, 6> kSixteenBitFactors = {15260, 15260, 15260,
                                                               92,    92,    92};  // a Nano25's
  BigEndianWriter out;
  out.write<std::uint16_t>(kAnswerHeader)
      .write<ForceUnit>(scaling.force_unit)
      .write<TorqueUnit>(scaling.torque_unit);
  out.write<std::uint32_t>(static_cast<std::uint32_t>(scaling.counts_per_force));
  out.write<std::uint32_t>(static_cast<std::uint32_t>(scaling.counts_per_torque));
  for (const std::uint16_t factor : kSixteenBitFactors) out.write<std::uint16_t>(factor);
  return out.bytes();
}

}  // namespace blindplug::netft
