#pragma once

#include <QTabWidget>

#include "ui/editor/part_list.h"
#include "ui/view/orbit_camera.h"

namespace blindplug {

/// A field for every number of the scene, on a page for each subject.
class ScenePages : public QTabWidget {
  Q_OBJECT

 public:
  explicit ScenePages(SceneDocument& document);

  /// From where the open page's subject is seen best.
  Viewpoint viewpoint() const { return viewpoints_.at(currentIndex()); }
  /// That of the block whose fields are on show, if any.
  std::optional<Box> chosenBlock() const;

 signals:
  void choiceChanged();

 private:
  const SceneDocument& document_;
  PartList* blocks_;
  std::vector<Viewpoint> viewpoints_;
};

}  // namespace blindplug
