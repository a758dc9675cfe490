#pragma once

#include <filesystem>
#include <memory>
#include <stop_token>

#include "core/base/error.h"
#include "core/devices/files/recorded_file.h"

class QFile;

namespace blindplug {

/// A file's bytes, mapped into memory, so that a large one costs only what is looked at.
class MappedFile {
 public:
  /// Throws Error if it cannot be read, or is larger than RecordedFile::kMostBytes.
  explicit MappedFile(const std::filesystem::path& path);
  ~MappedFile();

  std::string_view bytes() const { return bytes_; }

 private:
  std::unique_ptr<QFile> file_;
  std::string_view bytes_;
};

/// A plain table that cannot be read as it is mapped. Another column or unit may mend it.
class MisreadTable : public Error {
 public:
  explicit MisreadTable(RecordedFile table)
      : Error("{}", *table.question), table_(std::make_shared<const RecordedFile>(std::move(table))) {}

  /// Its header and mapping, with the message as its question.
  const std::shared_ptr<const RecordedFile>& table() const { return table_; }

 private:
  std::shared_ptr<const RecordedFile> table_;
};

/// Recognises the format by its content. `choices` apply if it is a plain table. Throws Error, which begins
/// with `name`, or Cancelled.
RecordedFile readRecordedFile(std::string_view bytes, const std::string& name,
                              const ColumnChoices& choices = {}, const std::stop_token& stop = {});

}  // namespace blindplug
