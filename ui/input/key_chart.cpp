#include "ui/input/key_chart.h"

#include <QGridLayout>

#include "ui/style/widgets.h"

namespace blindplug {
namespace {

struct KeyLine {
  QStringList keys;
  QString meaning;
};

struct KeyTable {
  QString heading;
  std::vector<KeyLine> lines;
};

KeyTable tableOf(KeyGroup group) {
  switch (group) {
    case KeyGroup::Keyboard:
      return {"Move the plug",
              {{{"E", "Q"}, "Towards the wall, away"},
               {{"W", "A", "S", "D"}, "Along it (or arrow keys)"},
               {{"Shift"}, "Hold for fine control"},
               {{"I", "J", "K", "L"}, "Tilt up, left, down, right"},
               {{"U", "O"}, "Roll left, right"}}};
    case KeyGroup::Mouse:
      return {"Or with the mouse",
              {{{"M", "Esc"}, "Take the pointer, free it"},
               {{"Left", "Right"}, "Buttons or wheel: in, out"},
               {{"Middle"}, "Hold and move to tilt"}}};
    case KeyGroup::Gamepad:
      return {"With the gamepad",
              {{{"RT", "LT"}, "Towards the wall, away"},
               {{"Left stick"}, "Along it (D-pad: finely)"},
               {{"Right stick"}, "Tilt; press in to straighten"},
               {{"LB", "RB"}, "Roll left, right"},
               {{"A", "B"}, "Keep: next, finish"},
               {{"X", "Y"}, "Discard: redo, stop"}}};
    case KeyGroup::Sounds:
      return {"What you hear",
              {{{"Tap"}, "The plug has met something"},
               {{"Hum"}, "Touching; louder with force"},
               {{"Hiss"}, "Sliding; louder with speed"},
               {{"Tone"}, "An edge, on that ear's side"},
               {{"High", "Low"}, "That edge is above, below"},
               {{"Two notes"}, "Rising: start. Falling: end"},
               {{"Four notes"}, "Connected"}}};
    case KeyGroup::Rumble:
      return {"What you feel in the gamepad",
              {{{"Knock"}, "The plug has met something"},
               {{"Deep rumble"}, "Touching; stronger with force"},
               {{"Faint buzz"}, "Sliding"},
               {{"Strong buzz"}, "An edge"},
               {{"Pulses"}, "1: start. 2: end. 3: connected"}}};
    case KeyGroup::Searches:
      return {"Between searches",
              {{{"N", "F"}, "Keep: next, finish"},
               {{"R", "X"}, "Discard: redo, stop"},
               {{"Ctrl", "Z"}, "Undo a discard"}}};
    case KeyGroup::View:
      break;
  }
  return {"Look around",
          {{{"Left button"}, "Drag to orbit"},
           {{"Right button"}, "Drag to pan"},
           {{"Wheel"}, "Zoom to the pointer"},
           {{"1", "2", "3"}, "Overview, front, side"},
           {{"4", "5", "6"}, "Top, socket, follow"}}};
}

}  // namespace

QWidget* makeKeyChart(KeyGroup group) {
  const KeyTable table = tableOf(group);
  auto* chart = new QWidget;
  auto* grid = new QGridLayout(chart);
  grid->setContentsMargins({});
  grid->setVerticalSpacing(4);
  grid->setColumnMinimumWidth(0, 104);
  grid->setColumnStretch(1, 1);
  grid->addWidget(makeLabel(table.heading, Role::Heading), 0, 0, 1, 2);
  for (const KeyLine& line : table.lines) {
    QHBoxLayout* caps = makeRow({});
    caps->setSpacing(3);
    for (const QString& key : line.keys) {
      QLabel* cap = makeLabel(key, Role::Key);
      cap->setAlignment(Qt::AlignCenter);
      caps->addWidget(cap);
    }
    caps->addStretch();
    QLabel* meaning = makeLabel(line.meaning, Role::Hint);
    meaning->setWordWrap(false);
    const int row = grid->rowCount();
    grid->addLayout(caps, row, 0);
    grid->addWidget(meaning, row, 1);
  }
  return chart;
}

}  // namespace blindplug
