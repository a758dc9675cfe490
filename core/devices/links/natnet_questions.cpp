#include "core/devices/links/natnet_questions.h"

#include <algorithm>

namespace blindplug {
namespace {

constexpr double kShortestRepeat = 0.5;  // [s]
constexpr double kRestAfterSilence = 3;  // [s]

double repeatPeriod(Question question) {
  if (question == Question::Models) return kNever;  // frames tell when they change
  return question == Question::Echo ? 0.25 : 2;
}

}  // namespace

void QuestionQueue::raise(Question question) {
  Entry& entry = entries_[question];
  entry.due = std::min(entry.due, entry.asked + kShortestRepeat);
}

std::optional<Question> QuestionQueue::next(double now) {
  if (outstanding_) {
    Entry& entry = entries_[*outstanding_];
    if (now - entry.asked < kTimeLimit) return std::nullopt;
    if (++entry.misses < kTries) {
      entry.due = now;
    } else {
      entry.due = kNever;
      settle(*outstanding_, now + kRestAfterSilence);
    }
    outstanding_.reset();
  }
  for (auto& [question, entry] : entries_) {
    if (entry.due > now) continue;
    entry.due = kNever;
    entry.asked = now;
    return outstanding_ = question;
  }
  return std::nullopt;
}

void QuestionQueue::answered(Question question, double now) {
  if (entries_.contains(question)) settle(question, now + repeatPeriod(question));
}

void QuestionQueue::refused() {
  if (outstanding_) settle(*outstanding_, kNever);
}

bool QuestionQueue::awaited(Question question) const {
  const auto found = entries_.find(question);
  return found != entries_.end() && !found->second.settled;
}

void QuestionQueue::settle(Question question, double next_due) {
  Entry& entry = entries_[question];
  entry.due = std::min(entry.due, next_due);
  entry.misses = 0;
  entry.settled = true;
  if (outstanding_ == question) outstanding_.reset();
}

}  // namespace blindplug
