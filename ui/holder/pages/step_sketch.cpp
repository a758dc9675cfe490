#include "ui/holder/pages/step_sketch.h"

#include <QPainter>
#include <QPainterPath>

#include "ui/style/theme.h"

// Everything here is in pixels from the drawing's centre.

namespace blindplug {
namespace {

constexpr int kSketchHeight = 96;
constexpr double kGhost = 0.22;  // the opacity of the holder where it has been

/// From the side, pointing left before it is turned clockwise about its pin tips.
void sketchHolder(QPainter& painter, const QPointF& tips, double degrees, double opacity = 1) {
  painter.save();
  painter.setOpacity(opacity);
  painter.translate(tips);
  painter.rotate(degrees);
  painter.setPen(QPen(Theme::kPin, 2.5, Qt::SolidLine, Qt::RoundCap));
  for (const double y : {-4.0, 4.0}) painter.drawLine(QLineF(1, y, 11, y));
  painter.setPen(Qt::NoPen);
  painter.setBrush(Theme::kHolder);
  painter.drawRoundedRect(QRectF(22, -7, 58, 14), 4, 4);
  painter.setBrush(Theme::kPlug);
  painter.drawRoundedRect(QRectF(10, -9, 15, 18), 2, 2);
  painter.fillRect(QRectF(32, -8, 7, 16), Theme::kFaint);
  painter.restore();
}

void sketchArrow(QPainter& painter, const QPainterPath& way, bool both_ways) {
  painter.strokePath(way, QPen(Theme::kAccent, 1.6));
  const auto addHead = [&](double at, double turn) {
    painter.save();
    painter.translate(way.pointAtPercent(at));
    painter.rotate(turn - way.angleAtPercent(at));
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::kAccent);
    painter.drawPolygon(QPolygonF{{3, 0}, {-5, -4}, {-5, 4}});
    painter.restore();
  };
  addHead(1, 0);
  if (both_ways) addHead(0, 180);
}

QPainterPath straightWay(const QPointF& from, const QPointF& to) {
  QPainterPath way(from);
  way.lineTo(to);
  return way;
}

/// Angles are anticlockwise from the right.
QPainterPath curvedWay(const QPointF& center, double radius, double from_degrees, double span) {
  const QRectF circle(center - QPointF(radius, radius), 2 * QSizeF(radius, radius));
  QPainterPath way;
  way.arcMoveTo(circle, from_degrees);
  way.arcTo(circle, from_degrees, span);
  return way;
}

void sketchWallFromTheSide(QPainter& painter) {
  painter.fillRect(QRectF(-66, -42, 12, 84), Theme::kWall);
}

void sketchAir(QPainter& painter) {
  for (const double degrees : {55, -55, 0})
    sketchHolder(painter, QLineF::fromPolar(-40, -degrees).p2(), degrees, degrees == 0 ? 1 : kGhost);
  sketchArrow(painter, curvedWay({}, 54, -40, 80), true);
  sketchArrow(painter, curvedWay({}, 54, 140, 80), true);
}

void sketchSeat(QPainter& painter) {
  sketchHolder(painter, {-56, 0}, 0);
  sketchWallFromTheSide(painter);
  painter.fillRect(QRectF(-54, -19, 8, 38), Theme::kSocket);
  sketchArrow(painter, straightWay({70, 0}, {36, 0}), false);
}

void sketchWall(QPainter& painter) {
  sketchWallFromTheSide(painter);
  for (const double degrees : {24, -24, 0})
    sketchHolder(painter, {-54, 0}, degrees, degrees == 0 ? 1 : kGhost);
  sketchArrow(painter, curvedWay({-54, 0}, 94, -22, 44), true);
  sketchArrow(painter, straightWay({-78, -26}, {-78, 26}), true);
}

/// Facing the wall, so the shaft is seen end on.
void sketchEdges(QPainter& painter) {
  painter.fillRect(QRectF(-70, -22, 120, 62), Theme::kWall);
  painter.fillRect(QRectF(-17, 2, 14, 14), Theme::kSocket);
  painter.setPen(Qt::NoPen);
  painter.setBrush(Theme::kHolder);
  for (const QPointF& shaft : {QPointF(-46, -30), QPointF(58, -8)}) painter.drawEllipse(shaft, 8, 8);
  sketchArrow(painter, straightWay({-32, -30}, {40, -30}), false);
  sketchArrow(painter, straightWay({58, 6}, {58, 36}), false);
}

void sketchZero(QPainter& painter) {
  sketchWallFromTheSide(painter);
  sketchHolder(painter, {-6, 0}, 0);
  sketchArrow(painter, straightWay({-48, 0}, {-13, 0}), true);
}

}  // namespace

StepSketch::StepSketch() {
  setFixedHeight(kSketchHeight);
}

void StepSketch::setStep(CalibrationStep step) {
  if (std::exchange(step_, step) != step) update();
}

void StepSketch::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(QRectF(rect()).center());
  switch (step_) {
    case CalibrationStep::Air:
      return sketchAir(painter);
    case CalibrationStep::Seat:
    case CalibrationStep::Socket:
      return sketchSeat(painter);
    case CalibrationStep::Wall:
      return sketchWall(painter);
    case CalibrationStep::Edges:
      return sketchEdges(painter);
    case CalibrationStep::Zero:
      return sketchZero(painter);
  }
}

}  // namespace blindplug
