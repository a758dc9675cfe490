#include "ui/holder/pages/holder_banners.h"

#include "ui/style/widgets.h"

namespace blindplug {

QWidget* makeEmulatorBanner(Connection& connection) {
  using Fault = EmulatorProcess::Fault;
  const QString seconds = QString::number(EmulatorProcess::kFaultSeconds) + " s.";
  auto* faults = new QWidget;
  faults->setLayout(makeRow({}));
  for (const auto& [fault, button] :
       {std::pair{Fault::LoseTracking,
                  makeButton("lose tracking", "Lose tracking", "Hide the markers for " + seconds)},
        {Fault::Saturate, makeButton("saturate", "Saturate", "Overload the force sensor for " + seconds)},
        {Fault::Restart, makeButton("restart", "Restart", "Switch both devices off and on again.")}}) {
    faults->layout()->addWidget(button);
    QObject::connect(button, &QPushButton::clicked, &connection,
                     [&connection, fault = fault] { connection.emulator().cause(fault); });
  }

  auto* banner = new QFrame;
  banner->setObjectName("emulator");
  banner->setLayout(makeRow({makeLabel("Emulator", Role::Heading),
                             makeLabel("This is not a real holder: a script moves it."), faults},
                            1));
  banner->layout()->setContentsMargins(10, 4, 6, 4);
  banner->layout()->setSpacing(10);
  banner->hide();
  QObject::connect(&connection, &Connection::changed, banner, [&connection, banner, faults] {
    faults->setVisible(connection.emulator().running());
    banner->setVisible(connection.emulated());
  });
  return banner;
}

QWidget* makeTrialWarnings(const Session& session) {
  QLabel* banner = makeLabel({}, Role::Alert);
  banner->setObjectName("trial warnings");
  banner->hide();
  QObject::connect(&session, &Session::snapshotChanged, banner, [&session, banner] {
    setMessage(banner, session.snapshot() ? linesText(session.snapshot()->warnings) : "");
  });
  return banner;
}

}  // namespace blindplug
