#include "core/base/files.h"

#include <fmt/chrono.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#include "core/base/error.h"

namespace blindplug {
namespace {

using OpenFile = std::unique_ptr<std::FILE, decltype(&std::fclose)>;

std::string lastSystemError() {
  return std::generic_category().message(errno);
}

}  // namespace

std::uintmax_t sizeWithin(const std::filesystem::path& path, std::uintmax_t max_bytes) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw Error("{}: cannot be read: {}.", path.string(), error.message());
  if (size > max_bytes) {
    throw Error("{}: is larger than {} MB, the limit for this kind of file.", path.string(),
                max_bytes / kMegabyte);
  }
  return size;
}

std::string readFile(const std::filesystem::path& path, std::uintmax_t max_bytes) {
  const std::uintmax_t size = sizeWithin(path, max_bytes);
  const OpenFile file(std::fopen(path.c_str(), "rb"), std::fclose);
  std::string bytes(size, '\0');
  if (file) bytes.resize(std::fread(bytes.data(), 1, size, file.get()));
  if (!file || std::ferror(file.get()))
    throw Error("{}: cannot be read: {}.", path.string(), lastSystemError());
  return bytes;
}

void createFolder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw Error("{}: cannot create this folder: {}.", path.string(), error.message());
}

void checkReplaceable(const std::filesystem::path& path) {
  // Renaming over a device or a pipe would destroy it.
  if (std::error_code absent;
      !path.has_filename() || (exists(path, absent) && !is_regular_file(path, absent))) {
    throw Error("{}: cannot be written: it is not a plain file.", path.string());
  }
  if (::access((path.parent_path() / ".").c_str(), W_OK) != 0) {
    throw Error("{}: cannot be written in its folder: {}.", path.string(), lastSystemError());
  }
}

Draft::Draft(std::filesystem::path target)
    : target_(std::move(target)), path_(target_.parent_path() / fmt::format(".{}.tmp", uniqueSuffix())) {
  checkReplaceable(target_);
  file_ = std::fopen(path_.c_str(), "wbx");
  require(file_ != nullptr);
}

Draft::~Draft() {
  std::fclose(file_);
  std::remove(path_.c_str());
}

void Draft::append(std::string_view bytes) {
  require(std::fwrite(bytes.data(), 1, bytes.size(), file_) == bytes.size());
}

void Draft::commit() {
  require(std::fflush(file_) == 0 && ::fdatasync(::fileno(file_)) == 0 &&
          std::rename(path_.c_str(), target_.c_str()) == 0);
}

void Draft::require(bool succeeded) const {
  if (!succeeded) throw Error("{}: cannot be written: {}.", target_.string(), lastSystemError());
}

void replaceFile(const std::filesystem::path& path, std::string_view bytes) {
  Draft draft(path);
  draft.append(bytes);
  draft.commit();
}

void syncFile(const std::filesystem::path& path) {
  const OpenFile file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file || ::fdatasync(::fileno(file.get())) != 0)
    throw Error("{}: cannot be written: {}.", path.string(), lastSystemError());
}

std::string uniqueSuffix() {
  return fmt::format("{:08x}", std::random_device()());
}

std::string uniqueName() {
  return fmt::format("{:%Y%m%d-%H%M%S}-{}", fmt::gmtime(std::time(nullptr)), uniqueSuffix());
}

}  // namespace blindplug
