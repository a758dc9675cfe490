#pragma once

#include <QProcess>
#include <stop_token>

#include "sim/workflow/programs/lifeline.h"
#include "sim/workflow/programs/user_program.h"

namespace blindplug {

/// A running program that answers each question with one line. One thread must make, use and destroy it; it
/// needs no event loop. Failures are thrown as AgentFailure, in words that follow the program's name.
class Conversation {
 public:
  static constexpr int kLongestLine = 4096;  ///< [bytes]

  Conversation(UserProgram program, std::stop_token stop);
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;
  /// Kills the program, and whatever it has started.
  ~Conversation();

  /// Sends `question`, which ends in a newline, and waits for the answer. The first starts the program.
  /// Throws Cancelled within a few milliseconds of a stop.
  std::string ask(const std::string& question);

  /// Closes the program's input, and gives it a moment to end by itself.
  void takeLeave();

  /// The last few lines of its standard error, each printable.
  std::vector<std::string> lastWords() const;

 private:
  void start();
  void collect();
  void checkAlive(bool overdue) const;

  UserProgram program_;
  std::stop_token stop_;
  Lifeline lifeline_;
  QProcess process_;
  pid_t group_ = 0;    ///< the program's process group, once it has started
  QByteArray output_;  ///< not yet taken as an answer
  QByteArray errors_;  ///< the tail
};

}  // namespace blindplug
