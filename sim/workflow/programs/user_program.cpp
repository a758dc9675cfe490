#include "sim/workflow/programs/user_program.h"

#include <QProcess>

#include "core/base/error.h"

namespace blindplug {

UserProgram UserProgram::typedByUser(const std::string& command, double timeout) {
  if (printableLine(command) != command) {
    throw Error("{}{}: the command must be one line of UTF-8 text, with no tabs. Put it in a script.",
                kPrefix, printableLine(command));
  }
  const QString text = QString::fromStdString(command).trimmed();
  UserProgram program;
  program.command_ = text.toStdString();
  program.timeout_ = timeout;
  for (const QString& word : QProcess::splitCommand(text)) program.words_.push_back(word.toStdString());
  if (program.words_.empty())
    throw Error("{0} needs a command after it, such as \"{0}python3 my_policy.py\".", kPrefix);
  return program;
}

std::string printableLine(std::string_view bytes) {
  QString text = QString::fromUtf8(bytes.data(), std::ssize(bytes));
  for (QChar& character : text) {
    if (character.category() == QChar::Other_Control) character = ' ';
  }
  return text.toStdString();
}

}  // namespace blindplug
