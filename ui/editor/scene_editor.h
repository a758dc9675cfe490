#pragma once

#include <QDialog>
#include <QLineEdit>

#include "ui/editor/scene_pages.h"
#include "ui/state/context.h"
#include "ui/state/task.h"

namespace blindplug {

class ScenePreview;
class Vantage;

/// Makes a new scene from a copy of another, and adds it to the workspace.
class SceneEditor : public QDialog {
  Q_OBJECT

 public:
  /// Opens one over `parent`'s window. While a person is searching it says so instead, and gives null.
  static SceneEditor* openOn(const Scene& original, Context& context, QWidget* parent);

  ~SceneEditor() override;

  /// Asks first if there are edits.
  void reject() override;

 signals:
  void saved(const QString& file);

 private:
  SceneEditor(const Scene& original, Context& context, QWidget* parent);

  QWidget* makeFields();
  QWidget* makeView();
  QWidget* makeHistoryButton(const char* name, QKeySequence::StandardKey keys, QAction* action);
  Scene namedScene() const;
  void showScene();
  void judge();
  void showObjection(const QString& text);
  void save();

  Context& context_;
  SceneDocument document_;
  ViewModel shown_;  ///< the latest scene that could be drawn
  Vantage* vantage_;
  ScenePages* pages_;
  ScenePreview* preview_ = nullptr;  ///< null without OpenGL
  QWidget* view_ = nullptr;
  QLineEdit* name_;
  QLabel* approval_;
  QLabel* objection_;
  QLabel* view_note_;
  QAction* save_;
  Task saving_;
};

}  // namespace blindplug
