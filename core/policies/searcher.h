#pragma once

#include "core/policies/learned_policy.h"

namespace blindplug {

/// What kind of searcher made an episode. It decides the colour.
enum class Searcher {
  Gmm,
  Qem,
  Qgreedy,
  Greedy,
  Spiral,
  Raster,
  Edges,
  Planner,
  External,  ///< a user's program
  Teachers,
  Unknown,
};

template <>
inline constexpr auto kNames<Searcher> = std::to_array<Named<Searcher>>({{Searcher::Gmm, "gmm"},
                                                                         {Searcher::Qem, "qem"},
                                                                         {Searcher::Qgreedy, "qgreedy"},
                                                                         {Searcher::Greedy, "greedy"},
                                                                         {Searcher::Spiral, "spiral"},
                                                                         {Searcher::Raster, "raster"},
                                                                         {Searcher::Edges, "edges"},
                                                                         {Searcher::Planner, "planner"},
                                                                         {Searcher::External, "external"},
                                                                         {Searcher::Teachers, "teachers"},
                                                                         {Searcher::Unknown, ""}});

constexpr Searcher searcherOf(Method method) {
  switch (method) {
    case Method::Gmm:
      return Searcher::Gmm;
    case Method::Qem:
      return Searcher::Qem;
    case Method::Qgreedy:
      return Searcher::Qgreedy;
  }
  return Searcher::Unknown;
}

}  // namespace blindplug
