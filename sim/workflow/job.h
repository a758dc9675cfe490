#pragma once

#include <functional>
#include <stop_token>
#include <string>

namespace blindplug {

struct Progress {
  std::string stage;    ///< for the user, such as "Replaying demonstrations"
  double fraction = 0;  ///< of the whole job
};

/// How long work reports and is cancelled. The functions that take one block until they are done, use every
/// core they are allowed, and throw Error or Cancelled. Callbacks come from any thread, one at a time, and
/// may come often.
struct Job {
  std::stop_token stop;
  std::function<void(const Progress&)> on_progress;
  /// Something was left out, such as a broken recording, and the work goes on.
  /// The message names file and cause.
  std::function<void(const std::string&)> on_problem;

  void report(const std::string& stage, double fraction) const {
    if (on_progress) on_progress({stage, fraction});
  }

  void warn(const std::string& problem) const {
    if (on_problem) on_problem(problem);
  }

  /// For a piece of this job that covers its progress from `begin` to `end`. It must not outlive this one.
  Job part(double begin, double end) const {
    return {stop,
            [this, begin, end](const Progress& p) { report(p.stage, begin + (end - begin) * p.fraction); },
            on_problem};
  }
};

/// Calls `work(0)` to `work(count − 1)` on all cores, and reports how many are done.
void runAll(const Job& job, const std::string& stage, int count, const std::function<void(int)>& work);

}  // namespace blindplug
