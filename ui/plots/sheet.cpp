#include "ui/plots/sheet.h"

#include <qcustomplot.h>

#include <QBuffer>
#include <QPdfWriter>

#include "ui/plots/drawing.h"

namespace blindplug {
namespace {

void paintSheet(const Sheet& sheet, QCPPainter& painter) {
  constexpr int kTitleHeight = 22;
  QFont font = QApplication::font();
  font.setPixelSize(12);
  font.setBold(true);
  for (int i = 0; i < std::ssize(sheet.charts); ++i) {
    const QSize field = sheet.each.shrunkBy({0, kTitleHeight, 0, 0});
    QCustomPlot plot;
    plot.setViewport({{}, field});
    draw(sheet.charts[i], Medium::Paper, plot);
    painter.save();
    painter.translate(i % sheet.columns * sheet.each.width(),
                      i / sheet.columns * sheet.each.height());  // NOLINT(bugprone-integer-division)
    painter.setFont(font);
    painter.setPen(QColor(Qt::black));
    painter.drawText(QRect(0, 0, field.width(), kTitleHeight), Qt::AlignCenter, sheet.charts[i].title);
    painter.translate(0, kTitleHeight);
    plot.toPainter(&painter, field.width(), field.height());
    painter.restore();
  }
}

}  // namespace

QSize Sheet::size() const {
  const auto count = static_cast<int>(charts.size());
  return {each.width() * std::min(columns, count), each.height() * ((count + columns - 1) / columns)};
}

std::string Sheet::pdf() const {
  constexpr int kPointsPerInch = 72;
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter writer(&buffer);
  writer.setCreator("Blindplug");
  writer.setResolution(kPointsPerInch);
  writer.setPageLayout({QPageSize(size(), {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
  QCPPainter painter(&writer);
  painter.setMode(QCPPainter::pmVectorized);
  painter.setMode(QCPPainter::pmNonCosmetic);
  paintSheet(*this, painter);
  painter.end();
  return buffer.data().toStdString();
}

std::string Sheet::png() const {
  constexpr int kScale = 2;
  QImage image(size() * kScale, QImage::Format_RGB32);
  image.fill(Qt::white);
  QCPPainter painter(&image);
  painter.setMode(QCPPainter::pmNonCosmetic);
  painter.scale(kScale, kScale);
  paintSheet(*this, painter);
  painter.end();
  QBuffer buffer;
  image.save(&buffer, "PNG");
  return buffer.data().toStdString();
}

}  // namespace blindplug
