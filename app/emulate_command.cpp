#include <unistd.h>

#include <QCoreApplication>
#include <QSocketNotifier>
#include <QTimer>
#include <csignal>
#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/device_options.h"
#include "app/options.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/scene/scene_json.h"
#include "sim/emulator/orders.h"

namespace blindplug {
namespace {

struct EmulateOptions {
  EmulateOptions() {
    constexpr Port kOpenHttpPort = 8080;  // only root may serve on 80
    settings.ports = {NatNetSettings().command_port, NatNetSettings().data_port, NetFtSettings().rdt_port,
                      kOpenHttpPort, NetFtSettings().tcp_port};
  }

  std::string scene;
  EmulatorSettings settings;
  std::optional<NatNetVersion> version;
  Act act = Act::Trials;
  std::optional<std::string> calibration_file;
  bool until_input_ends = false;
  bool json = false;
};

/// Calls `take` with each line of standard input as it comes, and then `end`.
class InputLines {
 public:
  InputLines(std::function<void(const std::string&)> take, std::function<void()> end)
      : take_(std::move(take)), end_(std::move(end)) {
    std::signal(SIGTTIN, SIG_IGN);  // in a shell's background the input then ends, and the program goes on
    QObject::connect(&notifier_, &QSocketNotifier::activated, [this] { read(); });
  }

 private:
  void read() {
    constexpr std::size_t kLongestLine = 4096;
    char byte = 0;
    if (::read(STDIN_FILENO, &byte, 1) != 1) {
      notifier_.setEnabled(false);
      return end_();
    }
    if (byte == '\n') return take_(std::exchange(line_, {}));
    if (line_.size() < kLongestLine) line_ += byte;
  }

  std::function<void(const std::string&)> take_;
  std::function<void()> end_;
  QSocketNotifier notifier_{STDIN_FILENO, QSocketNotifier::Read};
  std::string line_;
};

void say(const EmulateOptions& options, const Json& json, const std::string& text) {
  fmt::print("{}", options.json ? jsonText(json, /*indented=*/false) : text);
  std::fflush(stdout);
}

void announce(const EmulateOptions& options, const EmulatorPorts& ports) {
  const std::string& body = options.settings.motive.body;
  say(options,
      {{"natnet_port", ports.command},
       {"data_port", ports.data},
       {"netft_port", ports.rdt},
       {"http_port", ports.http},
       {"tcp_port", ports.tcp},
       {"body", body}},
      fmt::format("Emulating Motive and a Net F/T box. Connect with\n"
                  "  --natnet 127.0.0.1:{} --body {} --netft 127.0.0.1:{} --http-port {}\n"
                  "Type what the hand should do ({}), or Ctrl+C to end.\n",
                  ports.command, body, ports.rdt, ports.http, listOfNames<Act>()));
}

void runEmulate(EmulateOptions options) {
  int argc = 0;
  const QCoreApplication application(argc, nullptr);
  EmulatorSettings& settings = options.settings;
  settings.motive.version = options.version.value_or(settings.motive.version);
  EmulatedHolder holder(loadScene(options.scene), settings.seed);
  if (options.act != Act::Start) holder.perform(options.act);
  Emulator emulator(settings, {[&](double time) { return holder.bodyAt(time); },
                               [&](double time) { return holder.wrenchAt(time); }});
  if (options.calibration_file) {
    const std::string& path = *options.calibration_file;
    if (std::filesystem::exists(path) && !loadCalibration(path).emulated)
      throw Error("{}: is a real holder's calibration, so it is not replaced.", path);
    replaceFile(path, jsonText(toJson(holder.hidden())));
  }
  announce(options, emulator.ports());

  std::optional<Act> reported;
  QTimer watch;
  watch.callOnTimeout([&] {
    const std::optional<Act> act = holder.doing();
    if (std::exchange(reported, act) != act && act)
      say(options, {{"doing", nameOf(*act)}}, fmt::format("Doing: {}\n", nameOf(*act)));
  });
  watch.start(std::chrono::milliseconds(20));
  const InputLines input(
      [&](const std::string& line) {
        try {
          obey(line, emulator, holder);
          if (!holder.doing()) reported.reset();
        } catch (const Error& error) {
          fmt::print(stderr, "{}\n", error.what());
        }
      },
      [&] {
        if (options.until_input_ends) QCoreApplication::quit();
      });
  QCoreApplication::exec();
}

void addPorts(CLI::App& command, EmulatorPorts& ports) {
  for (const auto& [name, port, help] : {std::tuple{"--natnet-port", &ports.command, "Motive's command port"},
                                         {"--data-port", &ports.data, "Motive's data port"},
                                         {"--netft-port", &ports.rdt, "The box's RDT port"},
                                         {"--http-port", &ports.http, "The box's page"},
                                         {"--tcp-port", &ports.tcp, "The box's command port"}}) {
    command.add_option(name, *port, fmt::format("{}; 0 is any free one", help))
        ->transform(wholeNumber(0, std::numeric_limits<Port>::max()));
  }
}

void addDeviceSettings(CLI::App& command, EmulateOptions& options) {
  MotiveEmulation& motive = options.settings.motive;
  Faults& faults = options.settings.faults;
  addNatNetVersionOption(command, options.version, "Up to 4.5; by default " + motive.version.text());
  command.add_flag("--multicast", motive.multicast, "On the loopback interface, instead of unicast");
  addChoice(command, "--up", motive.up, "Motive's up axis");
  command.add_option("--body", motive.body, "The rigid body's name");
  command.add_option("--frame-rate", motive.rate, "Motive's, in Hz")->transform(number(1, 2000));
  command.add_option("--sample-rate", options.settings.sensor.rate, "The box's, in Hz")
      ->transform(wholeNumber(1, 7000));
  command.add_option("--drop", faults.drop, "The fraction of datagrams to lose")->transform(number(0, 1));
  command.add_option("--delay", faults.delay, "Seconds to hold each back")->transform(number(0, 10));
  command.add_option("--reorder", faults.reorder, "The fraction to send out of order")
      ->transform(number(0, 1));
}

}  // namespace

void addEmulateCommand(CLI::App& app) {
  const auto options = std::make_shared<EmulateOptions>();
  CLI::App& command = *app.add_subcommand(
      "emulate", "Serve the simulated holder as Motive and a Net F/T box would, on loopback");
  addSceneOption(command, options->scene);
  command.add_option("--seed", options->settings.seed, "Decides the hidden frames, weight, bias and clocks")
      ->transform(wholeNumber(0, std::numeric_limits<Seed>::max()));
  addChoice(command, "--act", options->act, "What the scripted hand does first");
  command
      .add_option("--write-calibration", options->calibration_file,
                  "Gets the hidden values, as a perfect calibration")
      ->type_name("FILE");
  addPorts(command, options->settings.ports);
  addDeviceSettings(command, *options);
  command.add_flag("--until-input-ends", options->until_input_ends, "End when standard input closes");
  command.add_flag("--json", options->json, "Print a JSON line with the ports, and one for each act");
  command.callback([options] { runEmulate(*options); });
}

}  // namespace blindplug
