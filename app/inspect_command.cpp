#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/device_options.h"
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
  addNatNetVersionOption(command, options->natnet_version,
                         "Of a frame or of model definitions; by default whichever fits");
  addColumnsOption(command, [options](ColumnChoices choices) { options->columns = std::move(choices); });
  answerWith(command, [file, options] {
    const Json json = inspectFile(*file, *options);
    return Answer(json, outlineOf(json));
  });
}

}  // namespace blindplug
