#pragma once

#include <QUndoStack>

#include "core/scene/scene.h"

namespace blindplug {

/// The scene that is being edited, which may be impossible. It changes only by the edits in its history.
class SceneDocument : public QObject {
  Q_OBJECT

 public:
  explicit SceneDocument(Scene scene) : scene_(std::move(scene)) {}

  const Scene& scene() const { return scene_; }
  QUndoStack& history() { return history_; }

  template <typename Edit, typename... Arguments>
  void apply(Arguments&&... arguments) {
    history_.push(new Edit(*this, std::forward<Arguments>(arguments)...));
  }

 signals:
  void changed();

 private:
  friend class SceneEdit;

  Scene scene_;
  QUndoStack history_;
};

}  // namespace blindplug
