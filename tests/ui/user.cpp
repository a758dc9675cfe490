#include "tests/ui/user.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QDeadlineTimer>
#include <QScreen>
#include <QScrollArea>
#include <QTabBar>
#include <QThread>

#include "core/scene/scene_json.h"
#include "sim/workflow/teach.h"
#include "ui/application.h"
#include "ui/style/text.h"

namespace blindplug {
namespace {

void await(const QString& what, const std::function<bool()>& condition) {
  if (!eventually(condition)) throw Error("Gave up waiting for {}.", what.toStdString());
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  for (const QDeadlineTimer deadline(std::chrono::minutes(3)); !deadline.hasExpired(); QThread::msleep(5)) {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (condition()) return true;
  }
  return false;
}

Demonstration addOneDemonstration(const Workspace& workspace) {
  return teach(workspace, {loadScene(kDefaultScene), 1, 1}, {}).front();
}

User::User(const Workspace& workspace, Desktop::Graphics graphics)
    : desktop_(graphics),
      application_(makeApplication()),
      context_(workspace),
      lab_(context_, BLINDPLUG_PROGRAM),
      window_(context_, lab_) {
  window_.show();
  window_.activateWindow();
  await("the window", [this] { return window_.isActiveWindow() && context_.store.loaded(); });
}

bool User::reads(const QString& words) const {
  return std::ranges::any_of(window_.findChildren<QLabel*>(), [&](const QLabel* label) {
    return label->isVisible() && label->text().contains(words);
  });
}

QImage User::look(const QString& name) const {
  const QWidget* widget = name.isEmpty() ? &window_ : visibleWidget(name);
  if (widget == nullptr) return {};
  const QPoint corner = widget->mapToGlobal(QPoint());
  return window_.screen()->grabWindow(0, corner.x(), corner.y(), widget->width(), widget->height()).toImage();
}

int User::pixelsOf(const QColor& color, const QString& name) const {
  constexpr int kTolerance = 110;  // summed over the channels: lines and dots are translucent
  const QImage image = look(name);
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const QRgb pixel = image.pixel(x, y);
      const int difference = std::abs(qRed(pixel) - color.red()) + std::abs(qGreen(pixel) - color.green()) +
                             std::abs(qBlue(pixel) - color.blue());
      count += difference < kTolerance ? 1 : 0;
    }
  }
  return count;
}

void User::click(const QString& name) const {
  const QWidget* widget = usable(name);
  // Near the left end, where a check box has its box.
  clickAt(widget, {10, widget->height() / 2});
}

void User::clickAt(const QWidget* widget, const QPoint& place) const {
  QCoreApplication::sendPostedEvents();  // layouts that are still to move it
  const QPoint point = widget->mapToGlobal(place);
  desktop_.input({"mousemove", QString::number(point.x()), QString::number(point.y()), "click", "1"});
}

void User::openTab(const QString& name, int index) const {
  const QTabBar* tabs = find<QTabWidget>(name)->tabBar();
  clickAt(tabs, tabs->tabRect(index).center());
  await("the panel", [&] { return tabs->currentIndex() == index; });
}

void User::fill(const QString& name, const QString& text) const {
  const QWidget* field = usable(name);
  click(name);
  press("ctrl+a");
  desktop_.input({"type", "--", text});
  press("Tab");
  await("the text in " + name,
        [&] { return field->property("text").toString().startsWith(text) && !field->hasFocus(); });
}

void User::choose(const QString& name, const QString& item) const {
  const auto* box = find<QComboBox>(name);
  click(name);
  await("the list of " + name, [&] { return box->view()->isVisible(); });
  desktop_.input(QStringList{"key", "Home"} + QStringList(box->findText(item, Qt::MatchContains), "Down")
                 << "Return");
  await(item, [&] { return box->currentText().contains(item) && !box->view()->isVisible(); });
}

void User::answerFileDialog(const std::filesystem::path& path) const {
  await("a dialog", [] { return QApplication::activeModalWidget() != nullptr; });
  QWidget* dialog = QApplication::activeModalWidget();
  dialog->activateWindow();  // there is no window manager to do it
  await("the dialog's focus", [dialog] { return dialog->isActiveWindow(); });
  QGuiApplication::clipboard()->setText(pathText(path));
  desktop_.input({"key", "ctrl+v", "Return"});
}

void User::startSearch() const {
  const Session& session = context_.session;
  const auto before = session.snapshot();
  press("n");
  await("a new search", [&] {
    return session.teaching() && session.snapshot() && session.snapshot() != before &&
           session.snapshot()->time == 0;
  });
}

void User::moveWith(const QString& key) const {
  desktop_.input({"keydown", key});
  await("the plug to move", [this] { return recentMove().norm() > 0.01; });
  desktop_.input({"keyup", key});
}

Vec3 User::recentMove() const {
  const auto& snapshot = context_.session.snapshot();
  if (!snapshot || snapshot->touch.recent_motion.empty()) return Vec3::Zero();
  return -snapshot->touch.recent_motion.front();
}

QWidget* User::visibleWidget(const QString& name) const {
  const QList<QWidget*> named = window_.findChildren<QWidget*>(name);
  const auto found = std::ranges::find_if(named, &QWidget::isVisible);
  return found == named.end() ? nullptr : *found;
}

QWidget* User::usable(const QString& name) const {
  await(name, [&] { return sees(name) && visibleWidget(name)->isEnabled(); });
  QWidget* widget = visibleWidget(name);
  QCoreApplication::sendPostedEvents();  // layouts that are still to move it
  for (QWidget* outer = widget->parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
    if (auto* panel = qobject_cast<QScrollArea*>(outer)) panel->ensureWidgetVisible(widget, 0, 0);
  }
  return widget;
}

}  // namespace blindplug
