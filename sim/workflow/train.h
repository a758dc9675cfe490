#pragma once

#include "core/policies/experience.h"
#include "core/workspace/workspace.h"
#include "sim/workflow/job.h"

namespace blindplug {

/// Which of the finished demonstrations that are not excluded to learn from.
struct Selection {
  std::optional<std::string> scene;   ///< by name; none: all
  std::vector<std::string> teachers;  ///< none: all
  bool open_eyes = false;             ///< also those made with open eyes
  std::vector<std::string> ids = {};  ///< none: all

  bool takes(const Demonstration& demonstration) const;
};

/// In an order that does not depend on when they were made. Throws Error, saying why, if there are none.
std::vector<Demonstration> chooseDemonstrations(const Workspace& workspace, const Selection& selection,
                                                const Job& job);

struct TrainRequest {
  static constexpr int kGreedySearches = 150;

  std::string name;
  Selection selection;
  TrainingSettings settings;
  /// Where Method::Qgreedy searches, since it takes no demonstrations. None: the default scene.
  std::optional<Scene> greedy_scene = std::nullopt;
};

/// What training has found so far.
struct TrainingCurves {
  struct Candidate {
    int components = 0;
    double bic = 0;
  };

  int samples = 0;
  int components = 0;                       ///< in each fit
  std::vector<Candidate> bic;               ///< empty if the count was given
  std::vector<double> gmm_log_likelihood;   ///< mean per sample, for each iteration of plain EM
  std::vector<double> bellman_residual;     ///< for each iteration of policy evaluation
  std::vector<double> qem_log_likelihood;   ///< weighted; empty for Method::Gmm, as are the rest
  std::vector<double> advantage_quantiles;  ///< 101 of them, rising, and
  std::vector<double> weight_quantiles;     ///< the Q-EM weight, in [0, 1], that each is given
  double effective_sample_fraction = 1;
  std::optional<LearningCurve> learning_curve;  ///< none for a single round
};

using CurvesViewer = std::function<void(const TrainingCurves&)>;

struct Trained {
  LearnedPolicy policy;
  TrainingCurves curves;
};

struct Gathered {
  Experience experience;
  std::vector<std::string> demonstrations;  ///< the IDs of those that it is from
  std::optional<Scene> scene;               ///< where to practise, if the request has more than one round
};

/// What the request's policy learns from. Throws Error if it is to practise but the demonstrations are on
/// several scenes.
Gathered gatherExperience(const Workspace& workspace, const TrainRequest& request, const Job& job);

/// Learns a policy and saves it in the workspace. `on_curves` is called whenever the curves have grown.
Trained train(const Workspace& workspace, const TrainRequest& request, const Job& job,
              const CurvesViewer& on_curves = {});

}  // namespace blindplug
