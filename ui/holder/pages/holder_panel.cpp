#include "ui/holder/pages/holder_panel.h"

#include <QTabBar>

#include "ui/holder/pages/calibrate_page.h"
#include "ui/holder/pages/devices_page.h"
#include "ui/holder/pages/record_page.h"
#include "ui/panels/demonstration_list.h"

namespace blindplug {

HolderPanel::HolderPanel(Context& context, Lab& lab) : lab_(lab) {
  setObjectName("holder stages");
  auto* devices = new DevicesPage(context.session, lab);
  auto* calibrate = new CalibratePage(context, lab);
  auto* record = new RecordPage(context, lab);
  auto* review = new QWidget;
  makeColumn(review)->addWidget(new DemonstrationList(context));
  addTab(scrolling(devices), "Devices");
  addTab(scrolling(calibrate), "Calibrate");
  addTab(scrolling(record), "Record");
  addTab(review, "Review");
  setDocumentMode(true);
  tabBar()->setExpanding(true);

  connect(devices, &DevicesPage::finished, this,
          [this] { setCurrentIndex(lab_.calibrations.present() ? kRecord : kCalibrate); });
  connect(calibrate, &CalibratePage::finished, this, [this] { setCurrentIndex(kRecord); });
  connect(this, &QTabWidget::currentChanged, this, &HolderPanel::aimLiveView);
  connect(&lab.experiment, &Experimenter::changed, this, [this, advance = record->advance()] {
    aimLiveView();
    // Space stops a trial whatever the window shows by then.
    QWidget* main_window = this;
    while (main_window->parentWidget() != nullptr) main_window = main_window->parentWidget();
    if (lab_.experiment.underWay() == main_window->actions().contains(advance)) return;
    lab_.experiment.underWay() ? main_window->addAction(advance) : main_window->removeAction(advance);
  });
}

void HolderPanel::showEvent(QShowEvent* event) {
  QTabWidget::showEvent(event);
  aimLiveView();
}

void HolderPanel::hideEvent(QHideEvent* /*event*/) {
  aimLiveView();
}

void HolderPanel::aimLiveView() {
  if (!isVisible() || currentIndex() == kReview) return lab_.live.hide();
  lab_.live.show(currentIndex() == kCalibrate ? lab_.guide.scene() : lab_.experiment.scene());
}

}  // namespace blindplug
