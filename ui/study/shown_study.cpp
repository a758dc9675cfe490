#include "ui/study/shown_study.h"

#include "ui/style/text.h"

namespace blindplug {
namespace {

void playAgain(Context& context, const ShownStudy& study, const Experiment& experiment,
               const ResultRow& row) {
  if (context.session.teaching()) return;  // it would end a person's search
  if (row.searcher != Searcher::Teachers) {
    const auto [contender, trial] = study.results.rerun(experiment, row);
    return watchPolicy(context, contender, trial, row.episode);
  }
  const Demonstration& shown = study.results.demonstrations.at(row.episode - 1).demonstration;
  context.session.begin(
      {toQt(shown.teacher) + " · replay", shown.trial.scene, Activity::Playback, {Theme::kTeachers}},
      [workspace = study.workspace, shown](LiveEpisode::Viewer viewer) {
        return std::make_unique<LiveEpisode>(workspace, shown, std::move(viewer));
      });
}

}  // namespace

void showBoxes(Plot& plot, Chart chart, const BoxFigure& figure, const SharedStudy& study,
               std::size_t experiment, Context& context) {
  plot.setChart(std::move(chart));
  plot.onPointClicked([=, &context](std::size_t box, std::size_t value) {
    const ExperimentResults& results = study->results.experiments.at(experiment);
    playAgain(context, *study, results.experiment, results.rows.at(figure.rows.at(box).group.rows.at(value)));
  });
}

void watchPolicy(Context& context, const Contender& contender, const Trial& trial, int episode) {
  const bool listed = context.store.policy(contender.name) != nullptr;
  context.session.begin(
      {QString("%1 · episode %2").arg(toQt(contender.name), QString::number(episode)), trial.scene,
       Activity::Playback, listed ? context.store.styleOf(contender.name) : policyStyle(contender.searcher)},
      [contender, trial](LiveEpisode::Viewer viewer) {
        return std::make_unique<LiveEpisode>(contender, trial, std::move(viewer));
      });
}

}  // namespace blindplug
