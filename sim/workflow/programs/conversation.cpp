#include "sim/workflow/programs/conversation.h"

#include <QDeadlineTimer>

#include "core/base/error.h"
#include "core/control/agent_failure.h"

namespace blindplug {
namespace {

constexpr int kWaitSlice = 10;  // between looks at the stop token [ms]

}  // namespace

Conversation::Conversation(UserProgram program, std::stop_token stop)
    : program_(std::move(program)), stop_(std::move(stop)) {}

Conversation::~Conversation() {
  if (group_ > 0) ::kill(-group_, SIGKILL);
  process_.kill();
  process_.waitForFinished();
}

void Conversation::start() {
  QStringList arguments;
  for (const std::string& word : program_.words()) arguments << QString::fromStdString(word);
  const QString file = arguments.takeFirst();
  process_.setChildProcessModifier([this] { lifeline_.attachChild(); });
  process_.start(file, arguments);
  if (process_.waitForStarted()) {
    group_ = static_cast<pid_t>(process_.processId());
    return;
  }
  const QString reason = process_.errorString().section(": ", -1);  // after the name of the system call
  throw AgentFailure(
      AgentFailure::Cause::NotStarted,
      fmt::format("could not be started: {}. Its first word must be an executable's path, or a "
                  "name on PATH.",
                  reason.toStdString()));
}

std::string Conversation::ask(const std::string& question) {
  if (group_ == 0) start();
  const QDeadlineTimer deadline(std::lround(1000 * program_.timeout()));
  if (process_.state() == QProcess::Running) process_.write(question.data(), std::ssize(question));
  while (true) {
    throwIfCancelled(stop_);
    process_.waitForReadyRead(kWaitSlice);
    collect();
    const qsizetype end = output_.indexOf('\n');
    if ((end < 0 ? output_.size() : end) > kLongestLine) {
      throw AgentFailure(AgentFailure::Cause::Flooded,
                         fmt::format("wrote a line of more than {} bytes.", kLongestLine));
    }
    if (end >= 0 && end + 1 < output_.size()) {
      throw AgentFailure(AgentFailure::Cause::Flooded,
                         fmt::format("wrote more than one line for a step, the first being \"{:.80}\". Print "
                                     "anything but the answer to standard error.",
                                     printableLine(output_.left(end).toStdString())));
    }
    const bool heard = process_.bytesToWrite() == 0 || process_.state() != QProcess::Running;
    if (end >= 0 && heard) return std::exchange(output_, {}).left(end).toStdString();
    checkAlive(deadline.hasExpired());
  }
}

void Conversation::collect() {
  constexpr int kTailBytes = 600;
  output_ += process_.readAllStandardOutput();
  errors_ = (errors_ + process_.readAllStandardError().right(kTailBytes)).right(kTailBytes);
}

void Conversation::checkAlive(bool overdue) const {
  if (process_.state() != QProcess::Running) {
    const bool crashed = process_.exitStatus() == QProcess::CrashExit;
    throw AgentFailure(
        AgentFailure::Cause::Ended,
        fmt::format("{} {} before the episode was over.",
                    crashed ? "was killed by signal" : "exited with status", process_.exitCode()));
  }
  if (!overdue) return;
  const bool deaf = process_.bytesToWrite() > 0;
  throw AgentFailure(
      AgentFailure::Cause::Stalled,
      deaf ? fmt::format("did not read its input for {} s. Read a line before each answer.",
                         program_.timeout())
           : fmt::format("gave no answer within {} s. End each answer with a newline, and flush it.",
                         program_.timeout()));
}

void Conversation::takeLeave() {
  constexpr int kGrace = 1000;  // [ms]
  process_.closeWriteChannel();
  const QDeadlineTimer deadline(kGrace);
  while (process_.state() == QProcess::Running && !deadline.hasExpired() && !stop_.stop_requested()) {
    process_.waitForFinished(kWaitSlice);
    collect();
    output_.clear();
  }
}

std::vector<std::string> Conversation::lastWords() const {
  constexpr int kTailLines = 5;
  const QList<QByteArray> lines = errors_.trimmed().split('\n');
  std::vector<std::string> words;
  for (const QByteArray& line : lines.last(std::min<qsizetype>(kTailLines, lines.size()))) {
    if (!line.isEmpty()) words.push_back(printableLine(line.toStdString()));
  }
  return words;
}

}  // namespace blindplug
