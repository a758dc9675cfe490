#include "tests/ui/desktop.h"

#include <sys/prctl.h>

#include <QCoreApplication>
#include <QSettings>
#include <csignal>

#include "ui/style/text.h"

namespace blindplug {

Desktop::Desktop(Graphics graphics) {
  // The server picks a free display and prints its number once it is ready. It does not outlive a crashed
  // test.
  server_.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
  server_.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"});
  while (!server_.canReadLine()) {
    if (!server_.waitForReadyRead())
      throw Error("Xvfb did not start: {}", server_.errorString().toStdString());
  }
  display_ = ':' + server_.readLine().trimmed();
  qputenv("DISPLAY", display_);
  qputenv("QT_QPA_PLATFORM", "xcb");
  qputenv("QT_SCALE_FACTOR", "1");
  qputenv("QT_XCB_GL_INTEGRATION", graphics == Graphics::OpenGl ? "xcb_glx" : "none");
  // The desktop that runs the tests must not lend them its file dialogs or input method.
  for (const char* name : {"XDG_CURRENT_DESKTOP", "DESKTOP_SESSION", "QT_QPA_PLATFORMTHEME", "QT_IM_MODULE"})
    qunsetenv(name);
  // Nor its loudspeakers or gamepads.
  qputenv("SDL_AUDIODRIVER", "dummy");
  qputenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT",
          QByteArray::fromStdString(fmt::format("{0:#06x}/{0:#06x}", kGamepadId)));
  QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, pathText(home_.path()));
}

Desktop::~Desktop() {
  server_.terminate();
  server_.waitForFinished();
}

void Desktop::input(const QStringList& arguments) const {
  QProcess xdotool;
  xdotool.setEnvironment(QProcess::systemEnvironment() << "DISPLAY=" + display_);
  xdotool.start("xdotool", arguments);
  if (!xdotool.waitForFinished() || xdotool.exitCode() != 0) {
    throw Error("xdotool {} failed: {}", arguments.join(' ').toStdString(),
                xdotool.readAllStandardError().toStdString());
  }
}

}  // namespace blindplug
