#include "core/learning/transitions.h"

#include "core/base/error.h"

namespace blindplug {

Eigen::MatrixXd Transitions::joint() const {
  Eigen::MatrixXd samples(actions.rows() + states.rows(), size());
  samples << actions, states;
  return samples;
}

Eigen::VectorXd Transitions::backUp(const Eigen::VectorXd& values, double discount) const {
  Eigen::VectorXd targets(size());
  for (const auto& [begin, end, reward] : episodes) {
    targets.segment(begin, end - begin - 1) = discount * values.segment(begin + 1, end - begin - 1);
    targets(end - 1) = reward;
  }
  return targets;
}

void Transitions::validate() const {
  if (actions.cols() != size()) throw Error("There are {} states but {} actions.", size(), actions.cols());
  if (!states.allFinite() || !actions.allFinite())
    throw Error("A state or an action is infinite or not a number.");
  Eigen::Index covered = 0;
  for (const auto& [begin, end, reward] : episodes) {
    if (begin != covered || end <= begin) {
      throw Error("An episode spans transitions [{}, {}) but must start at {} and not be empty.", begin, end,
                  covered);
    }
    if (!std::isfinite(reward) || reward < 0) throw Error("A reward is {} but must be 0 or more.", reward);
    covered = end;
  }
  if (covered != size()) throw Error("The episodes cover {} transitions but there are {}.", covered, size());
}

Transitions oneEpisode(Eigen::MatrixXd states, Eigen::MatrixXd actions, double reward) {
  Transitions episode{std::move(states), std::move(actions), {}};
  if (episode.size() > 0) episode.episodes.push_back({0, episode.size(), reward});
  return episode;
}

Transitions concatenate(const std::vector<Transitions>& parts) {
  Eigen::Index total = 0;
  for (const Transitions& part : parts) total += part.size();

  Transitions all;
  Eigen::Index offset = 0;
  for (const Transitions& part : parts) {
    part.validate();
    if (part.size() == 0) continue;
    if (offset == 0) {
      all.states.resize(part.states.rows(), total);
      all.actions.resize(part.actions.rows(), total);
    }
    if (part.states.rows() != all.states.rows() || part.actions.rows() != all.actions.rows()) {
      throw Error(
          "Cannot join episodes whose states and actions have {} and {} dimensions to ones with {} and {}.",
          part.states.rows(), part.actions.rows(), all.states.rows(), all.actions.rows());
    }
    all.states.middleCols(offset, part.size()) = part.states;
    all.actions.middleCols(offset, part.size()) = part.actions;
    for (const auto& [begin, end, reward] : part.episodes)
      all.episodes.push_back({offset + begin, offset + end, reward});
    offset += part.size();
  }
  return all;
}

}  // namespace blindplug
