#include "ui/state/task.h"

#include "core/base/error.h"

namespace blindplug {

Task::Task(ProblemLog& problems)
    : problems_(problems), progress_(std::chrono::milliseconds(100), [this](const Progress& progress) {
        emit progressed(progress);
      }) {}

void Task::start(std::function<void(const Job&)> work) {
  enqueue([work = std::move(work)](const Job& job) {
    work(job);
    return Ending();
  });
}

void Task::cancel() {
  next_ = nullptr;
  thread_.request_stop();
}

void Task::enqueue(Run run) {
  cancel();
  next_ = std::move(run);
  if (running()) return;
  launchNext();
  emit runningChanged(true);
}

void Task::launchNext() {
  thread_ = std::jthread([this, run = std::exchange(next_, nullptr)](const std::stop_token& stop) {
    QMetaObject::invokeMethod(
        this, [this, ending = attempt(run, stop)] { conclude(ending); }, Qt::QueuedConnection);
  });
}

Task::Ending Task::attempt(const Run& run, const std::stop_token& stop) {
  try {
    return run({stop, [this](const Progress& progress) { progress_.post(progress); },
                [this](const std::string& problem) { problems_.note(problem); }});
  } catch (const Cancelled&) {
    return {};
  } catch (const std::exception& error) {
    problems_.fail(error.what());
    return {};
  }
}

void Task::conclude(const Ending& ending) {
  const bool cancelled = thread_.get_stop_token().stop_requested();
  thread_.join();
  progress_.clear();
  if (next_) return launchNext();
  emit runningChanged(false);
  if (ending && !cancelled) ending();
}

}  // namespace blindplug
