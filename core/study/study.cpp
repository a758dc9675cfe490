#include "core/study/study.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "bundled_studies.h"
#include "core/base/files.h"
#include "core/scene/scene_json.h"
#include "core/workspace/workspace.h"

namespace blindplug {
namespace {

constexpr auto kStudyFormat = "blindplug-study";
constexpr int kStudyVersion = 1;
constexpr int kMostTrainingSeeds = 100;

/// Puts each scene file's contents in place of its path.
void inlineScenes(Json& json, const std::filesystem::path& folder) {
  const auto resolve = [&](Json& scene) {
    if (scene.is_string() && !isBundledScene(scene.get<std::string>()))
      scene = toJson(loadScene(folder / scene.get<std::string>()));
  };
  const auto resolve_all = [&](Json& owner) {
    if (owner.contains("scene")) resolve(owner["scene"]);
    if (owner.contains("scenes")) std::ranges::for_each(owner["scenes"], resolve);
  };
  if (json.contains("synthetic")) resolve_all(json["synthetic"]);
  for (const char* key : {"policies", "experiments"}) {
    if (json.contains(key)) std::ranges::for_each(json[key], resolve_all);
  }
}

Scene sceneIn(const JsonReader& json) {
  return json.isText() ? loadScene(json.text()) : namedApart(readScene(json));
}

/// Refuses an empty list, and two items with the same `name`.
template <typename Read, typename Name = std::identity>
auto readDistinct(const JsonReader& json, Read read, Name name = {}) {
  constexpr std::size_t kMostItems = 100;
  std::vector<std::invoke_result_t<Read, JsonReader>> items;
  if (json.items().empty() || json.items().size() > kMostItems) json.fail("must list 1 to 100 items.");
  for (const JsonReader& item : json.items()) {
    items.push_back(std::invoke(read, item));
    if (std::ranges::count(items, std::invoke(name, items.back()), name) > 1)
      item.fail("repeats an earlier one.");
  }
  return items;
}

Recipe readRecipe(const JsonReader& json) {
  json.allowOnly({"name", "method", "scene", "teacher", "worst_teacher", "insertion", "components", "fits",
                  "weights", "rounds", "rollouts", "demonstrations", "training_seeds"});
  Recipe recipe{
      json["name"].text(), {}, json.has("scene") ? sceneIn(json["scene"]) : loadScene(kDefaultScene), {}, {}};
  checkStoredPolicyName(recipe.name);
  TrainingSettings& settings = recipe.settings;
  settings.method = json["method"].choice<Method>();
  if (json.has("teacher")) recipe.teacher = json["teacher"].text();
  if (json.has("worst_teacher")) recipe.worst_teacher = json["worst_teacher"].integer(1, 1000);
  if (recipe.teacher && recipe.worst_teacher) json.fail("may have teacher or worst_teacher, but not both.");
  if (json.has("demonstrations")) {
    recipe.demonstrations = json["demonstrations"].integer(1, 100'000);
    if (settings.method == Method::Qgreedy)
      json["demonstrations"].fail("is not for qgreedy, which takes none.");
  }
  if (json.has("training_seeds"))
    recipe.training_seeds = json["training_seeds"].integer(1, kMostTrainingSeeds);
  if (json.has("insertion")) settings.insertion = json["insertion"].flag();
  if (json.has("components"))
    settings.components = json["components"].integer(1, TrainingSettings::kMostComponents);
  if (json.has("fits")) settings.fits = json["fits"].integer(1, TrainingSettings::kMostFits);
  if (json.has("weights")) settings.weighting = json["weights"].choice<Weighting>();
  if (json.has("rounds")) settings.rounds = json["rounds"].integer(1, TrainingSettings::kMostRounds);
  if (settings.rounds > 1 && settings.method == Method::Gmm)
    json["rounds"].fail("is not for gmm, which only copies the demonstrations. Use the method qem.");
  if (json.has("rollouts"))
    settings.rollouts =
        json["rollouts"].integer(TrainingSettings::kFewestRollouts, TrainingSettings::kMostRollouts);
  return recipe;
}

std::vector<Curve> readCurves(const JsonReader& json, const Experiment& experiment,
                              std::span<const Recipe> recipes) {
  if (experiment.scenes.size() > 1 || experiment.starts.size() > 1)
    json.fail("need an experiment with one scene and one start.");
  std::vector<Curve> curves;
  for (const std::string& name : json.keys()) {
    Curve curve{name, {}};
    for (const std::string& policy : readDistinct(json[name], &JsonReader::text)) {
      const auto recipe = std::ranges::find(recipes, policy, &Recipe::name);
      if (recipe == recipes.end() || !recipe->demonstrations ||
          std::ranges::count(experiment.policies, policy) == 0) {
        json[name].fail(fmt::format(
            R"(names "{}", which must be one of the experiment's policies, and have "demonstrations".)",
            policy));
      }
      if (!curve.policies.try_emplace(*recipe->demonstrations, policy).second)
        json[name].fail(fmt::format("has two policies with {} demonstrations.", *recipe->demonstrations));
    }
    curves.push_back(std::move(curve));
  }
  return curves;
}

Experiment readExperiment(const JsonReader& json, std::span<const Recipe> recipes) {
  json.allowOnly({"name", "title", "about", "scenes", "starts", "until", "episodes", "seconds", "seed",
                  "policies", "teachers", "maps", "curves", "published"});
  Experiment experiment;
  experiment.name = json["name"].text();
  if (experiment.name.empty() || experiment.name.size() > 60 ||
      experiment.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
    json["name"].fail("names files, so it must have 1 to 60 of the characters a to z, 0 to 9, - and _.");
  }
  experiment.title = json.has("title") ? json["title"].text() : experiment.name;
  if (json.has("about")) experiment.about = json["about"].text();
  experiment.scenes = readDistinct(json["scenes"], sceneIn, &Scene::name);
  experiment.starts = readDistinct(json["starts"], &JsonReader::choice<StartKind>);
  experiment.until = json["until"].choice<Until>();
  experiment.episodes = json["episodes"].integer(1, 100'000);
  if (json.has("seconds")) experiment.seconds = json["seconds"].number(1, Outcome::kTimeLimit);
  if (json.has("seed")) experiment.seed = json["seed"].seed();
  experiment.policies = readDistinct(json["policies"], &JsonReader::text);
  if (json.has("maps")) experiment.maps = readDistinct(json["maps"], &JsonReader::choice<MapKind>);
  if (json.has("curves")) experiment.curves = readCurves(json["curves"], experiment, recipes);
  if (json.has("teachers")) {
    for (const std::string& letter : json["teachers"].keys())
      experiment.teachers[letter] = json["teachers"][letter].text();
  }
  if (!json.has("published")) return experiment;
  for (const std::string& condition : json["published"].keys()) {
    const JsonReader medians = json["published"][condition];
    const std::optional<StartKind> start = fromName<StartKind>(condition);
    if (!start && std::ranges::count(experiment.scenes, condition, &Scene::name) == 0)
      medians.fail("is neither a start nor one of the experiment's scenes.");
    for (const std::string& policy : medians.keys())
      experiment.published[condition][policy] = medians[policy].number(0, 100);
  }
  return experiment;
}

/// A misspelt name would otherwise leave its claim undecided in silence.
void checkReferences(const Study& study, const Check& check, const Contrast& contrast,
                     const JsonReader& json) {
  const auto experiment = std::ranges::find(study.experiments, contrast.experiment, &Experiment::name);
  if (experiment == study.experiments.end())
    json.fail(fmt::format("names \"{}\", which is no experiment.", contrast.experiment));
  const auto require = [&](bool known, std::string_view name) {
    if (!known)
      json.fail(fmt::format("names \"{}\", which the experiment {} does not have.", name, experiment->name));
  };
  for (const auto& names : {contrast.policies, contrast.minus}) {
    for (const std::string& name : names)
      require(name == Contrast::kTeachers ? !experiment->teachers.empty()
                                          : std::ranges::count(experiment->policies, name) > 0,
              name);
  }
  for (const std::string& scene : contrast.scenes)
    require(std::ranges::count(experiment->scenes, scene, &Scene::name) > 0, scene);
  if (contrast.start)
    require(std::ranges::count(experiment->starts, *contrast.start) > 0, nameOf(*contrast.start));
  require(std::ranges::count(
              RowGroup{.policy = {}, .condition = {}, .until = experiment->until, .rows = {}}.measures(),
              check.measure) > 0,
          nameOf(check.measure));
}

Claim readClaimOf(const Study& study, const JsonReader& json) {
  Claim claim = readClaim(json);
  for (const std::vector<Check>& part : claim.parts) {
    for (const Check& check : part) {
      checkReferences(study, check, check.subject, json);
      if (check.relation != Relation::Succeeds) checkReferences(study, check, check.rival, json);
    }
  }
  return claim;
}

}  // namespace

std::optional<double> Experiment::publishedMedian(const RowGroup& group) const {
  if (published.empty()) return std::nullopt;
  // Synthetic teachers are set beside the published people.
  const std::string name =
      group.policy.substr(group.searcher == Searcher::Teachers ? group.policy.find(Contrast::kTeachers) : 0);
  for (const std::string& key : {group.condition.scene, std::string(nameOf(group.condition.start))}) {
    if (published.contains(key) && published.at(key).contains(name)) return published.at(key).at(name);
  }
  return std::nullopt;
}

Study loadStudy(const std::string& name_or_path) {
  const auto* bundled = std::ranges::find(kBundledStudies, name_or_path, &BundledStudy::name);
  const std::string text =
      bundled != std::end(kBundledStudies) ? std::string(bundled->text) : readFile(name_or_path, kMegabyte);
  return readStudy(parseJson(text, name_or_path), name_or_path,
                   std::filesystem::path(name_or_path).parent_path());
}

Study readStudy(Json json, const std::string& source, const std::filesystem::path& folder) {
  const JsonReader reader(json, source);
  reader.requireFormat(kStudyFormat, kStudyVersion);
  reader.allowOnly({"format", "version", "title", "seed", "training_seeds", "synthetic", "policies",
                    "experiments", "claims"});
  inlineScenes(json, folder);
  Study study;
  study.title = reader["title"].text();
  if (reader.has("seed")) study.seed = reader["seed"].seed();
  if (reader.has("training_seeds"))
    study.training_seeds = reader["training_seeds"].integer(1, kMostTrainingSeeds);
  if (reader.has("synthetic")) {
    reader["synthetic"].allowOnly({"scenes", "episodes"});
    study.taught = readDistinct(reader["synthetic"]["scenes"], sceneIn, &Scene::name);
    study.episodes_taught = reader["synthetic"]["episodes"].integer(1, 10'000);
  }
  if (reader.has("policies")) study.recipes = readDistinct(reader["policies"], readRecipe, &Recipe::name);
  study.experiments = readDistinct(
      reader["experiments"],
      [&](const JsonReader& experiment) { return readExperiment(experiment, study.recipes); },
      &Experiment::name);
  if (reader.has("claims"))
    study.claims = readDistinct(
        reader["claims"], [&](const JsonReader& claim) { return readClaimOf(study, claim); }, &Claim::id);
  json.erase("seed");
  study.definition = jsonText(json);
  return study;
}

std::string studyText(const Experiment& experiment) {
  Json json{{"name", experiment.name}, {"title", experiment.title}};
  for (const Scene& scene : experiment.scenes)
    json["scenes"].push_back(isBundledScene(scene.name) ? Json(scene.name) : toJson(scene));
  for (const StartKind start : experiment.starts) json["starts"].push_back(nameOf(start));
  json["until"] = nameOf(experiment.until);
  json["episodes"] = experiment.episodes;
  if (experiment.seed) json["seed"] = *experiment.seed;
  json["policies"] = experiment.policies;
  if (!experiment.teachers.empty()) json["teachers"] = experiment.teachers;
  for (const MapKind map : experiment.maps) json["maps"].push_back(nameOf(map));
  return jsonText({{"format", kStudyFormat},
                   {"version", kStudyVersion},
                   {"title", experiment.title},
                   {"experiments", Json::array({json})}});
}

}  // namespace blindplug
