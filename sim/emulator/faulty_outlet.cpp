#include "sim/emulator/faulty_outlet.h"

namespace blindplug {

void FaultyOutlet::post(std::string datagram, double time, const Faults& faults) {
  if (random_.uniform() < faults.drop) {
    ++counts_.dropped;
  } else if (!held_back_ && random_.uniform() < faults.reorder) {
    held_back_ = std::move(datagram);
  } else {
    queue_.push_back({std::move(datagram), time + faults.delay, false});
    if (held_back_) queue_.push_back({*std::exchange(held_back_, std::nullopt), time + faults.delay, true});
  }
}

void FaultyOutlet::flush(double time) {
  for (; !queue_.empty() && queue_.front().due <= time; queue_.pop_front()) {
    if (!transmit_(queue_.front().datagram)) continue;
    ++counts_.sent;
    if (queue_.front().overtaken) ++counts_.reordered;
  }
}

void FaultyOutlet::clear() {
  queue_.clear();
  held_back_.reset();
}

}  // namespace blindplug
