#include "ui/editor/scene_editor.h"

#include <QMessageBox>
#include <QScreen>

#include "core/base/error.h"
#include "core/workspace/scene_names.h"
#include "ui/editor/scene_preview.h"
#include "ui/view/picture.h"

namespace blindplug {
namespace {

constexpr QSize kEditorSize(1120, 660);
constexpr int kFieldsWidth = 372;

/// Blocks can be drawn wherever they are, but a socket whose parts do not fit has no shape.
bool canBeDrawn(Scene scene) {
  scene.blocks.clear();
  return !whyImpossible(scene);
}

}  // namespace

SceneEditor* SceneEditor::openOn(const Scene& original, Context& context, QWidget* parent) {
  if (context.session.refuseDuringTrial()) return nullptr;
  if (context.session.teaching()) {
    context.problems.fail("A search is under way. Finish it before you make a scene.");
    return nullptr;
  }
  auto* editor = new SceneEditor(original, context, parent->window());
  editor->open();
  return editor;
}

SceneEditor::SceneEditor(const Scene& original, Context& context, QWidget* parent)
    : QDialog(parent),
      context_(context),
      document_(original),
      vantage_(new Vantage(shown_, this)),
      pages_(new ScenePages(document_)),
      name_(new QLineEdit(
          toQt(nameForCopy(original.name, context.store.demonstrations(), context.store.scenes())))),
      approval_(makeLabel("✓ The plug fits, and the scene can be saved.", Role::Good)),
      objection_(makeLabel({}, Role::Alert)),
      view_note_(makeLabel({}, Role::Hint)),
      save_(
          makeKeyAction(this, "save scene", "Save and choose", QKeySequence::Save,
                        "Add the scene to the workspace's scenes folder, and choose it under Demonstrate.")),
      saving_(context.problems) {
  setObjectName("scene editor");
  setWindowTitle("Make a scene from " + toQt(original.name));
  setAttribute(Qt::WA_DeleteOnClose);
  addAction(save_);
  view_ = makeView();
  QHBoxLayout* row = makeRow({makeFields(), view_}, 1);
  row->setSpacing(0);
  setLayout(row);
  resize(kEditorSize.boundedTo(screen()->availableSize()));
  // Enter ends the typing of a number, and must not press a button as well.
  for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);

  const auto turn_to_page = [this] { vantage_->setViewpoint(pages_->viewpoint()); };
  connect(pages_, &QTabWidget::currentChanged, this, turn_to_page);
  connect(pages_, &ScenePages::choiceChanged, this, &SceneEditor::showScene);
  connect(&document_, &SceneDocument::changed, this, &SceneEditor::showScene);
  connect(&document_, &SceneDocument::changed, this, &SceneEditor::judge);
  connect(name_, &QLineEdit::textChanged, this, &SceneEditor::judge);
  connect(save_, &QAction::triggered, this, &SceneEditor::save);
  connect(&saving_, &Task::runningChanged, this, &QWidget::setDisabled);
  showScene();
  turn_to_page();
  judge();
  pages_->setFocus();
}

// These use members, which would otherwise be gone before them.
SceneEditor::~SceneEditor() {
  pages_->disconnect(this);
  delete view_;
  delete pages_;
}

void SceneEditor::reject() {
  if (saving_.running()) return;
  if (document_.history().isClean()) return QDialog::reject();
  auto* question = new QMessageBox(QMessageBox::NoIcon, "Unsaved scene", "This scene has not been saved.",
                                   QMessageBox::NoButton, this);
  question->setAttribute(Qt::WA_DeleteOnClose);
  QPushButton* discard = question->addButton("&Discard the edits", QMessageBox::DestructiveRole);
  discard->setObjectName("discard edits");
  QPushButton* keep = question->addButton("&Keep editing", QMessageBox::RejectRole);
  keep->setObjectName("keep editing");
  question->setDefaultButton(keep);
  connect(discard, &QPushButton::clicked, this, [this] { done(Rejected); });
  question->open();
}

QWidget* SceneEditor::makeFields() {
  QFormLayout* form = makeForm();
  addSetting(form, "Name", name_,
             "Of the scene and its file. Searches are grouped by it, so each scene needs its own.");
  QPushButton* close = makeButton("close editor", "Close", "Leave without saving. Key: Esc");
  connect(close, &QPushButton::clicked, this, &SceneEditor::reject);
  QUndoStack& history = document_.history();

  auto* foot = new QWidget;
  QVBoxLayout* lines = makeColumn(foot);
  lines->addWidget(approval_);
  lines->addWidget(objection_);
  lines->addLayout(form);
  lines->addLayout(
      makeRow({makeHistoryButton("undo edit", QKeySequence::Undo, history.createUndoAction(this)),
               makeHistoryButton("redo edit", QKeySequence::Redo, history.createRedoAction(this)), close,
               primary(makeButton(save_))},
              3));
  auto* fields = new QWidget;
  fields->setFixedWidth(kFieldsWidth);
  QVBoxLayout* column = makeColumn(fields, 0, 0);
  column->addWidget(pages_, 1);
  column->addWidget(foot);
  return fields;
}

QWidget* SceneEditor::makeView() {
  auto* view = new QWidget;
  QVBoxLayout* column = makeColumn(view, 0, 0);
  view_note_->setContentsMargins(12, 8, 12, 8);
  if (Canvas::isSupported()) {
    preview_ = new ScenePreview(shown_, *vantage_);
    auto* container = new CanvasWidget(preview_);
    container->setObjectName("preview");
    container->setMinimumSize(320, 160);
    column->addWidget(container, 1);
  } else {
    view_note_->setText("The preview needs OpenGL 3.3. You can still edit, check and save the scene.");
    view_note_->setAlignment(Qt::AlignCenter);
  }
  column->addWidget(view_note_);
  return view;
}

QWidget* SceneEditor::makeHistoryButton(const char* name, QKeySequence::StandardKey keys, QAction* action) {
  action->setObjectName(name);
  action->setIconText(action->text());  // the text itself grows with the edit's name
  action->setShortcuts(keys);
  addAction(action);
  QPushButton* button = makeButton(action);
  connect(action, &QAction::changed, button, [button, action] {
    button->setToolTip(
        plainTip(action->text() + "\nKey: " + action->shortcut().toString(QKeySequence::NativeText)));
  });
  return button;
}

Scene SceneEditor::namedScene() const {
  Scene scene = document_.scene();
  scene.name = name_->text().simplified().toStdString();
  return scene;
}

void SceneEditor::showScene() {
  if (preview_ == nullptr) return;
  const bool drawn = canBeDrawn(document_.scene());
  if (drawn) shown_.setScene(document_.scene());
  preview_->outline(drawn ? pages_->chosenBlock() : std::nullopt);
  setRole(view_note_, drawn ? Role::Hint : Role::Warning);
  view_note_->setText(
      drawn ? "Drag to orbit, right-drag to pan, scroll to zoom. The plug is in the middle of the start box."
            : "The view shows the last scene that was possible.");
}

void SceneEditor::judge() {
  const Scene scene = namedScene();
  std::optional<std::string> objection = whyImpossible(scene);
  if (objection) {
    objection->insert(0, "Impossible: ");
  } else {
    objection = whyNotNamedSo(scene, context_.store.demonstrations(), context_.store.scenes());
  }
  showObjection(toQt(objection.value_or("")));
  save_->setEnabled(!objection);
}

void SceneEditor::showObjection(const QString& text) {
  setMessage(objection_, text);
  approval_->setVisible(text.isEmpty());
}

void SceneEditor::save() {
  using FileOrFailure = std::variant<std::filesystem::path, Error>;
  saving_.start(
      [workspace = context_.store.workspace(), scene = namedScene()](const Job& /*job*/) -> FileOrFailure {
        try {
          return workspace.add(scene);
        } catch (const Error& error) {
          return error;  // it belongs beside the edits, which stay
        }
      },
      [this](const FileOrFailure& result) {
        if (const auto* failure = std::get_if<Error>(&result))
          return showObjection("Not saved. " + toQt(failure->what()));
        const QString file = pathText(std::get<std::filesystem::path>(result));
        context_.store.announceScene(file);
        emit saved(file);
        accept();
      });
}

}  // namespace blindplug
