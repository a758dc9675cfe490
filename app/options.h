#pragma once

#include <CLI/CLI.hpp>

#include "core/base/json_reader.h"
#include "core/base/random.h"
#include "core/devices/files/columns.h"

namespace blindplug {

struct Selection;

/// What a command has to say: `json` under --json, otherwise `text`.
struct Answer {
  Answer(const Json& json, std::string text);

  std::string json;
  std::string text;
};

/// Gives `command` the option --json, and has it print what `run` answers.
void answerWith(CLI::App& command, std::function<Answer()> run);
/// The same, with --threads.
void answerInParallelWith(CLI::App& command, std::function<Answer()> run);
/// The same, with --threads and --seed.
void answerWith(CLI::App& command, Seed& seed, std::function<Answer()> run);

void addWorkspaceOption(CLI::App& command, std::string& folder);
void addSceneOption(CLI::App& command, std::string& scene);
/// --scene, --teacher and --open-eyes, which choose demonstrations.
void addSelectionOptions(CLI::App& command, Selection& selection);
/// --columns, which calls `take` each time that it is given.
void addColumnsOption(CLI::App& command, std::function<void(ColumnChoices)> take);

/// A whole number from `low` to `high`, always decimal.
CLI::Validator wholeNumber(std::uint64_t low, std::uint64_t high);
/// A number from `low` to `high`, with a decimal point or comma.
CLI::Validator number(double low, double high);

/// For a choice that need not be made.
template <typename Enum, typename Target = std::optional<Enum>>
CLI::Option* addChoiceOf(CLI::App& command, const std::string& name, Target& value, const std::string& help) {
  const auto choose = [name, &value](const std::string& text) {
    const std::optional<Enum> chosen = fromName<Enum>(text);
    if (!chosen) throw CLI::ValidationError(name, text + " is not one of " + listOfNames<Enum>());
    value = *chosen;
  };
  return command.add_option_function<std::string>(name, choose, help + ": " + listOfNames<Enum>())
      ->type_name("NAME");
}

template <typename Enum>
CLI::Option* addChoice(CLI::App& command, const std::string& name, Enum& value, const std::string& help) {
  return addChoiceOf<Enum>(command, name, value, help)->default_str(std::string(nameOf(value)));
}

/// The help of a --policy option: `purpose`, then a line for each built-in policy.
std::string policyHelp(std::string_view purpose);

}  // namespace blindplug
