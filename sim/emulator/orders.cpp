#include "sim/emulator/orders.h"

#include <sstream>

#include "core/base/error.h"
#include "core/base/numbers.h"
#include "core/scene/scene_json.h"

namespace blindplug {

void obey(const std::string& line, Emulator& emulator, EmulatedHolder& holder) {
  std::istringstream words(line);
  std::string verb;
  std::string rest;
  std::getline(words >> verb >> std::ws, rest, '\r');
  verb = lowerCase(verb);
  const auto amount = [&] {
    const double number = typedNumber(rest.substr(0, rest.find_last_not_of(" \t") + 1)).value_or(-1);
    if (number < 0 || number >= 1e6) throw Error("{0} needs a number from 0, as in \"{0} 0.5\".", verb);
    return number;
  };
  const auto set = [&](double Faults::*fault) {
    Faults faults = emulator.faults();
    faults.*fault = amount();
    emulator.setFaults(faults);
  };

  if (verb.empty()) return;
  if (const std::optional<Act> act = fromName<Act>(verb)) return holder.perform(*act);
  if (verb == "scene") return holder.setScene(loadScene(rest));
  if (verb == "lose-tracking") return emulator.loseTracking(amount());
  if (verb == "saturate") return emulator.saturate(amount());
  if (verb == "restart") return emulator.restart();
  if (verb == "drop") return set(&Faults::drop);
  if (verb == "delay") return set(&Faults::delay);
  if (verb == "reorder") return set(&Faults::reorder);
  throw Error(
      "\"{:.40}\" is not one of: {}, scene S, lose-tracking SECONDS, saturate SECONDS, restart, drop "
      "FRACTION, "
      "delay SECONDS, reorder FRACTION.",
      verb, listOfNames<Act>());
}

}  // namespace blindplug
