#include "ui/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPalette>
#include <algorithm>
#include <array>

namespace blindplug {
namespace {

using ColorStops = std::array<QRgb, 6>;

constexpr ColorStops kBeliefStops{0x4a3fc4, 0x3f62e6, 0x2f88f5, 0x24acf7, 0x32cdf5, 0x6eeaf7};
constexpr ColorStops kMagmaStops{0x51127c, 0x8c2981, 0xc83e73, 0xf7705c, 0xfeb77e, 0xfcfdbf};

QPalette themePalette() {
  QPalette palette(Theme::kRaised, Theme::kWindow);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
    palette.setColor(role, Theme::kText);
    palette.setColor(QPalette::Disabled, role, Theme::kFaint);
  }
  palette.setColor(QPalette::Base, Theme::kSunken);
  palette.setColor(QPalette::Highlight, Theme::kSelection);
  palette.setColor(QPalette::PlaceholderText, Theme::kFaint);
  palette.setColor(QPalette::Link, Theme::kAccent);
  return palette;
}

QString themeStyleSheet() {
  QFile file(":/theme.qss");
  file.open(QFile::ReadOnly);
  QString sheet = QString::fromUtf8(file.readAll());
  const std::initializer_list<std::pair<const char*, QColor>> colors{
      {"@window", Theme::kWindow},      {"@sunken", Theme::kSunken}, {"@raised", Theme::kRaised},
      {"@line", Theme::kLine},          {"@text", Theme::kText},     {"@muted", Theme::kMuted},
      {"@faint", Theme::kFaint},        {"@accent", Theme::kAccent}, {"@selection", Theme::kSelection},
      {"@warning", Theme::kWarning},    {"@alarm", Theme::kAlarm},   {"@good", Theme::kGood},
      {"@recording", Theme::kRecording}};
  for (const auto& [name, color] : colors) sheet.replace(name, color.name());
  return sheet;
}

}  // namespace

void applyTheme(QApplication& application) {
  QApplication::setStyle("Fusion");
  QApplication::setPalette(themePalette());
  QFont font = QApplication::font();
  font.setPixelSize(12);
  QApplication::setFont(font);
  application.setStyleSheet(themeStyleSheet());
}

QColor withAlpha(QColor color, double alpha) {
  color.setAlphaF(static_cast<float>(alpha));
  return color;
}

QColor colorAt(ColorMap map, double fraction) {
  const ColorStops& stops = map == ColorMap::Belief ? kBeliefStops : kMagmaStops;
  const double place = (fraction > 0 ? std::min(fraction, 1.0) : 0) * (stops.size() - 1);
  const auto below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  const auto blend = [&](int (*channel)(QRgb)) {
    return qRound(std::lerp(channel(stops[below]), channel(stops[below + 1]), place - below));
  };
  return {blend(qRed), blend(qGreen), blend(qBlue)};
}

PathStyle policyStyle(Searcher searcher, int ordinal) {
  using Shades = std::array<PathStyle, 4>;
  static constexpr Shades kOranges{{{{0xff, 0x8c, 0x3a}, 0x07ff},
                                    {{0xff, 0xbf, 0x99}, 0x18ff},
                                    {{0xd1, 0x5f, 0x1b}, 0x0f0f},
                                    {{0xf0, 0x9f, 0x6b}, 0x247f}}};
  static constexpr Shades kYellows{{{{0xf7, 0xdf, 0x3e}, PathStyle::kSolid},
                                    {{0xff, 0xf6, 0xb8}, 0x3f3f},
                                    {{0xb8, 0xa2, 0x16}, 0x003f},
                                    {{0xdc, 0xd0, 0x7a}, 0x0ccf}}};
  static constexpr Shades kPurples{{{{0xb9, 0x8a, 0xff}, 0x1c7f},
                                    {{0xdd, 0xc7, 0xff}, 0x0707},
                                    {{0x8d, 0x5a, 0xe0}, 0x49ff},
                                    {{0xc6, 0x7f, 0xe0}, 0x00ff}}};
  switch (searcher) {
    case Searcher::Gmm:
      return kOranges[ordinal % kOranges.size()];
    case Searcher::Qem:
      return kYellows[ordinal % kYellows.size()];
    case Searcher::Qgreedy:
      return kPurples[ordinal % kPurples.size()];
    case Searcher::Greedy:
      return {{0x52, 0xd1, 0x73}, 0x3333};
    case Searcher::Spiral:
      return {{0xff, 0x8f, 0xc7}, 0x1111};
    case Searcher::Raster:
      return {{0x6f, 0x96, 0xff}, 0x7777};
    case Searcher::Edges:
      return {{0xf0, 0x56, 0x50}, 0x113f};
    case Searcher::Planner:
      return {{0x3c, 0xe6, 0xdc}, 0x3fff};
    case Searcher::External:
      return {{0xc9, 0xa9, 0x8a}, 0x333f};
    case Searcher::Teachers:
      return {Theme::kTeachers};
    case Searcher::Unknown:
      break;
  }
  return {Theme::kAccent};
}

}  // namespace blindplug
