#include "ui/playback/transport.h"

#include "ui/playback/scrubber.h"
#include "ui/style/widgets.h"

namespace blindplug {
namespace {

QComboBox* makePaceBox() {
  auto* box = new ComboBox;
  box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  box->setObjectName("speed");
  box->setToolTip(plainTip("How fast to play. It changes nothing in what the policy does. (− and +)"));
  for (const double pace : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0})
    box->addItem(QString("%1× speed").arg(pace), pace);
  box->setCurrentIndex(box->findData(1.0));
  return box;
}

/// It repeats while its key or button is held.
QPushButton* makeStepButton(QAction* action, const QString& sign) {
  action->setAutoRepeat(true);
  action->setIconText(sign);
  QPushButton* button = makeButton(action);
  button->setAutoRepeat(true);
  return button;
}

QString clockText(int sample, int samples) {
  return QString("%1 / %2 s").arg(sample * kSamplePeriod, 0, 'f', 2).arg(samples * kSamplePeriod, 0, 'f', 2);
}

}  // namespace

Transport::Transport(Context& context)
    : context_(context),
      play_(makeKeyAction(this, "play", "Pause", Qt::Key_P, "Play or pause. From the end, play again.")),
      back_(makeKeyAction(this, "step back", "Step back", Qt::Key_Comma, "Go back by one sample, 10 ms.")),
      forward_(makeKeyAction(this, "step forward", "Step forward", Qt::Key_Period,
                             "Go forward by one sample, 10 ms.")),
      rewind_(makeKeyAction(this, "rewind", "Go to the start", Qt::Key_0, "Pause at the very start.")),
      slower_(makeKeyAction(this, "slower", "Slower", Qt::Key_Minus, "Play more slowly.")),
      faster_(makeKeyAction(this, "faster", "Faster", Qt::Key_Plus, "Play faster.")),
      stop_(makeKeyAction(this, "stop", "Stop", Qt::SHIFT | Qt::Key_P,
                          "End this run where it is, and leave the view to other things.")),
      scrubber_(new Scrubber),
      clock_(makeLabel({}, Role::Hint)),
      pace_(makePaceBox()) {
  faster_->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
  clock_->setObjectName("clock");
  clock_->setWordWrap(false);
  clock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  // Nothing beside the scrubber changes its width, or it would move under the pointer.
  clock_->setMinimumWidth(fontMetrics().horizontalAdvance("000.00 / 000.00 s"));
  QPushButton* play = makeButton(play_);
  play->setMinimumWidth(fontMetrics().horizontalAdvance("Pause") + 32);
  // It has a key. With the focus, it would pass that on when it is disabled.
  QPushButton* stop = makeButton(stop_);
  stop->setFocusPolicy(Qt::NoFocus);
  setLayout(makeRow(
      {play, makeStepButton(back_, "‹"), makeStepButton(forward_, "›"), scrubber_, clock_, pace_, stop}, 3));
  layout()->setContentsMargins(10, 4, 6, 0);
  connectControls();
  connect(&context.session, &Session::snapshotChanged, this, &Transport::showPlayhead);
  connect(&context.session, &Session::stateChanged, this, &Transport::showTrim);
  connect(&context.store, &WorkspaceStore::changed, this, &Transport::showTrim);
  showPlayhead();
}

void Transport::connectControls() {
  Session* session = &context_.session;
  connect(play_, &QAction::triggered, session, &Session::togglePlaying);
  connect(back_, &QAction::triggered, this, [session] { session->step(-1); });
  connect(forward_, &QAction::triggered, this, [session] { session->step(1); });
  connect(rewind_, &QAction::triggered, this, [session] { session->seek(0); });
  connect(stop_, &QAction::triggered, session, &Session::finish);
  connect(slower_, &QAction::triggered, this,
          [this] { pace_->setCurrentIndex(std::max(0, pace_->currentIndex() - 1)); });
  connect(faster_, &QAction::triggered, this,
          [this] { pace_->setCurrentIndex(std::min(pace_->count() - 1, pace_->currentIndex() + 1)); });
  connect(pace_, &QComboBox::currentIndexChanged, this,
          [this, session] { session->setPace(pace_->currentData().toDouble()); });
  connect(scrubber_, &QSlider::sliderPressed, this, [session] { session->step(0); });
  // Steps are sent as steps, since the handle may be a snapshot behind.
  connect(scrubber_, &QSlider::actionTriggered, this, [this, session](int action) {
    const int wanted = scrubber_->sliderPosition();
    if (action < QSlider::SliderToMinimum) return session->step(wanted - scrubber_->value());
    session->seek(wanted);
  });
}

void Transport::showPlayhead() {
  const Session& session = context_.session;
  const bool available = session.playing() || session.playhead();
  setVisible(available);
  for (QAction* action : menuActions()) action->setEnabled(action == stop_ ? session.playing() : available);
  const auto [sample, samples, playing] = session.playhead().value_or(Snapshot::Playhead{0, 0, true});
  play_->setText(playing && available ? "Pause" : "Play");
  clock_->setText(clockText(sample, samples));
  if (scrubber_->isSliderDown()) return;
  scrubber_->setMaximum(samples);
  scrubber_->setValue(sample);
}

void Transport::showTrim() {
  const Demonstration* replayed = context_.replayed();
  if (replayed == nullptr || !replayed->trim) return scrubber_->setKept(std::nullopt);
  scrubber_->setKept({{replayed->trim->begin, replayed->trim->end}});
}

}  // namespace blindplug
