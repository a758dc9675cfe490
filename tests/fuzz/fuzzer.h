#pragma once

// Each fuzz target defines the two functions declared here, and has one line in CMakeLists.txt.

#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.h"

namespace blindplug {

/// Valid inputs to start from.
std::vector<std::string> fuzzSeeds();

/// Gives one input to the code under test. An Error is a proper refusal; any other exception is a finding.
void fuzz(std::string_view input);

/// So that one parser's refusal does not keep the input from the next.
template <typename Parse>
void allowingRefusal(Parse parse) {
  try {
    parse();
  } catch (const Error&) {
    return;
  }
}

/// A finding, unless it holds.
inline void mustHold(bool invariant) {
  if (!invariant) std::abort();
}

}  // namespace blindplug
