#include "app/live_holder.h"

#include <csignal>
#include <thread>

#include "core/base/error.h"

namespace blindplug {
namespace {

volatile std::sig_atomic_t interrupted = 0;

}  // namespace

LiveHolder::LiveHolder(const HolderOptions& options) : rig_(options.rig) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::duration<double>(options.patience);
  for (RigHealth health = rig_.health(); !health.good(); health = rig_.health()) {
    if (Clock::now() > deadline) {
      std::string problems;
      for (const auto& [device, link] : {std::pair{"Motive", health.motive}, {"Net F/T", health.sensor}}) {
        if (link.state == LinkState::Good) continue;
        problems +=
            fmt::format("{}{}: {}. {}", problems.empty() ? "" : "\n", device, link.headline, link.advice);
      }
      throw Error("{}", problems);
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, [](int) { interrupted = 1; });
  std::signal(SIGXFSZ, SIG_IGN);  // a limit on file size is then reported as a full disk is
}

ReadingSource LiveHolder::listen() const {
  // Readings never pause, so the flag is seen within a period.
  return [readings = rig_.listen({})] { return interrupted != 0 ? std::nullopt : readings(); };
}

}  // namespace blindplug
