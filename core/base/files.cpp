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

std::string readFile(const std::filesystem::path& path, std::uintmax_t max_bytes) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw Error("{}: cannot be read: {}.", path.string(), error.message());
  if (size > max_bytes) {
    throw Error("{}: is larger than {} MB, the limit for this kind of file.", path.string(),
                max_bytes / kMegabyte);
  }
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

void replaceFile(const std::filesystem::path& path, std::string_view bytes) {
  checkReplaceable(path);
  const std::filesystem::path draft = path.parent_path() / fmt::format(".{}.tmp", uniqueSuffix());
  const OpenFile file(std::fopen(draft.c_str(), "wbx"), std::fclose);
  const bool replaced = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                        std::fflush(file.get()) == 0 && ::fdatasync(::fileno(file.get())) == 0 &&
                        std::rename(draft.c_str(), path.c_str()) == 0;
  if (replaced) return;
  const std::string cause = lastSystemError();
  std::remove(draft.c_str());
  throw Error("{}: cannot be written: {}.", path.string(), cause);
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
