#include "core/devices/rig.h"

#include <QThread>
#include <QTimer>

#include "core/devices/links/natnet_link.h"
#include "core/devices/links/netft_link.h"
#include "core/devices/reading_queue.h"
#include "core/devices/resampler.h"

namespace blindplug {

/// The links and the resampler live on this thread's stack. Other threads see only what it publishes.
class Rig::Thread : public QThread {
 public:
  explicit Thread(RigSettings settings) : settings_(std::move(settings)) {
    setObjectName("rig");
    health_.motive = health_.sensor = healthFrom({}, {}, "");
    start();
  }

  ~Thread() override {
    quit();
    wait();
    forEachListener([](ReadingQueue& queue) { queue.close(); });
  }

  RigHealth health() const {
    const std::scoped_lock lock(mutex_);
    return health_;
  }

  Instruments instruments() const {
    const std::scoped_lock lock(mutex_);
    Instruments both = of_motive_;
    both.emulated = of_motive_.emulated || of_sensor_.emulated;
    both.provenance.insert(of_sensor_.provenance.begin(), of_sensor_.provenance.end());
    return both;
  }

  void addListener(const std::shared_ptr<ReadingQueue>& queue) {
    const std::scoped_lock lock(mutex_);
    listeners_.push_back(queue);
  }

 private:
  void run() override {
    constexpr std::chrono::milliseconds kTick{4};
    constexpr double kPublishingPeriod = 0.05;  // [s]
    Resampler resampler(localTime());
    NatNetLink motive(settings_.motive, [&](const TimedPose& pose) { resampler.add(pose); });
    NetFtLink sensor(settings_.sensor, [&](const TimedWrench& wrench) { resampler.add(wrench); });
    Periodic publications;
    QTimer ticks;
    connect(&ticks, &QTimer::timeout, &ticks, [&] {
      // The time is taken before the sockets are drained. So however long this thread was held up, whatever
      // had arrived by then is in hand before a gap or a silence is declared.
      const double now = localTime();
      motive.advance(now);
      sensor.advance(now);
      if (publications.due(now, kPublishingPeriod)) publish(motive, sensor);
      while (resampler.ready() || now - resampler.due() > kLongestWait) {
        forEachListener([reading = resampler.next()](ReadingQueue& queue) { queue.push(reading); });
      }
    });
    ticks.setTimerType(Qt::PreciseTimer);
    ticks.start(kTick);
    exec();
  }

  void publish(const NatNetLink& motive, const NetFtLink& sensor) {
    const NatNetStatus tracker = motive.status();
    const std::scoped_lock lock(mutex_);
    health_ = {tracker.health(motive.meter()), sensor.status().health(sensor.meter()), tracker.bodyNames()};
    // What is known of a device outlasts its silences.
    if (tracker.streaming || tracker.answering) of_motive_ = tracker.instruments();
    if (sensor.status().streaming && sensor.status().scale()) of_sensor_ = sensor.status().instruments();
  }

  template <typename Visit>
  void forEachListener(const Visit& visit) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(listeners_, std::mem_fn(&std::weak_ptr<ReadingQueue>::expired));
    for (const std::weak_ptr<ReadingQueue>& listener : listeners_) {
      if (const std::shared_ptr<ReadingQueue> queue = listener.lock()) visit(*queue);
    }
  }

  const RigSettings settings_;
  mutable std::mutex mutex_;  ///< for all below
  RigHealth health_;
  Instruments of_motive_;
  Instruments of_sensor_;
  std::vector<std::weak_ptr<ReadingQueue>> listeners_;
};

Rig::Rig(const RigSettings& settings) : thread_(std::make_unique<Thread>(settings)) {}

Rig::~Rig() = default;

RigHealth Rig::health() const {
  return thread_->health();
}

Instruments Rig::instruments() const {
  return thread_->instruments();
}

ReadingSource Rig::listen(std::stop_token stop) const {
  auto queue = std::make_shared<ReadingQueue>(std::move(stop));
  thread_->addListener(queue);
  return [queue] { return queue->pop(); };
}

}  // namespace blindplug
