#pragma once

#include <QListWidget>
#include <map>

namespace blindplug {

/// Names to tick. A name keeps its tick when the list is filled again; a new one has its entry's.
class CheckList : public QListWidget {
  Q_OBJECT

 public:
  struct Entry {
    std::string name;
    QString detail;  ///< shown after the name
    QIcon icon;
    QString about = {};  ///< for the tooltip
    bool ticked = true;
  };

  CheckList();

  void setEntries(const std::vector<Entry>& entries);
  void tickAll(bool ticked);
  std::vector<std::string> ticked() const;

  /// As tall as its rows, where there is room.
  QSize sizeHint() const override;

 signals:
  void ticksChanged();

 private:
  std::vector<std::string> names_;  ///< by row
  std::map<std::string, bool> ticks_;
};

}  // namespace blindplug
