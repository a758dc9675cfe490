#include "ui/view/stage.h"

#include "ui/playback/transport.h"
#include "ui/playback/trim_bar.h"
#include "ui/style/widgets.h"
#include "ui/view/feel_view.h"
#include "ui/view/picture.h"
#include "ui/view/scene_view.h"
#include "ui/view/side_by_side.h"

namespace blindplug {
namespace {

QWidget* makeOpenGlExplanation() {
  auto* page = new QFrame;
  page->setObjectName("no opengl");
  QVBoxLayout* column = makeColumn(page, 48);
  column->addStretch();
  for (QLabel* label : {makeLabel("The 3D view needs OpenGL 3.3", Role::Title),
                        makeLabel("This display does not offer it. You can still demonstrate by touch, "
                                  "train, compare and read every plot.\n\n"
                                  "To get the view, install your graphics driver or Mesa's software renderer "
                                  "(libgl1-mesa-dri on Debian), "
                                  "and start Blindplug again.",
                                  Role::Hint)}) {
    label->setAlignment(Qt::AlignCenter);
    column->addWidget(label);
  }
  column->addStretch();
  return page;
}

QWidget* makeStageBar(QHBoxLayout* row) {
  auto* bar = new QWidget;
  row->setContentsMargins(10, 0, 6, 0);
  bar->setLayout(row);
  bar->setFixedHeight(34);
  return bar;
}

QString endingText(Activity activity, const Snapshot& last) {
  if (activity == Activity::Search && !last.saved_as) return "The plug was not moved, so nothing was kept.";
  return last.reality ? outcomeText(last.reality->outcome) : "";
}

}  // namespace

Stage::Stage(Context& context)
    : context_(context),
      has_opengl_(Canvas::isSupported()),
      search_(new SearchActions(context, this)),
      viewpoints_(new QActionGroup(this)),
      vantage_(new Vantage(context.view, this)),
      export_(new QAction("&Export the 3D view…", this)),
      pages_(new QStackedWidget),
      feel_(new FeelView),
      title_(new ElidedLabel(Role::Heading)),
      gap_(makeLabel({}, Role::Warning)),
      status_(new ElidedLabel(Role::Hint)),
      transport_(new Transport(context)),
      trim_bar_(new TrimBar(context)) {
  setFocusPolicy(Qt::ClickFocus);
  gap_->setObjectName("gap");
  gap_->setWordWrap(false);
  status_->setObjectName("stage status");
  QVBoxLayout* column = makeColumn(this, 0, 0);
  column->addWidget(makeHeader());
  column->addWidget(pages_, 1);
  column->addWidget(transport_);
  column->addWidget(makeFooter());
  room_ = has_opengl_ ? makeSceneView(std::nullopt) : makeOpenGlExplanation();
  const auto make_view = [this](std::size_t lane) { return makeSceneView(lane); };
  side_by_side_ = new SideBySide(context.session, has_opengl_ ? make_view : SideBySide::MakeView());
  pages_->addWidget(room_);
  pages_->addWidget(side_by_side_);
  pages_->addWidget(feel_);

  export_->setShortcut(Qt::CTRL | Qt::Key_E);
  connect(export_, &QAction::triggered, this,
          [this] { exportPicture(pages_->currentWidget(), context_.problems); });
  connect(viewpoints_, &QActionGroup::triggered, this, [this](const QAction* action) {
    vantage_->setViewpoint(static_cast<Viewpoint>(action->data().toInt()));
  });
  connect(vantage_, &Vantage::viewpointLeft, this,
          [this] { viewpoints_->checkedAction()->setChecked(false); });
  connect(feel_, &FeelView::clicked, search_->useMouse(), &QAction::trigger);
  connect(search_->useMouse(), &QAction::toggled, this, &Stage::showState);
  connect(&context.view, &ViewModel::sceneChanged, this, &Stage::showState);
  connect(&context.session, &Session::stateChanged, this, &Stage::showState);
  connect(&context.session, &Session::snapshotChanged, this, &Stage::showSnapshot);
  showState();
}

QList<QAction*> Stage::playbackActions() const {
  return transport_->menuActions() + trim_bar_->menuActions();
}

void Stage::addBanner(QWidget* banner) {
  static_cast<QVBoxLayout*>(layout())->insertWidget(layout()->indexOf(pages_), banner);
}

QWidget* Stage::makeHeader() {
  viewpoint_bar_ = makeViewpointBar();
  return makeStageBar(makeRow({title_, gap_, viewpoint_bar_}, 0));
}

QWidget* Stage::makeFooter() {
  use_mouse_ = makeButton(search_->useMouse());
  single_view_ =
      makeButton("single view", "Back to one view", "Close these views, and stop what still runs in them.");
  connect(single_view_, &QPushButton::clicked, &context_.session, &Session::close);
  return makeStageBar(makeRow({status_, trim_bar_, single_view_, use_mouse_}, 0));
}

QWidget* Stage::makeViewpointBar() {
  const std::initializer_list<std::tuple<Viewpoint, const char*, const char*>> presets{
      {Viewpoint::Overview, "Overview", "The wall and the box of starts"},
      {Viewpoint::Front, "Front", "Facing the wall"},
      {Viewpoint::Side, "Side", "Along the wall, from the right"},
      {Viewpoint::Top, "Top", "From above"},
      {Viewpoint::Socket, "Socket", "Close to the holes"},
      {Viewpoint::Follow, "Follow", "Follow the plug or, while that is hidden, the most likely state"}};
  QHBoxLayout* row = makeRow({});
  row->setSpacing(2);
  viewpoints_->setEnabled(has_opengl_);
  for (const auto& [viewpoint, name, tip] : presets) {
    const QString key = QString::number(row->count() + 1);
    QAction* action = viewpoints_->addAction(name);
    action->setData(static_cast<int>(viewpoint));
    action->setCheckable(true);
    action->setChecked(viewpoint == Viewpoint::Overview);
    action->setShortcut(key);
    action->setToolTip(QString("%1 (%2)").arg(tip, key));
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setDefaultAction(action);
    row->addWidget(button);
  }
  auto* bar = new QWidget;
  bar->setLayout(row);
  return bar;
}

QWidget* Stage::makeSceneView(std::optional<std::size_t> lane) {
  auto* view = new SceneView(context_, *vantage_, lane);
  connect(view, &SceneView::pressed, this, [this] {
    activateWindow();
    setFocus();
  });
  auto* container = new CanvasWidget(view);
  container->setObjectName(lane ? QString("room %1").arg(*lane + 1) : "room");
  container->setMinimumSize(lane ? QSize(100, 50) : QSize(320, 160));
  return container;
}

void Stage::showState() {
  const Session& session = context_.session;
  const bool by_touch = session.blindfolded() || (session.teaching() && !has_opengl_);
  QWidget* views = session.sideBySide() ? side_by_side_ : room_;
  pages_->setCurrentWidget(by_touch ? feel_ : views);
  export_->setEnabled(has_opengl_ && !by_touch);
  single_view_->setVisible(session.sideBySide());
  viewpoint_bar_->setVisible(has_opengl_ && !by_touch);
  use_mouse_->setVisible(session.teaching() && !search_->useMouse()->isChecked());
  const QString scene = toQt(context_.view.scene().name);
  title_->setText(session.subject() ? session.subject()->title + " · " + scene : scene);
  showSnapshot();
}

void Stage::showSnapshot() {
  const auto& snapshot = context_.session.snapshot();
  if (pages_->currentWidget() == feel_) feel_->setTouch(snapshot ? snapshot->touch : Snapshot::Touch());
  const Gap gap = snapshot && !snapshot->finished ? snapshot->touch.gap : Gap::None;
  setMessage(gap_, gap == Gap::None ? "" : "▲ " + gapText(gap));
  status_->setText(statusText());
}

QString Stage::statusText() const {
  const Session& session = context_.session;
  const auto& snapshot = session.snapshot();
  if (!session.subject())
    return has_opengl_
               ? "Drag to orbit, right-drag to pan, scroll to zoom. Searches start in the outlined box."
               : "";
  const Activity activity = session.subject()->activity;
  if (activity == Activity::LiveHolder) {
    if (!session.running()) return {};
    return snapshot ? "Nothing is being recorded. Trials start in the outlined box."
                    : "Waiting for the holder to be tracked.";
  }
  if (!snapshot) return {};
  if (session.sideBySide()) {
    return QString("%1 s · The plots are those of %2%3")
        .arg(QString::number(snapshot->time, 'f', 1), session.subject()->lanes.front().name,
             has_opengl_ ? "" : " · The 3D view needs OpenGL 3.3");
  }
  if (snapshot->finished) return endingText(activity, *snapshot);
  if (snapshot->playhead && snapshot->playhead->sample > snapshot->reality->outcome.samples())
    return "Recorded after the search was over. " + endingText(activity, *snapshot);
  QStringList parts;
  if (!snapshot->playhead) parts << secondsText(snapshot->time);
  if (session.recording()) parts[0].prepend("Recording ");
  if (session.teaching())
    parts = {snapshot->time > 0 ? "Recording " + parts[0]
                                : "Hold E to move towards the wall. Recording starts when you move"};
  if (const auto& reality = snapshot->reality) {
    parts << metresText(reality->outcome.search_path + reality->outcome.connection_path) + " travelled";
    if (reality->outcome.found) parts << "socket found";
  }
  if (search_->useMouse()->isChecked()) parts << "Esc frees the pointer";
  return parts.join(" · ");
}

}  // namespace blindplug
