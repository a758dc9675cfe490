#pragma once

#include "sim/workflow/job.h"

namespace blindplug {

/// A job that writes its problems to standard error, and its progress too if that is a terminal.
class TerminalJob {
 public:
  TerminalJob();
  TerminalJob(const TerminalJob&) = delete;
  TerminalJob& operator=(const TerminalJob&) = delete;
  ~TerminalJob() { showLine(""); }

  const Job& job() const { return job_; }

  /// Replaces the progress line.
  void showLine(const std::string& line);

 private:
  Job job_;
  std::string line_;
};

}  // namespace blindplug
