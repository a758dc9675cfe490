#include "app/terminal.h"

#include <fmt/core.h>
#include <unistd.h>

namespace blindplug {

TerminalJob::TerminalJob() {
  job_.on_progress = [this](const Progress& progress) {
    showLine(fmt::format("{:3.0f} %  {}", 100 * progress.fraction, progress.stage));
  };
  job_.on_problem = [this](const std::string& problem) {
    showLine("");
    fmt::print(stderr, "Left out: {}\n", problem);
  };
}

void TerminalJob::showLine(const std::string& line) {
  if (line == line_ || ::isatty(STDERR_FILENO) == 0) return;
  line_ = line;
  std::fputs(("\r\033[K" + line).c_str(), stderr);
}

}  // namespace blindplug
