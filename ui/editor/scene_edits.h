#pragma once

#include <functional>

#include "ui/editor/scene_document.h"

namespace blindplug {

/// Finds one number in a scene. Null if the scene has no such part.
using SceneNumber = std::function<double*(Scene&)>;

enum class SocketType { Ring, Recess, Flat };

SocketType typeOf(const Socket& socket);

/// A scene is small, so an edit keeps all of it, as it was and as it became.
class SceneEdit : public QUndoCommand {
 public:
  void undo() override { install(before_); }
  void redo() override { install(after_); }

 protected:
  SceneEdit(SceneDocument& document, const QString& text);

  const Scene& before() const { return before_; }
  const Scene& after() const { return after_; }
  Scene& after() { return after_; }

 private:
  void install(const Scene& scene);

  SceneDocument& document_;
  Scene before_;
  Scene after_;
};

class SetNumber : public SceneEdit {
 public:
  /// Successive edits in the same `visit` to a field, such as a number's digits, are one step.
  SetNumber(SceneDocument& document, const QString& label, const SceneNumber& number, double value,
            int visit);

  int id() const override { return visit_; }
  bool mergeWith(const QUndoCommand* next) override;

 private:
  int visit_;
};

class SetSocketType : public SceneEdit {
 public:
  SetSocketType(SceneDocument& document, SocketType type);
};

class AddPin : public SceneEdit {
 public:
  explicit AddPin(SceneDocument& document);
};

class RemovePin : public SceneEdit {
 public:
  RemovePin(SceneDocument& document, int index);
};

class AddBlock : public SceneEdit {
 public:
  explicit AddBlock(SceneDocument& document);
};

class RemoveBlock : public SceneEdit {
 public:
  RemoveBlock(SceneDocument& document, int index);
};

}  // namespace blindplug
