#include "ui/state/problem_log.h"

namespace blindplug {

void ProblemLog::note(const std::string& problem) {
  add(problem, false);
}

void ProblemLog::fail(const std::string& problem) {
  add(problem, true);
}

void ProblemLog::clear() {
  messages_.clear();
  known_.clear();
  emit cleared();
}

void ProblemLog::add(const std::string& problem, bool announce_again) {
  QMetaObject::invokeMethod(this, [this, announce_again, message = QString::fromStdString(problem)] {
    const bool is_new = !known_.contains(message);
    if (is_new) {
      known_ << message;
      messages_ << message;
      emit added(message);
    }
    if (is_new || announce_again) emit announced(message);
  });
}

}  // namespace blindplug
