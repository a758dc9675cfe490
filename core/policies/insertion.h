#pragma once

// The paper's second policy, from the wrench to an angular velocity. It is a mixture on
// [angular velocity (3), force (3), torque (3)], fitted by plain EM to the moments at which the pins were
// entering.

#include <memory>
#include <stop_token>

#include "core/control/agent.h"
#include "core/learning/gmm.h"

namespace blindplug {

using InsertionSample = Eigen::Vector<double, 9>;

/// What was felt in one sample, and how the plug turned from it to the next.
InsertionSample insertionSample(const Sample& felt, const Sample& next);

/// From a column for each sample; nothing if there are too few to learn from.
std::optional<Gmm> fitInsertion(const Eigen::MatrixXd& samples, Seed seed, const std::stop_token& stop = {});

/// `agent`, turning the plug while the pins enter, at rates drawn from `model` given the wrench.
std::unique_ptr<Agent> withInsertion(std::unique_ptr<Agent> agent, const Gmm& model, const Socket& socket,
                                     Seed seed);

}  // namespace blindplug
