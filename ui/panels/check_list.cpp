#include "ui/panels/check_list.h"

#include "ui/style/text.h"

namespace blindplug {

CheckList::CheckList() {
  setSelectionMode(NoSelection);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setIconSize({28, 12});
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
  connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
    ticks_[names_[row(item)]] = item->checkState() == Qt::Checked;
    emit ticksChanged();
  });
}

void CheckList::setEntries(const std::vector<Entry>& entries) {
  clear();
  names_.clear();
  for (const Entry& entry : entries) {
    auto* item = new QListWidgetItem(entry.icon, QString(" %1  ·  %2").arg(toQt(entry.name), entry.detail));
    item->setToolTip(plainTip(entry.about.isEmpty() ? item->text() : entry.about));
    item->setCheckState(ticks_.try_emplace(entry.name, entry.ticked).first->second ? Qt::Checked
                                                                                   : Qt::Unchecked);
    names_.push_back(entry.name);
    addItem(item);
  }
  updateGeometry();
  emit ticksChanged();
}

QSize CheckList::sizeHint() const {
  constexpr int kMostRows = 14;
  return {QListWidget::sizeHint().width(),
          std::min(count(), kMostRows) * sizeHintForRow(0) + 2 * frameWidth() + 2};
}

void CheckList::tickAll(bool ticked) {
  for (int row = 0; row < count(); ++row) item(row)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
}

std::vector<std::string> CheckList::ticked() const {
  std::vector<std::string> names = names_;
  std::erase_if(names, [this](const std::string& name) { return !ticks_.at(name); });
  return names;
}

}  // namespace blindplug
