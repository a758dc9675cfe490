#include "ui/view/touch_dial.h"

#include <QPainter>

#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace blindplug {
namespace {

constexpr double kFullScaleForce = 10;    // [N]
constexpr double kFullScaleMotion = 0.2;  // [m]
constexpr double kLinearMotion = 0.004;   // below this the scale is linear, above it logarithmic [m]
constexpr double kLabelledRadius = 90;    // a smaller dial has no room for words [px]

/// Fraction of the radius. The square root keeps friction visible beside a hard push.
double forceReach(double newtons) {
  return 0.92 * std::sqrt(std::min(newtons / kFullScaleForce, 1.0));
}

double lengthOf(const QPointF& p) {
  return std::hypot(p.x(), p.y());
}

void drawCentered(QPainter& painter, const QPointF& center, const QString& text) {
  painter.drawText(QRectF(center - QPointF(60, 10), QSizeF(120, 20)), Qt::AlignCenter, text);
}

}  // namespace

TouchDial::TouchDial(Aspect aspect) : aspect_(aspect) {
  setMinimumSize(110, 110);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TouchDial::setTouch(const Snapshot::Touch& touch) {
  touch_ = touch;
  if (touch.gap != Gap::None) touch_.reading = {};
  update();
}

void TouchDial::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(QRectF(rect()).center());
  QFont small = font();
  small.setPixelSize(10);
  painter.setFont(small);
  const double radius = std::min(width(), height()) / 2.0 / 1.14;
  paintFace(painter, radius);
  paintSides(painter, radius);
  paintMotion(painter, radius);
  paintPlug(painter, radius);
  paintForce(painter, radius);
  painter.setPen(Theme::kWarning);
  if (touch_.gap != Gap::None) drawCentered(painter, {0, radius / 2}, gapText(touch_.gap));
}

QPointF TouchDial::flatten(const Vec3& v) const {
  return {v.y(), aspect_ == Aspect::FacingWall ? -v.z() : v.x()};
}

void TouchDial::paintFace(QPainter& painter, double radius) const {
  painter.setPen(QPen(Theme::kLine, 1));
  painter.setBrush(Theme::kWindow);
  painter.drawEllipse({}, radius, radius);
  if (touch_.reading.touching) {
    QRadialGradient glow({}, radius);
    glow.setColorAt(0, withAlpha(Theme::kContact, touch_.reading.pressing() ? 0.4 : 0.18));
    glow.setColorAt(1, withAlpha(Theme::kContact, 0.03));
    painter.setBrush(glow);
    painter.drawEllipse({}, radius, radius);
  }
  painter.setBrush(Qt::NoBrush);
  for (const int newtons : {2, 5, 10}) {
    const double ring = radius * forceReach(newtons);
    painter.setPen(QPen(Theme::kLine, 1, Qt::DotLine));
    painter.drawEllipse({}, ring, ring);
    painter.setPen(Theme::kMuted);
    if (radius > kLabelledRadius)
      drawCentered(painter, QPointF(0.68, 0.68) * ring, QString("%1 N").arg(newtons));
  }
}

void TouchDial::paintSides(QPainter& painter, double radius) const {
  struct Side {
    std::uint8_t bit;
    const char* name;
    int degrees;  ///< anticlockwise from the right
  };
  const bool facing = aspect_ == Aspect::FacingWall;
  const std::array sides{Side{Sides::kRight, "right", 0}, Side{Sides::kLeft, "left", 180},
                         facing ? Side{Sides::kTop, "up", 90} : Side{Sides::kAhead, "ahead", 90},
                         facing ? Side{Sides::kBottom, "down", 270} : Side{Sides::kBehind, "behind", 270}};
  constexpr int kSpan = 70;  // [degrees]
  const double rim = 1.07 * radius;
  for (const Side& side : sides) {
    const bool blocked = (touch_.reading.blocked & side.bit) != 0;
    painter.setPen(QPen(blocked ? Theme::kContact : Theme::kRaised, radius * (blocked ? 0.1 : 0.035),
                        Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(QRectF(-rim, -rim, 2 * rim, 2 * rim), 16 * (side.degrees - kSpan / 2), 16 * kSpan);
    painter.setPen(blocked ? Theme::kContact : Theme::kMuted);
    if (radius > kLabelledRadius)
      drawCentered(painter, QLineF::fromPolar(0.81 * radius, side.degrees).p2(), side.name);
  }
}

void TouchDial::paintMotion(QPainter& painter, double radius) const {
  const auto place = [&](const Vec3& offset) {
    const QPointF p = flatten(offset);
    const double reach =
        std::asinh(lengthOf(p) / kLinearMotion) / std::asinh(kFullScaleMotion / kLinearMotion);
    return p * (0.95 * radius * std::min(reach, 1.0) / std::max(lengthOf(p), 1e-9));
  };
  const std::vector<Vec3>& motion = touch_.recent_motion;
  QPointF drawn_to = motion.empty() ? QPointF() : place(motion.front());
  for (std::size_t i = 1; i < motion.size(); ++i) {
    const QPointF point = place(motion[i]);
    if (lengthOf(point - drawn_to) < 0.07 * radius) continue;  // shorter strokes would show only sensor drift
    const double freshness = static_cast<double>(i) / static_cast<double>(motion.size());
    painter.setPen(QPen(withAlpha(Theme::kAccent, 0.15 + 0.85 * freshness), 1.5 + 2.5 * freshness,
                        Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(std::exchange(drawn_to, point), point);
  }
}

void TouchDial::paintPlug(QPainter& painter, double radius) const {
  // An emblem rather than the scene's plug: in P, with its half width as the unit.
  const auto place = [&](double x, double y, double z) {
    return 0.2 * radius * flatten(touch_.orientation * Vec3(x, y, z));
  };
  const bool facing = aspect_ == Aspect::FacingWall;
  painter.setPen(QPen(Theme::kText, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.setBrush(Theme::kRaised);
  if (facing) {
    painter.drawPolygon(QPolygonF{place(0, -1, 0), place(0, -0.55, 0.57), place(0, 0.55, 0.57),
                                  place(0, 1, 0), place(0, 0.55, -0.57), place(0, -0.55, -0.57)});
  } else {
    painter.drawPolygon(
        QPolygonF{place(0.8, -0.85, 0), place(0.8, 0.85, 0), place(1.9, 0.7, 0), place(1.9, -0.7, 0)});
  }
  painter.setPen(QPen(Theme::kPin, 0.045 * radius, Qt::SolidLine, Qt::RoundCap));
  for (const auto& [y, z] : {std::pair{-0.54, -0.05}, {0.54, -0.05}, {0.0, 0.24}}) {
    painter.drawPoint(place(0, y, z));
    painter.drawLine(place(0, y, z), place(0.7, y, z));
  }
}

void TouchDial::paintForce(QPainter& painter, double radius) const {
  const QPointF force = flatten(touch_.force);
  const double length = radius * forceReach(lengthOf(force));
  const double head = 0.11 * radius;
  if (!touch_.reading.touching || length < 1.5 * head) return;
  painter.rotate(-QLineF({}, force).angle());
  const double shaft = 0.16 * head;
  const double neck = length - head;
  painter.setPen(QPen(Theme::kSunken, 1));
  painter.setBrush(Theme::kForce);
  painter.drawPolygon(QPolygonF{{0, -shaft},
                                {neck, -shaft},
                                {neck, -head / 2},
                                {length, 0},
                                {neck, head / 2},
                                {neck, shaft},
                                {0, shaft}});
}

}  // namespace blindplug
