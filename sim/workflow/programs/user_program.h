#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace blindplug {

/// A program that the user has chosen to run as a policy.
///
/// Only this type can start one, and a policy's name never converts to it. So whatever loads policies by
/// name, from a study, results or any other file, cannot be made to run anything.
class UserProgram {
 public:
  static constexpr std::string_view kPrefix = "exec:";  ///< of its name as a policy
  static constexpr double kUsualTimeout = 10;           ///< [s]

  /// `command` must come straight from the command line or a field in the window. It is split into words at
  /// spaces outside double quotes; there is no shell. Throws Error unless it is one line of text with a word.
  static UserProgram typedByUser(const std::string& command, double timeout = kUsualTimeout);

  std::string name() const { return std::string(kPrefix) + command_; }
  /// The program, then its arguments.
  const std::vector<std::string>& words() const { return words_; }
  /// For each answer [s].
  double timeout() const { return timeout_; }

 private:
  UserProgram() = default;

  std::string command_;
  std::vector<std::string> words_;
  double timeout_ = kUsualTimeout;
};

/// `bytes` as valid UTF-8 on one line, with nothing in it that a terminal would act on.
std::string printableLine(std::string_view bytes);

}  // namespace blindplug
