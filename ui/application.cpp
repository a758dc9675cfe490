#include "ui/application.h"

#include <QIcon>
#include <clocale>

#include "core/base/error.h"
#include "ui/style/theme.h"
#include "ui/view/canvas.h"

// Resources in a static library must be asked for by name, from outside any namespace.
static void loadResources() {
  Q_INIT_RESOURCE(resources);
}

namespace blindplug {
namespace {

void requireDisplay() {
#ifdef Q_OS_LINUX
  if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                          qEnvironmentVariableIsEmpty)) {
    throw Error(
        "There is no display to open the window on. Run it from a desktop, or use a command: see blindplug "
        "--help.");
  }
#endif
}

}  // namespace

std::unique_ptr<QApplication> makeApplication() {
  requireDisplay();
  loadResources();
  Canvas::prepare();
  QApplication::setOrganizationName("blindplug");
  QApplication::setApplicationName("blindplug");
  QApplication::setApplicationDisplayName("Blindplug");
  QApplication::setDesktopFileName("blindplug");
  QApplication::setApplicationVersion(BLINDPLUG_VERSION);
  QApplication::setAttribute(Qt::AA_DontCreateNativeWidgetSiblings);

  // Qt keeps references to these.
  static std::string program = "blindplug";
  static std::array<char*, 2> arguments{program.data(), nullptr};
  static int argument_count = 1;
  auto application = std::make_unique<QApplication>(argument_count, arguments.data());

  // Qt has just adopted the user's locale. Files need a decimal point, and the screen should match them.
  std::setlocale(LC_NUMERIC, "C");
  QLocale::setDefault(QLocale::c());
  QApplication::setWindowIcon(QIcon(":/icons/blindplug.png"));
  applyTheme(*application);
  return application;
}

}  // namespace blindplug
