#include "ui/playback/trim_bar.h"

#include "core/workspace/trim.h"
#include "ui/style/widgets.h"

namespace blindplug {

TrimBar::TrimBar(Context& context)
    : context_(context),
      start_(
          makeKeyAction(this, "trim start", "Trim start", Qt::Key_BracketLeft,
                        "Leave what comes before this moment out of training and export. The belief and the "
                        "distances still count from the real start.")),
      end_(makeKeyAction(this, "trim end", "Trim end", Qt::Key_BracketRight,
                         "Leave out what comes after this moment. A search whose ending is cut off counts as "
                         "stopped early, and is excluded.")),
      undo_(makeKeyAction(this, "undo trim", "Undo trim", Qt::Key_Backslash,
                          "Use the whole recording again. A trim never changes its samples.")),
      kept_(makeLabel({}, Role::Warning)) {
  kept_->setWordWrap(false);
  setLayout(makeRow({kept_, makeButton(start_), makeButton(end_), makeButton(undo_)}));
  connect(start_, &QAction::triggered, this, [this] { trimHere(trimStart); });
  connect(end_, &QAction::triggered, this, [this] { trimHere(trimEnd); });
  connect(undo_, &QAction::triggered, this, [this] {
    context_.store.edit(
        [id = context_.replayed()->id](const Workspace& workspace) { untrim(workspace, id); });
  });
  connect(&context.session, &Session::snapshotChanged, this, &TrimBar::showTrim);
  connect(&context.store, &WorkspaceStore::changed, this, &TrimBar::showTrim);
  showTrim();
}

void TrimBar::trimHere(void (*trim)(const Workspace&, const std::string&, int)) {
  context_.store.edit([trim, id = context_.replayed()->id, sample = context_.session.playhead()->sample](
                          const Workspace& workspace) { trim(workspace, id, sample); });
}

void TrimBar::showTrim() {
  const Demonstration* replayed = context_.replayed();
  const bool trimmable = replayed != nullptr && replayed->outcome && context_.session.playhead();
  const bool trimmed = trimmable && replayed->trim;
  setVisible(trimmable);
  start_->setEnabled(trimmable);
  end_->setEnabled(trimmable);
  undo_->setEnabled(trimmed);
  setMessage(kept_,
             trimmed ? "Keeps " + trimText(*replayed->trim) + (replayed->excluded ? ", excluded" : "") : "");
}

}  // namespace blindplug
