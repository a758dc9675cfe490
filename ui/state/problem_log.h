#pragma once

#include <QObject>
#include <QSet>
#include <QStringList>

namespace blindplug {

/// What has gone wrong since the workspace was opened, each message once. No problem opens a dialog.
class ProblemLog : public QObject {
  Q_OBJECT

 public:
  /// Something was left out and the work went on. It is announced only the first time. Any thread may call
  /// this.
  void note(const std::string& problem);
  /// What the user asked for failed. It is announced every time. Any thread may call this.
  void fail(const std::string& problem);
  void clear();

  const QStringList& messages() const { return messages_; }

 signals:
  void added(const QString& message);
  void announced(const QString& message);
  void cleared();

 private:
  void add(const std::string& problem, bool announce_again);

  QStringList messages_;
  QSet<QString> known_;
};

}  // namespace blindplug
