#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/json_outline.h"
#include "app/options.h"
#include "sim/workflow/inspect/inspect.h"

namespace blindplug {

void addInspectCommand(CLI::App& app) {
  const auto file = std::make_shared<std::string>();
  const auto options = std::make_shared<InspectOptions>();
  CLI::App& command =
      *app.add_subcommand("inspect", "Say what a recording, export, log, datagram or network capture holds");
  command.add_option("file", *file, "It is recognised by its content")->type_name("FILE")->required();
  const auto set_version = [options](const std::string& text) {
    options->natnet_version = parseNatNetVersion(text);
    if (!options->natnet_version)
      throw CLI::ValidationError("--natnet-version", text + " is not a version from 2.5 on, such as 3.0");
  };
  command
      .add_option_function<std::string>("--natnet-version", set_version,
                                        "Of a frame or of model definitions; by default whichever fits")
      ->type_name("V");
  addColumnsOption(command, [options](ColumnChoices choices) { options->columns = std::move(choices); });
  answerWith(command, [file, options] {
    const Json json = inspectFile(*file, *options);
    return Answer(json, outlineOf(json));
  });
}

}  // namespace blindplug
