#include "ui/run_window.h"

#include <QStandardPaths>

#include "ui/application.h"
#include "ui/holder/lab.h"
#include "ui/main_window.h"
#include "ui/style/text.h"

namespace blindplug {

int runWindow(const std::optional<std::filesystem::path>& workspace) {
  const auto application = makeApplication();
  const auto data_folder = toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
  Context context(Workspace(workspace.value_or(data_folder / "blindplug" / "workspace")));
  Lab lab(context, QApplication::applicationFilePath());
  MainWindow window(context, lab);
  window.show();
  return QApplication::exec();
}

}  // namespace blindplug
