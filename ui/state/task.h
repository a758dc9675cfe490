#pragma once

#include <memory>
#include <thread>

#include "sim/workflow/job.h"
#include "ui/state/mailbox.h"
#include "ui/state/problem_log.h"

namespace blindplug {

/// Runs one piece of long work at a time off the GUI thread. Its signals come on the GUI thread, and its
/// errors go to the log. The destructor cancels and waits, so declare a Task after whatever its work uses.
class Task : public QObject {
  Q_OBJECT

 public:
  explicit Task(ProblemLog& problems);

  /// Calls `work(job)` on another thread and then, unless it fails or is cancelled, `done(result)` on this
  /// one. Work that is still running is cancelled first.
  template <typename Work, typename Done>
  void start(Work work, Done done) {
    enqueue([work = std::move(work), done = std::move(done)](const Job& job) -> Ending {
      return [done, result = work(job)]() mutable { done(std::move(result)); };
    });
  }

  /// For work whose only result is what it saves.
  void start(std::function<void(const Job&)> work);

  void cancel();
  bool running() const { return thread_.joinable(); }

 signals:
  void runningChanged(bool running);
  void progressed(const blindplug::Progress& progress);

 private:
  using Ending = std::function<void()>;
  using Run = std::function<Ending(const Job&)>;

  void enqueue(Run run);
  void launchNext();
  Ending attempt(const Run& run, const std::stop_token& stop);
  void conclude(const Ending& ending);

  ProblemLog& problems_;
  Run next_;
  Mailbox<Progress> progress_;
  std::jthread thread_;
};

}  // namespace blindplug
