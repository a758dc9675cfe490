#pragma once

#include <chrono>
#include <filesystem>
#include <fstream>
#include <functional>
#include <thread>

namespace blindplug {

/// A shell script for a policy that starts a helper, writes the helper's process id to `file`, and stalls.
inline std::string stallingScript(const std::filesystem::path& file) {
  return "sleep 100 &\necho $! > '" + file.string() + "'\nwait\n";
}

/// False if `condition` does not come true in longer than any loaded machine needs.
inline bool comesTrue(const std::function<bool()>& condition) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 30s;
  while (!condition() && std::chrono::steady_clock::now() < deadline) std::this_thread::sleep_for(5ms);
  return condition();
}

/// Whether `file` holds the id of a process that is running. One that waits to be reaped is not.
inline bool namesLiveProcess(const std::filesystem::path& file) {
  std::string id;
  std::string command;
  std::ifstream(file) >> id;
  return !id.empty() && std::ifstream("/proc/" + id + "/cmdline") >> command;
}

}  // namespace blindplug
