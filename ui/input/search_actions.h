#pragma once

#include <QAction>

#include "ui/input/teleop.h"
#include "ui/state/context.h"

namespace blindplug {

class Senses;
enum class PadButton;

/// A person's round of searches: start, keep, redo, discard and undo. Menus, buttons, keys and the gamepad
/// share these actions.
class SearchActions : public QObject {
  Q_OBJECT

 public:
  /// `surface` takes the focus, and the captured pointer, during a search.
  SearchActions(Context& context, QWidget* surface);

  /// Who searches, where and with what sight, from the next search on.
  void setTeaching(LiveEpisode::Teaching teaching) { teaching_ = std::move(teaching); }

  QAction* next() const { return next_; }
  QAction* finish() const { return finish_; }
  QAction* redo() const { return redo_; }
  QAction* discard() const { return discard_; }
  QAction* undo() const { return undo_; }
  /// Checked while the mouse moves the plug.
  QAction* useMouse() const { return use_mouse_; }
  Senses& senses() const { return *senses_; }

 signals:
  /// Says what became of a search.
  void reported(const QString& message);

 private:
  QAction* actionOf(PadButton button) const;
  void startSearch();
  void discardSearch();
  bool canDiscardShown() const;
  void trash(const std::string& id);
  void undoDiscard();
  void onSaved(const std::string& id);
  void onStateChanged();
  void enableActions();

  Context& context_;
  Teleop* teleop_;
  Senses* senses_;
  LiveEpisode::Teaching teaching_;
  bool discard_when_saved_ = false;
  std::optional<std::string> on_show_;  ///< the kept search that the view is revealing
  std::vector<std::string> discarded_;
  QAction* next_;
  QAction* finish_;
  QAction* redo_;
  QAction* discard_;
  QAction* undo_;
  QAction* use_mouse_;
};

}  // namespace blindplug
