#include "ui/editor/scene_pages.h"

#include <numbers>

#include "ui/editor/number_field.h"

namespace blindplug {
namespace {

constexpr ShownUnit kFineLength{" mm", 1000, 2, 0.1};
constexpr ShownUnit kSmallLength{" mm", 1000, 1, 1};
constexpr ShownUnit kLargeLength{" mm", 1000, 1, 10};
constexpr ShownUnit kShownAngle{"°", 180 / std::numbers::pi, 1, 1};
constexpr ShownUnit kShownRatio{"", 1, 2, 0.05};
constexpr ShownUnit kShownForce{" N", 1, 3, 0.01};
constexpr ShownUnit kShownDrift{" mm/√m", 1000, 1, 1};

constexpr auto kAcrossTip = "From the middle of the wall, to the right of someone who faces it.";
constexpr auto kUpTip = "From the middle of the wall, upwards.";
constexpr auto kProudTip = "How far its face stands out from the wall's.";

/// A form of fields.
class FieldSheet : public QWidget {
 public:
  explicit FieldSheet(SceneDocument& document, int margin = 12) : document_(document), form_(makeForm()) {
    form_->setContentsMargins(margin, margin, margin, margin);
    setLayout(form_);
  }

  void heading(const QString& text) { form_->addRow(makeLabel(text, Role::Heading)); }
  void row(QWidget* widget) { form_->addRow(widget); }

  void setting(const QString& label, QWidget* field, const QString& tip) {
    constexpr int kLabelWidth = 116;  // so that the fields of sheets within sheets line up
    addSetting(form_, label, field, tip);
    form_->labelForField(field)->setMinimumWidth(kLabelWidth);
  }

  NumberField* number(const QString& label, const ShownUnit& unit, const Limits& limits, SceneNumber find,
                      const QString& tip) {
    auto* field = new NumberField(document_, unit, limits, std::move(find));
    setting(label, field,
            QString("%1\nFrom %2 to %3%4.")
                .arg(tip)
                .arg(field->minimum())
                .arg(field->maximum())
                .arg(unit.suffix));
    return field;
  }

 private:
  SceneDocument& document_;
  QFormLayout* form_;
};

template <typename Part>
SceneNumber numberAt(Part Scene::*part, double Part::*member) {
  return [=](Scene& scene) { return &(scene.*part.*member); };
}

template <typename Guide>
SceneNumber numberAt(std::optional<Guide> Socket::*guide, double Guide::*member) {
  return [=](Scene& scene) {
    std::optional<Guide>& present = scene.socket.*guide;
    return present ? &(*present.*member) : nullptr;
  };
}

SceneNumber numberAt(Vec3 Scene::*vector, int axis) {
  return [=](Scene& scene) { return &(scene.*vector)[axis]; };
}

QWidget* makeRingSheet(SceneDocument& document) {
  auto* sheet = new FieldSheet(document, 0);
  const auto add = [&](const char* label, double Ring::*member, const char* tip) {
    sheet->number(label, kFineLength, SceneLimits::kDetail, numberAt(&Socket::ring, member), tip);
  };
  sheet->heading("Ring");
  add("Inner radius", &Ring::inner_radius, "Of the space within the ring, which holds the holes.");
  add("Outer radius", &Ring::outer_radius, "Of the ring's outside. It must fit on the socket's face.");
  add("Ring height", &Ring::height, "How far the ring rises from the socket's face.");
  return sheet;
}

QWidget* makeRecessSheet(SceneDocument& document) {
  auto* sheet = new FieldSheet(document, 0);
  const auto add = [&](const char* label, double Recess::*member, const char* tip) {
    sheet->number(label, kSmallLength, SceneLimits::kDetail, numberAt(&Socket::recess, member), tip);
  };
  sheet->heading("Recess");
  add("Recess width", &Recess::width, "Of the hexagonal pit, from point to point.");
  add("Recess height", &Recess::height, "Of the pit, from flat to flat.");
  add("Recess depth", &Recess::depth, "From the socket's face to the pit's floor, where the holes are.");
  add("Mouth", &Recess::mouth, "How much of the pit's depth slopes at 45°, and guides the plug in.");
  return sheet;
}

QWidget* makeSocketSheet(SceneDocument& document) {
  auto* sheet = new FieldSheet(document);
  auto* type = new ChoiceBox<SocketType>(
      {{SocketType::Ring, "Ring"}, {SocketType::Recess, "Recess"}, {SocketType::Flat, "Flat"}});
  sheet->setting("Type", type,
                 "What guides the pins: a raised ring round the holes, a pit with the holes in its floor, or "
                 "nothing. A new ring or recess is sized to the plug.");
  const auto add = [&](const char* label, const ShownUnit& unit, double Socket::*member, const char* tip) {
    sheet->number(label, unit, SceneLimits::kDetail, numberAt(&Scene::socket, member), tip);
  };
  add("Width", kSmallLength, &Socket::width, "Of the socket's face.");
  add("Height", kSmallLength, &Socket::height, "Of the socket's face.");
  add("Stands out", kSmallLength, &Socket::proud, kProudTip);
  add("Hole radius", kFineLength, &Socket::hole_radius, "There is a hole for each of the plug's pins.");
  add("Hole depth", kSmallLength, &Socket::hole_depth, "From a hole's mouth to its bottom.");
  QWidget* ring = makeRingSheet(document);
  QWidget* recess = makeRecessSheet(document);
  sheet->row(ring);
  sheet->row(recess);

  const auto show_type = [=, &document] {
    type->setValue(typeOf(document.scene().socket));
    ring->setVisible(type->value() == SocketType::Ring);
    recess->setVisible(type->value() == SocketType::Recess);
  };
  show_type();
  QObject::connect(&document, &SceneDocument::changed, sheet, show_type);
  QObject::connect(type, &QComboBox::activated, sheet, [type, &document] {
    if (type->value() != typeOf(document.scene().socket)) document.apply<SetSocketType>(type->value());
  });
  return sheet;
}

QWidget* makePlugSheet(SceneDocument& document) {
  auto* sheet = new FieldSheet(document);
  auto* pins =
      new PartList(document, {"pin", 1, SceneLimits::kMostPins, "Add a pin, and a hole for it in the socket.",
                              [](const Scene& scene) { return scene.plug.pins.size(); },
                              [&document] { document.apply<AddPin>(); },
                              [&document](int index) { document.apply<RemovePin>(index); }});
  const auto add_place = [&](const char* label, int axis, const char* tip) {
    const auto find = [pins, axis](Scene& scene) {
      Vec2* pin = pins->chosenOf(scene.plug.pins);
      return pin != nullptr ? &(*pin)[axis] : nullptr;
    };
    QObject::connect(pins, &PartList::chosen,
                     sheet->number(label, kFineLength, SceneLimits::kPlace, find, tip),
                     &NumberField::showNumber);
  };
  const auto add = [&](const char* label, const ShownUnit& unit, double Plug::*member, const char* tip) {
    sheet->number(label, unit, SceneLimits::kDetail, numberAt(&Scene::plug, member), tip);
  };
  sheet->heading("Pins");
  sheet->row(pins);
  add_place("Pin y", 0, "From the plug's axis, to the right of someone who faces the wall.");
  add_place("Pin z", 1, "From the plug's axis, upwards.");
  add("Pin radius", kFineLength, &Plug::pin_radius, "Of every pin. Their tips are round.");
  add("Pin length", kSmallLength, &Plug::pin_length, "Of every pin, from its tip to the body.");
  sheet->heading("Body and holder");
  add("Body width", kSmallLength, &Plug::body_width, "Of the hexagonal body, from point to point.");
  add("Body height", kSmallLength, &Plug::body_height, "Of the body, from flat to flat.");
  add("Body length", kSmallLength, &Plug::body_length, "From the pins to the holder.");
  add("Holder radius", kSmallLength, &Plug::holder_radius, "Of the round grip behind the body.");
  add("Holder length", kLargeLength, &Plug::holder_length, "Of the round grip behind the body.");
  return sheet;
}

QWidget* makeWallSheet(SceneDocument& document) {
  auto* sheet = new FieldSheet(document);
  const auto socket_at = [](int axis) { return [axis](Scene& scene) { return &scene.socket.center[axis]; }; };
  sheet->heading("The socket's position and tilt");
  sheet->number("Socket y", kLargeLength, SceneLimits::kPlace, socket_at(0), kAcrossTip);
  sheet->number("Socket z", kLargeLength, SceneLimits::kPlace, socket_at(1), kUpTip);
  sheet->number("Turn", kShownAngle, SceneLimits::kTurn, numberAt(&Scene::wall, &Wall::turn),
                "Turns wall and socket together about the vertical, away from square to the simulated plug. "
                "The view turns with the wall, so the plug looks askew. There is no other tilt.");
  sheet->heading("Wall");
  sheet->number("Width", kLargeLength, SceneLimits::kFixture, numberAt(&Scene::wall, &Wall::width),
                "Of the wall.");
  sheet->number("Height", kLargeLength, SceneLimits::kFixture, numberAt(&Scene::wall, &Wall::height),
                "Of the wall.");
  sheet->number("Thickness", kSmallLength, SceneLimits::kDetail, numberAt(&Scene::wall, &Wall::thickness),
                "Of the wall.");
  sheet->heading("Table");
  sheet->number("Table width", kLargeLength, SceneLimits::kFixture, numberAt(&Scene::table, &Table::width),
                "The wall stands on the middle of the table's front edge.");
  sheet->number("Table depth", kLargeLength, SceneLimits::kFixture, numberAt(&Scene::table, &Table::depth),
                "How far the table reaches behind the wall's face.");
  sheet->number("Table thickness", kSmallLength, SceneLimits::kDetail,
                numberAt(&Scene::table, &Table::thickness),
                "Of its top, whose front edge is flush with the wall.");
  return sheet;
}

QWidget* makeBlockSheet(SceneDocument& document, PartList* blocks) {
  auto* sheet = new FieldSheet(document);
  const auto add = [&](const char* label, const ShownUnit& unit, const Limits& limits, double* (*of)(Block&),
                       const char* tip) {
    const auto find = [blocks, of](Scene& scene) {
      Block* block = blocks->chosenOf(scene.blocks);
      return block != nullptr ? of(*block) : nullptr;
    };
    QObject::connect(blocks, &PartList::chosen, sheet->number(label, unit, limits, find, tip),
                     &NumberField::showNumber);
  };
  sheet->row(
      makeLabel("A block is a plain box on the wall. One of the socket's size is a decoy: its edges feel the "
                "same. Any other is a landmark. Touching a block is not finding the socket.",
                Role::Hint));
  sheet->row(blocks);
  add(
      "Block y", kLargeLength, SceneLimits::kPlace, [](Block& b) { return &b.center.x(); }, kAcrossTip);
  add(
      "Block z", kLargeLength, SceneLimits::kPlace, [](Block& b) { return &b.center.y(); }, kUpTip);
  add(
      "Block width", kLargeLength, SceneLimits::kFixture, [](Block& b) { return &b.width; }, "Of its face.");
  add(
      "Block height", kLargeLength, SceneLimits::kFixture, [](Block& b) { return &b.height; },
      "Of its face.");
  add(
      "Stands out", kSmallLength, SceneLimits::kBlockProud, [](Block& b) { return &b.proud; }, kProudTip);
  return sheet;
}

QWidget* makeSearchSheet(SceneDocument& document) {
  auto* sheet = new FieldSheet(document);
  sheet->heading("Start box");
  const std::array center_tips{"From the wall's face, outwards.", kAcrossTip, kUpTip};
  for (int axis = 0; axis < 3; ++axis) {
    sheet->number(QString("Centre ") + "xyz"[axis], kLargeLength, SceneLimits::kPlace,
                  numberAt(&Scene::start_center, axis), center_tips.at(axis));
  }
  for (int axis = 0; axis < 3; ++axis) {
    sheet->number(QString("Size ") + "xyz"[axis], kLargeLength, SceneLimits::kFixture,
                  numberAt(&Scene::start_size, axis),
                  "Random starts lie anywhere in the box, and that is all the filter knows at first.");
  }
  sheet->heading("Friction and noise");
  sheet->number(
      "Friction", kShownRatio, SceneLimits::kFriction, [](Scene& scene) { return &scene.friction; },
      "Coulomb's coefficient, between the plug and all that it touches.");
  sheet->number("Force noise", kShownForce, SceneLimits::kForceNoise, numberAt(&Scene::noise, &Noise::force),
                "The standard deviation of each force sample.");
  sheet->number("Drift", kShownDrift, SceneLimits::kDrift, numberAt(&Scene::noise, &Noise::drift),
                "How far the measured motion strays from the true one, on each axis, in a metre's travel.");
  sheet->number(
      "Assumed drift", kShownDrift, SceneLimits::kDrift, numberAt(&Scene::noise, &Noise::assumed_drift),
      "The drift that the filter allows for. With less than the true drift, the belief may lose the plug.");
  return sheet;
}

}  // namespace

ScenePages::ScenePages(SceneDocument& document)
    : document_(document),
      blocks_(
          new PartList(document, {"block", 0, SceneLimits::kMostBlocks, "Add a block of the socket's size.",
                                  [](const Scene& scene) { return scene.blocks.size(); },
                                  [&document] { document.apply<AddBlock>(); },
                                  [&document](int index) { document.apply<RemoveBlock>(index); }})) {
  setObjectName("scene pages");
  const auto add = [this](const char* title, Viewpoint viewpoint, QWidget* sheet) {
    viewpoints_.push_back(viewpoint);
    addTab(scrolling(sheet), title);
  };
  add("Socket", Viewpoint::Socket, makeSocketSheet(document));
  add("Plug", Viewpoint::Pins, makePlugSheet(document));
  add("Wall", Viewpoint::Overview, makeWallSheet(document));
  add("Blocks", Viewpoint::Overview, makeBlockSheet(document, blocks_));
  add("Search", Viewpoint::Overview, makeSearchSheet(document));
  connect(this, &QTabWidget::currentChanged, this, &ScenePages::choiceChanged);
  connect(blocks_, &PartList::chosen, this, &ScenePages::choiceChanged);
}

std::optional<Box> ScenePages::chosenBlock() const {
  const std::vector<Box> boxes = document_.scene().blockBoxes();
  const Box* chosen = blocks_->chosenOf(boxes);
  if (chosen == nullptr || !currentWidget()->isAncestorOf(blocks_)) return std::nullopt;
  return *chosen;
}

}  // namespace blindplug
