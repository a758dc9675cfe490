#pragma once

#include <QProcess>
#include <nlohmann/json.hpp>

#include "core/base/json_reader.h"
#include "tests/support/test.h"

namespace blindplug {

/// Runs the program in a scratch folder.
struct Shell {
  struct Result {
    int status;
    std::string out;
    std::string err;
  };

  ScratchFolder folder;

  Result run(const QString& arguments) const {
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(folder.path()));
    process.start(BLINDPLUG_PROGRAM, QProcess::splitCommand(arguments));
    REQUIRE(process.waitForFinished(-1));
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
  }

  Json json(const QString& arguments) const {
    const Result result = run(arguments + " --json");
    CAPTURE(result.err);
    REQUIRE(result.status == 0);
    return Json::parse(result.out);
  }
};

}  // namespace blindplug
