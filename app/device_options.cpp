#include "app/device_options.h"

#include "app/options.h"
#include "core/base/error.h"
#include "core/devices/address.h"

namespace blindplug {
namespace {

void addPort(CLI::App& command, const std::string& name, Port& port, const std::string& help) {
  command.add_option(name, port, help)->transform(wholeNumber(1, std::numeric_limits<Port>::max()));
}

void addAddress(CLI::App& command, const std::string& name, std::string& host, Port& port,
                const std::string& help) {
  const auto take = [name, &host, &port](const std::string& text) {
    try {
      readAddress(text, host, port);
    } catch (const Error& error) {
      throw CLI::ValidationError(name, error.what());
    }
  };
  command.add_option_function<std::string>(name, take, help)
      ->type_name("HOST[:PORT]")
      ->default_str(fmt::format("{}:{}", host, port));
}

void addMotiveOptions(CLI::App& command, NatNetSettings& motive) {
  addAddress(command, "--natnet", motive.host, motive.command_port, "Motive's computer and command port");
  command.add_option("--body", motive.body, "The holder's rigid body")->type_name("NAME_OR_ID");
  addChoiceOf<UpAxis>(command, "--up", motive.up, "Motive's up axis, if it does not say");
  addNatNetVersionOption(command, motive.version, "If Motive does not say");
  command.add_option("--interface", motive.interface, "For multicast, if not the one that faces Motive");
  addPort(command, "--data-port", motive.data_port, "For multicast, if Motive does not say");
  command.add_option("--multicast-group", motive.group, "Likewise")->check(CLI::ValidIPV4);
}

void addSensorOptions(CLI::App& command, NetFtSettings& sensor) {
  addAddress(command, "--netft", sensor.host, sensor.rdt_port, "The Net F/T box and its RDT port");
  addPort(command, "--http-port", sensor.http_port, "The box's, for its scale and units");
  addPort(command, "--tcp-port", sensor.tcp_port, "Likewise, if HTTP fails");
  command
      .add_option_function<std::pair<double, double>>(
          "--counts",
          [&sensor](const auto& counts) {
            sensor.typed_scale = {counts.first, counts.second};
          },
          "Counts per N and per N m, if both fail")
      ->transform(number(1e-3, 1e12));
}

}  // namespace

void addHolderOptions(CLI::App& command, HolderOptions& options) {
  addMotiveOptions(command, options.rig.motive);
  addSensorOptions(command, options.rig.sensor);
  command.add_option("--wait", options.patience, "Seconds to wait for both devices")
      ->transform(number(0.1, 3600));
}

void addNatNetVersionOption(CLI::App& command, std::optional<NatNetVersion>& version,
                            const std::string& help) {
  const auto take = [&version](const std::string& text) {
    version = parseNatNetVersion(text);
    if (!version)
      throw CLI::ValidationError("--natnet-version", text + " is not a version from 2.5 on, such as 3.0");
  };
  command.add_option_function<std::string>("--natnet-version", take, help)->type_name("V");
}

}  // namespace blindplug
