#pragma once

// Catch2, version 2 or 3, and what most tests need.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <filesystem>
#include <iostream>
#include <optional>
#include <string>

#include "core/base/error.h"
#include "core/base/files.h"

namespace blindplug {

using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

#if CATCH_VERSION_MAJOR >= 3
using Catch::Matchers::ContainsSubstring;
#else
// NOLINTNEXTLINE(readability-identifier-naming): it is version 3's name
inline auto ContainsSubstring(const std::string& text) {
  return Catch::Matchers::Contains(text);
}
#endif

/// A file of outside data, kept in `shared/` beside the checkout. Without it the test is reported as skipped.
inline std::optional<std::filesystem::path> outsideFile(const std::string& name) {
  auto path = std::filesystem::path(BLINDPLUG_SOURCE_DIR).parent_path() / "shared" / name;
  if (exists(path)) return path;
  std::cout << "SKIPPED: " << path << " is absent\n";
  return std::nullopt;
}

/// A new empty folder, removed with this object.
class ScratchFolder {
 public:
  ScratchFolder() { createFolder(path_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }

  std::filesystem::path write(const std::string& name, std::string_view bytes) const {
    replaceFile(path_ / name, bytes);
    return path_ / name;
  }

 private:
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / ("blindplug test é " + uniqueSuffix());
};

}  // namespace blindplug
