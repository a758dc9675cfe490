#pragma once

#include <QApplication>
#include <QImage>
#include <functional>

#include "tests/ui/desktop.h"
#include "ui/holder/lab.h"
#include "ui/main_window.h"

namespace blindplug {

/// Runs the event loop until the condition holds. False if that takes longer than any loaded machine needs.
bool eventually(const std::function<bool()>& condition);

/// Adds one synthetic demonstration, which also keeps the window from making a starter workspace.
Demonstration addOneDemonstration(const Workspace& workspace);

/// Someone at the real window, on a desktop of its own. Widgets are named by their object names; acting on
/// one waits until it is shown and enabled, scrolls to it, and throws Error if it never is.
class User {
 public:
  explicit User(const Workspace& workspace, Desktop::Graphics graphics = Desktop::Graphics::OpenGl);

  MainWindow& window() { return window_; }
  const Context& context() const { return context_; }
  Context& context() { return context_; }
  Lab& lab() { return lab_; }
  const Desktop& desktop() const { return desktop_; }

  template <typename Widget = QWidget>
  Widget* find(const QString& name) const {
    return dynamic_cast<Widget*>(usable(name));
  }
  bool sees(const QString& name) const { return visibleWidget(name) != nullptr; }
  /// Whether any visible label contains the words.
  bool reads(const QString& words) const;
  /// The pixels on the X server's screen, 3D view included.
  QImage look(const QString& name = {}) const;
  /// How many pixels of the widget are close to this colour.
  int pixelsOf(const QColor& color, const QString& name) const;

  void click(const QString& name) const;
  void clickAt(const QWidget* widget, const QPoint& place) const;
  void openStep(int step) const { openTab("steps", step); }
  void openTab(const QString& name, int index) const;
  void press(const QString& key) const { desktop_.input({"key", key}); }
  void fill(const QString& name, const QString& text) const;
  void choose(const QString& name, const QString& item) const;

  void answerFileDialog(const std::filesystem::path& path) const;

  /// Presses N, and waits for the first snapshot of the new search.
  void startSearch() const;
  /// Holds the key until the plug is felt to have moved by a centimetre.
  void moveWith(const QString& key) const;
  /// How the plug has moved in the last two seconds [m].
  Vec3 recentMove() const;

 private:
  QWidget* visibleWidget(const QString& name) const;
  QWidget* usable(const QString& name) const;

  Desktop desktop_;
  std::unique_ptr<QApplication> application_;
  Context context_;
  Lab lab_;
  MainWindow window_;
};

}  // namespace blindplug
