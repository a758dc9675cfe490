#include "sim/workflow/inspect/inspect.h"

#include "core/base/files.h"
#include "core/devices/files/open_question.h"
#include "core/devices/files/read_file.h"
#include "core/devices/wire/capture.h"
#include "sim/workflow/inspect/descriptions.h"

namespace blindplug {
namespace {

/// The first character that is not white space or a byte-order mark.
char openingOf(std::string_view bytes) {
  const std::string_view head = headOf(bytes);
  const std::size_t first = head.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  return first == std::string_view::npos ? ' ' : head[first];
}

template <typename Describe>
Json describedAs(std::string_view kind, const std::filesystem::path& path, Describe describe) {
  try {
    return describe();
  } catch (const Error& error) {
    throw Error("{}: begins as {}, but {}.", path.string(), kind, error.what());
  }
}

Json describeDocument(const std::filesystem::path& path) {
  const Json json = parseJson(readFile(path, 32 * kMegabyte), path);
  const JsonReader reader(json, path);
  const std::string format = reader.has("format") ? reader["format"].text() : "";
  if (format == "blindplug-calibration") return describeCalibration(readCalibration(reader));
  if (format == "blindplug-demonstration") return describeDemonstration(path);
  throw Error("{}: is JSON, but neither a demonstration nor a calibration: its format is {}.", path.string(),
              inQuotes(format));
}

Json describeText(std::string_view bytes, const std::filesystem::path& path, const ColumnChoices& columns) {
  std::error_code absent;
  if (bytes.starts_with("t,dx,dy,dz,") &&
      exists(std::filesystem::path(path).replace_extension(".json"), absent))
    return describeDemonstration(path);
  const RecordedFile file = readRecordedFile(bytes, path, columns);
  if (file.question) throw OpenQuestion(OpenQuestion::Topic::Columns, "{}", *file.question);
  return describeRecordedFile(file);
}

Json describeBytes(std::string_view bytes, const std::filesystem::path& path, const InspectOptions& options) {
  if (isPacketCapture(bytes))
    return describedAs("a network capture", path,
                       [&] { return describePacketCapture(bytes, options.natnet_version); });
  if (isNatNetDatagram(bytes))
    return describedAs("a NatNet datagram", path,
                       [&] { return describeNatNetDatagram(bytes, options.natnet_version); });
  if (isNetFtDatagram(bytes))
    return describedAs("a Net F/T message", path, [&] { return describeNetFtDatagram(bytes); });
  if (headOf(bytes).find('\0') != std::string_view::npos) {
    throw Error(
        "{}: is no network capture, NatNet or Net F/T datagram, or UTF-8 text. If it is UTF-16 or a "
        "workbook, save it as \"CSV UTF-8\".",
        path.string());
  }
  if (openingOf(bytes) == '{') return describeDocument(path);
  if (openingOf(bytes) == '<')
    return describedAs("a Net F/T page", path, [&] { return describeNetFtPage(bytes); });
  return describeText(bytes, path, options.columns);
}

}  // namespace

Json inspectFile(const std::filesystem::path& path, const InspectOptions& options) {
  Json json{{"file", path.string()}};
  json.update(describeBytes(MappedFile(path).bytes(), path, options));
  return json;
}

}  // namespace blindplug
