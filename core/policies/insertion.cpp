#include "core/policies/insertion.h"

#include "core/belief/entering.h"
#include "core/learning/bic.h"
#include "core/learning/conditional.h"

namespace blindplug {
namespace {

Eigen::Vector<double, 6> stacked(const Wrench& wrench) {
  return (Eigen::Vector<double, 6>() << wrench.force, wrench.torque).finished();
}

class Inserting : public Agent {
 public:
  Inserting(std::unique_ptr<Agent> agent, const Gmm& model, Socket socket, Seed seed)
      : agent_(std::move(agent)),
        conditional_(model, 3),
        socket_(std::move(socket)),
        random_(seed, Stream::Agent, 1) {}

  Twist act(const Observation& observation, const MassGrid& belief) override {
    constexpr double kFastestTurn =
        0.3;  // far from the demonstrations a Gaussian's mean has no bound [rad/s]
    Twist twist = agent_->act(observation, belief);
    if (pinsEntering(socket_, observation)) {
      conditional_.condition(stacked(observation.sample.wrench));
      twist.angular = atMost(conditional_.draw(random_), kFastestTurn);
    }
    return twist;
  }

  std::optional<Vec3> direction() const override { return agent_->direction(); }

 private:
  std::unique_ptr<Agent> agent_;
  Conditional conditional_;
  Socket socket_;
  Random random_;
};

}  // namespace

InsertionSample insertionSample(const Sample& felt, const Sample& next) {
  const Eigen::AngleAxisd turn((next.orientation * felt.orientation.conjugate()).normalized());
  return (InsertionSample() << turn.axis() * turn.angle() / kSamplePeriod, stacked(felt.wrench)).finished();
}

std::optional<Gmm> fitInsertion(const Eigen::MatrixXd& samples, Seed seed, const std::stop_token& stop) {
  constexpr int kFewestSamples = 200;
  if (samples.cols() < kFewestSamples) return std::nullopt;
  EmSettings em{.seed = seed, .smoothing = InsertionSample(0.01, 0.01, 0.01, 1, 1, 1, 0.005, 0.005, 0.005)};
  em.components = chooseComponents(samples, {.candidates = {1, 2, 4, 6, 10}, .em = em}, {}, stop).components;
  return fitGmm(samples, em, {}, stop).model;
}

std::unique_ptr<Agent> withInsertion(std::unique_ptr<Agent> agent, const Gmm& model, const Socket& socket,
                                     Seed seed) {
  return std::make_unique<Inserting>(std::move(agent), model, socket, seed);
}

}  // namespace blindplug
