#include "sim/workflow/programs/program_policy.h"

#include <fmt/ranges.h>

#include "core/control/agent_failure.h"
#include "sim/workflow/programs/conversation.h"
#include "sim/workflow/programs/policy_protocol.h"

namespace blindplug {
namespace {

class ProgramPolicy : public Policy {
 public:
  ProgramPolicy(const UserProgram& program, std::string greeting, const std::stop_token& stop)
      : name_(program.name()), greeting_(std::move(greeting)), conversation_(program, stop) {}
  ProgramPolicy(const ProgramPolicy&) = delete;
  ProgramPolicy& operator=(const ProgramPolicy&) = delete;
  ~ProgramPolicy() override {
    if (!failed_) conversation_.takeLeave();
  }

  Vec3 direction(const Observation& observation, const MassGrid& belief) override {
    const std::string question =
        std::exchange(greeting_, {}) + stepLine(step_++, observation, last_.wants_belief ? &belief : nullptr);
    try {
      last_ = parseProgramAnswer(conversation_.ask(question));
      return last_.direction;
    } catch (const AgentFailure& failure) {
      failed_ = true;
      throw AgentFailure(failure.cause(), fmt::format("{} {}{}", name_, failure.what(), errorTail()));
    }
  }

 private:
  std::string errorTail() const {
    const std::vector<std::string> lines = conversation_.lastWords();
    return lines.empty() ? "" : fmt::format(" Its standard error ended:\n  {}", fmt::join(lines, "\n  "));
  }

  std::string name_;
  std::string greeting_;  ///< until it is sent
  Conversation conversation_;
  ProgramAnswer last_;
  int step_ = 0;
  bool failed_ = false;
};

}  // namespace

std::unique_ptr<Policy> makeProgramPolicy(const UserProgram& program, const Scene& scene, Seed seed,
                                          const std::stop_token& stop) {
  return std::make_unique<ProgramPolicy>(program, greetingLine(scene, seed), stop);
}

}  // namespace blindplug
