#include "ui/plots/saving.h"

#include <QMenu>

#include "ui/plots/sheet.h"
#include "ui/style/file_dialogs.h"

namespace blindplug {

void offerToSave(const Chart& chart, QWidget* parent, const QPoint& place) {
  auto* menu = new QMenu(parent);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  const auto offer = [&](const QString& text, const QString& suffix, std::function<std::string()> contents) {
    menu->addAction(text, parent, [parent, suffix, contents = std::move(contents)] {
      saveAs(parent, "Save the plot", suffix, contents);
    });
  };
  const Sheet sheet{{chart}};
  offer("Save as &PDF…", "pdf", [sheet] { return sheet.pdf(); });
  offer("Save as PN&G…", "png", [sheet] { return sheet.png(); });
  offer("Save the numbers as &CSV…", "csv", [chart] { return toCsv(chart); });
  menu->popup(place);
}

}  // namespace blindplug
