#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace blindplug {

constexpr std::uintmax_t kMegabyte = 1'000'000;

/// The file's size. Throws Error, naming the file, if it has none or is larger than `max_bytes`.
std::uintmax_t sizeWithin(const std::filesystem::path& path, std::uintmax_t max_bytes);

/// The file's bytes. Throws Error, naming the file, if it cannot be read or is larger than `max_bytes`.
std::string readFile(const std::filesystem::path& path, std::uintmax_t max_bytes);

/// Creates the folder and its parents. Throws Error.
void createFolder(const std::filesystem::path& path);

/// Throws Error unless replaceFile could write there.
void checkReplaceable(const std::filesystem::path& path);

/// A hidden file that takes the place of `target` once it is complete, and is removed otherwise. Failures
/// throw Error.
class Draft {
 public:
  explicit Draft(std::filesystem::path target);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  const std::filesystem::path& target() const { return target_; }
  /// For a library that writes by itself.
  const std::filesystem::path& path() const { return path_; }
  void append(std::string_view bytes);
  void commit();

 private:
  void require(bool succeeded) const;

  std::filesystem::path target_;
  std::filesystem::path path_;
  std::FILE* file_ = nullptr;
};

/// Replaces the file in one step: a reader, or a crash, sees all of the old bytes or all of the new.
/// Throws Error and leaves the old file if that fails.
void replaceFile(const std::filesystem::path& path, std::string_view bytes);

/// Returns once what has been written to the file would survive a power cut. Throws Error.
void syncFile(const std::filesystem::path& path);

/// Eight random hexadecimal digits, for names that must not collide across processes and machines.
std::string uniqueSuffix();

/// The date and time in UTC, then a unique suffix: such names sort oldest first.
std::string uniqueName();

}  // namespace blindplug
