#include "ui/editor/part_list.h"

namespace blindplug {

PartList::PartList(SceneDocument& document, Kind kind)
    : kind_(std::move(kind)),
      choice_(new ComboBox),
      add_(makeButton(qPrintable("add " + kind_.noun), "Add",
                      QString("%1 There may be up to %2.").arg(kind_.add_tip).arg(kind_.most))),
      remove_(makeButton(qPrintable("remove " + kind_.noun), "Remove",
                         QString("Take the chosen %1 away.").arg(kind_.noun))) {
  choice_->setObjectName(kind_.noun);
  choice_->setAccessibleName(kind_.noun);
  choice_->setPlaceholderText("None yet");
  choice_->setToolTip(plainTip(
      QString("The %1 that the fields below change. They count from 0, as in the file.").arg(kind_.noun)));
  setLayout(makeRow({choice_, add_, remove_}, 0));
  list(document.scene());
  choice_->setCurrentIndex(0);
  connect(&document, &SceneDocument::changed, this, [this, &document] { list(document.scene()); });
  connect(choice_, &QComboBox::currentIndexChanged, this, &PartList::chosen);
  connect(add_, &QPushButton::clicked, this, [this] { kind_.add(); });
  connect(remove_, &QPushButton::clicked, this, [this] { kind_.remove(choice_->currentIndex()); });
}

void PartList::list(const Scene& scene) {
  const std::size_t count = kind_.count(scene);
  const auto rows = static_cast<int>(count);
  while (choice_->count() > rows) choice_->removeItem(choice_->count() - 1);
  while (choice_->count() < rows) {
    choice_->addItem(QString("%1s[%2]").arg(kind_.noun).arg(choice_->count()));
    choice_->setCurrentIndex(choice_->count() - 1);
  }
  setEnabledKeepingFocus(choice_, count > 0);
  setEnabledKeepingFocus(add_, count < kind_.most);
  setEnabledKeepingFocus(remove_, count > kind_.fewest);
}

}  // namespace blindplug
