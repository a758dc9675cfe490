#include "core/devices/files/read_file.h"

#include <QFile>

#include "core/base/files.h"
#include "core/devices/files/formats.h"

namespace blindplug {

MappedFile::MappedFile(const std::filesystem::path& path) : file_(std::make_unique<QFile>(path)) {
  const std::uintmax_t size = sizeWithin(path, RecordedFile::kMostBytes);
  if (size == 0) throw Error("{}: is empty.", path.string());
  const uchar* start = file_->open(QFile::ReadOnly) ? file_->map(0, static_cast<qint64>(size)) : nullptr;
  if (start == nullptr)
    throw Error("{}: cannot be read: {}.", path.string(), file_->errorString().toStdString());
  bytes_ = {reinterpret_cast<const char*>(start), size};
}

MappedFile::~MappedFile() = default;

RecordedFile readRecordedFile(std::string_view bytes, const std::string& name, const ColumnChoices& choices,
                              const std::stop_token& stop) {
  const std::string_view text = tableText(bytes, name);
  RecordedFile file;
  file.name = name;
  if (readMotiveExport(text, file, stop) || readNetFtLog(text, file, stop) || readDaqLog(text, file, stop))
    return file;
  try {
    readTable(text, choices, file, stop);
  } catch (const Error& error) {
    if (file.format != FileFormat::Table || file.header.empty()) throw;
    file.question = error.what();
    throw MisreadTable(std::move(file));
  }
  return file;
}

}  // namespace blindplug
