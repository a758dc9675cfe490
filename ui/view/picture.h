#pragma once

#include <QWidget>

#include "ui/state/problem_log.h"
#include "ui/view/canvas.h"

namespace blindplug {

/// Owns a canvas, and gives it a place among widgets.
class CanvasWidget : public QWidget {
  Q_OBJECT

 public:
  explicit CanvasWidget(Canvas* canvas);

  Canvas& canvas() const { return *canvas_; }

 private:
  Canvas* canvas_;
};

/// Takes a picture of `page` as it is now, with the canvases that QWidget::grab leaves blank. Then asks where
/// to save it as PNG.
void exportPicture(QWidget* page, ProblemLog& problems);

}  // namespace blindplug
