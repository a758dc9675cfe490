#pragma once

#include "ui/editor/scene_document.h"
#include "ui/style/widgets.h"

namespace blindplug {

/// Chooses one of the scene's pins or blocks, and adds and removes them.
class PartList : public QWidget {
  Q_OBJECT

 public:
  struct Kind {
    QString noun;
    std::size_t fewest;
    std::size_t most;
    QString add_tip;
    std::function<std::size_t(const Scene&)> count;
    std::function<void()> add;
    std::function<void(int)> remove;
  };

  PartList(SceneDocument& document, Kind kind);

  /// The chosen one of `parts`; null if there are none.
  template <typename Parts>
  auto* chosenOf(Parts& parts) const {
    const int index = choice_->currentIndex();
    return index >= 0 && index < std::ssize(parts) ? &parts[index] : nullptr;
  }

 signals:
  void chosen();

 private:
  void list(const Scene& scene);

  Kind kind_;
  ComboBox* choice_;
  QPushButton* add_;
  QPushButton* remove_;
};

}  // namespace blindplug
