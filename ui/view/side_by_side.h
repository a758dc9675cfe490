#pragma once

#include <QGridLayout>
#include <QLabel>

#include "ui/state/session.h"

namespace blindplug {

class TouchDial;

/// A pane for each of the policies that run side by side: its name, how far it has come, and its view.
class SideBySide : public QFrame {
 public:
  using MakeView = std::function<QWidget*(std::size_t lane)>;

  /// Views are made when they are first needed. Without `make_view`, the panes show what the plug feels.
  SideBySide(const Session& session, MakeView make_view);

 private:
  struct Pane {
    QWidget* whole = nullptr;
    QLabel* swatch = nullptr;
    QLabel* name = nullptr;
    QLabel* standing = nullptr;
    TouchDial* dial = nullptr;  ///< in place of the view
  };

  Pane makePane(std::size_t lane) const;
  void arrange();
  void showSnapshot();

  const Session& session_;
  MakeView make_view_;
  QGridLayout* grid_;
  std::vector<Pane> panes_;
};

}  // namespace blindplug
