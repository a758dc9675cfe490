#pragma once

#include "sim/workflow/compare.h"

namespace blindplug {

/// The finished parts of a study. They are found again only by the same program, given the same inputs.
class StudyCache {
 public:
  /// `inputs` is text that differs if anything does that the results depend on.
  StudyCache(const std::filesystem::path& folder, const std::string& inputs);

  // Each gives what is kept under `name`, or else keeps and gives what `make` does.
  LearnedPolicy policy(const std::string& name, const std::function<LearnedPolicy()>& make) const;
  Comparison comparison(const std::string& name, const std::function<Comparison()>& make) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace blindplug
