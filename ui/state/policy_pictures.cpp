#include "ui/state/policy_pictures.h"

#include "sim/workflow/train.h"

namespace blindplug {
namespace {

PathSet pathSetOf(const QString& name, const PathStyle& style, const std::vector<Extremes::Entry>& entries) {
  const auto [least, most] = std::minmax(entries.front().mean_value, entries.back().mean_value);
  PathSet set{QString("%1 %2–%3").arg(name).arg(qRound(least)).arg(qRound(most)), style, {}};
  for (const Extremes::Entry& entry : entries) set.trails.push_back(entry.trail);
  return set;
}

}  // namespace

PolicyPictures::PolicyPictures(Context& context)
    : context_(context), portraying_(context.problems), ranking_(context.problems) {
  connect(&context.store, &WorkspaceStore::changed, this, &PolicyPictures::takeUpPolicy);
  connect(&context.view, &ViewModel::sceneChanged, this, &PolicyPictures::startOver);
  connect(&context.view, &ViewModel::layerChanged, this, [this](Layer layer) {
    if (layer == Layer::Field || layer == Layer::Gaussians) updatePortrait();
    if (layer == Layer::Extremes) updateExtremes();
  });
  takeUpPolicy();
}

const LearnedPolicy* PolicyPictures::policy() const {
  const WorkspaceStore& store = context_.store;
  if (const LearnedPolicy* wanted = store.policy(wanted_)) return wanted;
  return store.policies().empty() ? nullptr : &store.policies().front();
}

void PolicyPictures::choose(const std::string& policy_name) {
  wanted_ = policy_name;
  takeUpPolicy();
}

void PolicyPictures::setEntropy(double nats) {
  entropy_ = nats;
  portrait_stale_ = true;
  updatePortrait();
}

void PolicyPictures::takeUpPolicy() {
  context_.view.setValue(policy() != nullptr ? policy()->value : std::nullopt);
  const std::optional<ValueFunction>& value = context_.view.value();
  context_.session.setCritic(value ? std::make_shared<Critic>(Critic{policy()->name, *value, policy()->model})
                                   : nullptr);
  startOver();
  emit policyChanged();
}

void PolicyPictures::startOver() {
  portrait_stale_ = true;
  extremes_stale_ = true;
  ranking_.cancel();
  context_.view.clearPaths(Layer::Extremes);
  updatePortrait();
  updateExtremes();
}

void PolicyPictures::updatePortrait() {
  ViewModel& view = context_.view;
  // One under way is left to finish, or a slider in motion would cancel them all. Its result leads back here.
  if (!portrait_stale_ || portraying_.running() ||
      !(view.shows(Layer::Field) || view.shows(Layer::Gaussians)))
    return;
  portrait_stale_ = false;
  if (policy() == nullptr) return view.setPortrait({}, {});
  portraying_.start([model = policy()->model, scene = view.scene(),
                     entropy = entropy_](const Job& /*job*/) { return portray(model, scene, entropy); },
                    [&view, color = context_.store.styleOf(policy()->name).color](Portrait portrait) {
                      view.setPortrait(std::move(portrait), color);
                    });
}

void PolicyPictures::updateExtremes() {
  const ViewModel& view = context_.view;
  if (!view.shows(Layer::Extremes) || !view.value()) {
    extremes_stale_ = extremes_stale_ || ranking_.running();
    return ranking_.cancel();
  }
  if (!std::exchange(extremes_stale_, false)) return;
  const Selection here{view.scene().name, {}, false};
  std::vector<Demonstration> demonstrations;
  std::ranges::copy_if(context_.store.demonstrations(), std::back_inserter(demonstrations),
                       [&here](const Demonstration& demonstration) { return here.takes(demonstration); });
  ranking_.start([workspace = context_.store.workspace(), demonstrations, value = *view.value()](
                     const Job& job) { return findExtremes(workspace, demonstrations, value, job); },
                 [this, scene = view.scene()](const Extremes& extremes) { showExtremes(extremes, scene); });
}

void PolicyPictures::showExtremes(const Extremes& extremes, const Scene& scene) {
  if (extremes.best.empty()) return;
  context_.view.setPaths(
      Layer::Extremes, scene,
      {pathSetOf("best", kBestStyle, extremes.best), pathSetOf("worst", kWorstStyle, extremes.worst)});
}

}  // namespace blindplug
