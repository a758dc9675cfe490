#include "ui/view/picture.h"

#include <QBuffer>
#include <QPainter>

#include "core/base/error.h"
#include "core/base/files.h"
#include "ui/style/file_dialogs.h"
#include "ui/style/widgets.h"

namespace blindplug {
namespace {

void takePicture(QWidget* page, const std::function<void(const QImage&)>& done) {
  QList<CanvasWidget*> views = page->findChildren<CanvasWidget*>();
  if (auto* itself = qobject_cast<CanvasWidget*>(page)) views << itself;
  views.removeIf([](const QWidget* view) { return !view->isVisible(); });

  struct Exposure {
    QImage image;
    qsizetype awaited;
  };
  const auto exposure = std::make_shared<Exposure>(Exposure{page->grab().toImage(), views.size()});
  for (const CanvasWidget* view : views) {
    const QRect place(view->mapTo(page, QPoint()), view->size());
    view->canvas().capture([exposure, place, done](const QImage& frame) {
      QPainter(&exposure->image).drawImage(place, frame);
      if (--exposure->awaited == 0) done(exposure->image);
    });
  }
}

void savePicture(const QImage& image, const QString& file, ProblemLog& problems) {
  QBuffer png;
  image.save(&png, "PNG");
  try {
    replaceFile(toPath(file), png.data().toStdString());
  } catch (const Error& error) {
    problems.fail(error.what());
  }
}

}  // namespace

CanvasWidget::CanvasWidget(Canvas* canvas) : canvas_(canvas) {
  QWidget* container = createWindowContainer(canvas);
  container->setFocusPolicy(Qt::NoFocus);
  makeColumn(this, 0)->addWidget(container);
}

void exportPicture(QWidget* page, ProblemLog& problems) {
  takePicture(page, [page, &problems](const QImage& image) {
    askWhereToSave(page, "Export the 3D view", "PNG images (*.png)", "png",
                   [image, &problems](const QString& file) { savePicture(image, file, problems); });
  });
}

}  // namespace blindplug
