#pragma once

#include <QColor>
#include <cstdint>

#include "core/policies/searcher.h"

class QApplication;

namespace blindplug {

/// Every colour of the window. resources/theme.qss refers to the first group by name.
struct Theme {
  static constexpr QColor kWindow{0x1b, 0x1f, 0x27};
  static constexpr QColor kSunken{0x12, 0x15, 0x1b};
  static constexpr QColor kRaised{0x2a, 0x30, 0x3c};
  static constexpr QColor kLine{0x39, 0x41, 0x50};
  static constexpr QColor kText{0xe3, 0xe7, 0xee};
  static constexpr QColor kMuted{0x98, 0xa2, 0xb3};
  static constexpr QColor kFaint{0x5f, 0x69, 0x7a};
  static constexpr QColor kAccent{0x5a, 0xb4, 0xf5};
  static constexpr QColor kSelection{0x24, 0x45, 0x63};
  static constexpr QColor kWarning{0xff, 0xb4, 0x8a};
  static constexpr QColor kAlarm{0x4a, 0x31, 0x26};  ///< behind a warning
  static constexpr QColor kGood{0x7d, 0xdc, 0x9a};
  static constexpr QColor kRecording{0xff, 0x7b, 0x7b};

  // What is measured and believed.
  static constexpr QColor kForce{0xff, 0x6b, 0x7d};
  static constexpr QColor kContact{0x5f, 0xdc, 0xc8};
  static constexpr QColor kMostLikely{0xff, 0x7a, 0xe6};
  static constexpr QColor kPlan{0xd2, 0xff, 0x8c};
  static constexpr QColor kTeachers{0xb4, 0xbf, 0xd2};

  // The room.
  static constexpr QColor kFloor{0x25, 0x2b, 0x36};
  static constexpr QColor kWall{0x56, 0x5e, 0x6e};
  static constexpr QColor kTable{0x80, 0x66, 0x4e};
  static constexpr QColor kBlock{0x7f, 0xa8, 0x9c};
  static constexpr QColor kSocket{0xb9, 0xb6, 0xae};
  static constexpr QColor kRing{0xdc, 0xd9, 0xd0};
  static constexpr QColor kPin{0xe8, 0xc8, 0x7a};
  static constexpr QColor kPlug{0xf4, 0xf4, 0xf0};
  static constexpr QColor kHolder{0xc2, 0xc9, 0xd6};
};

void applyTheme(QApplication& application);

QColor withAlpha(QColor color, double alpha);

/// Lightness rises steadily along each map, and the two share no hue.
enum class ColorMap { Belief, Value };

/// `fraction` is clamped to [0, 1].
QColor colorAt(ColorMap map, double fraction);

/// How one searcher's paths are drawn, in 3D and in legends.
struct PathStyle {
  static constexpr int kDashBits = 16;
  static constexpr std::uint16_t kSolid = 0xffff;

  QColor color = Theme::kText;
  std::uint16_t dashes = kSolid;  ///< one period of the line, a bit for each step
};

/// Each searcher has its own colour and dashes; the paper's have the paper's colours. `ordinal` counts
/// earlier policies learned by the same method, and changes both shade and dashes.
PathStyle policyStyle(Searcher searcher, int ordinal = 0);
inline PathStyle policyStyle(Method method, int ordinal = 0) {
  return policyStyle(searcherOf(method), ordinal);
}

}  // namespace blindplug
