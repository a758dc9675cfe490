#include "ui/editor/scene_edits.h"

#include "core/scene/additions.h"
#include "core/scene/scene_json.h"

namespace blindplug {

SocketType typeOf(const Socket& socket) {
  if (socket.ring) return SocketType::Ring;
  return socket.recess ? SocketType::Recess : SocketType::Flat;
}

SceneEdit::SceneEdit(SceneDocument& document, const QString& text)
    : QUndoCommand(text), document_(document), before_(document.scene()), after_(before_) {}

void SceneEdit::install(const Scene& scene) {
  document_.scene_ = scene;
  emit document_.changed();
}

SetNumber::SetNumber(SceneDocument& document, const QString& label, const SceneNumber& number, double value,
                     int visit)
    : SceneEdit(document, QString("Change “%1”").arg(label)), visit_(visit) {
  *number(after()) = value;
}

bool SetNumber::mergeWith(const QUndoCommand* next) {
  after() = static_cast<const SetNumber*>(next)->after();
  setObsolete(sameScene(before(), after()));
  return true;
}

SetSocketType::SetSocketType(SceneDocument& document, SocketType type)
    : SceneEdit(document, "Change the socket's type") {
  Socket& socket = after().socket;
  socket.ring.reset();
  socket.recess.reset();
  if (type == SocketType::Ring) socket.ring = ringFor(after().plug);
  if (type == SocketType::Recess) socket.recess = recessFor(after().plug);
}

AddPin::AddPin(SceneDocument& document) : SceneEdit(document, "Add a pin") {
  after().plug.pins.push_back(placeForPin(before()));
}

RemovePin::RemovePin(SceneDocument& document, int index) : SceneEdit(document, "Remove a pin") {
  after().plug.pins.erase(after().plug.pins.begin() + index);
}

AddBlock::AddBlock(SceneDocument& document) : SceneEdit(document, "Add a block") {
  after().blocks.push_back(decoyFor(before()));
}

RemoveBlock::RemoveBlock(SceneDocument& document, int index) : SceneEdit(document, "Remove a block") {
  after().blocks.erase(after().blocks.begin() + index);
}

}  // namespace blindplug
