#pragma once

#include <map>
#include <optional>

#include "core/devices/links/local_clock.h"

namespace blindplug {

/// What a client asks Motive, the most urgent first.
enum class Question { Models, UpAxis, FrameRate, Echo };

/// Decides what to ask when. NatNet's answers do not name their requests, so one is outstanding at a time.
///
/// An unanswered question is tried a few times and then rested. Those whose answers can change unannounced
/// are repeated.
class QuestionQueue {
 public:
  static constexpr double kTimeLimit = 0.3;  ///< for each try [s]
  static constexpr int kTries = 3;

  /// Has it asked soon, but no more than twice a second.
  void raise(Question question);

  /// The question to send now, if any.
  std::optional<Question> next(double now);

  void answered(Question question, double now);
  /// Motive did not understand the outstanding question, which is not repeated.
  void refused();

  std::optional<Question> outstanding() const { return outstanding_; }
  /// Whether it has been raised, but never yet answered, refused or tried in vain.
  bool awaited(Question question) const;

 private:
  struct Entry {
    double due = kNever;
    double asked = kLongAgo;
    int misses = 0;
    bool settled = false;
  };

  void settle(Question question, double next_due);

  std::map<Question, Entry> entries_;
  std::optional<Question> outstanding_;
};

}  // namespace blindplug
