// The program itself, as a user runs it.

#include "tests/app/shell.h"

namespace blindplug {
namespace {

TEST_CASE_METHOD(Shell, "with the defaults, learned policies find the socket and plug in", "[command]") {
  const Json teachers = json("teach -w lab")["all"];
  json("train -w lab --method gmm");
  json("train -w lab --method qem");
  const Json policies =
      json("evaluate -w lab --policy gmm --policy qem --policy greedy --out rows.csv")["policies"];
  const auto median = [](const Json& summary) {
    return summary["distance_to_find_m"]["median"].get<double>();
  };
  CAPTURE(teachers.dump(), policies.dump());

  CHECK((median(teachers) >= 1.2 && median(teachers) <= 2.2));
  CHECK(teachers["connected"] >= 0.9);
  for (const char* name : {"gmm", "qem"}) {
    CHECK(policies[name]["found"] >= 0.95);
    CHECK(policies[name]["connected"] >= 0.9);
  }
  CHECK(policies["greedy"]["found"] >= 0.9);
  CHECK(median(policies["greedy"]) <= 2);
  CHECK(median(policies["qem"]) <= 1.4);
  CHECK(median(policies["qem"]) < median(teachers));
  for (const Json& summary : policies) {
    CHECK(summary["truth_in_belief"] >= 0.95);
    CHECK(summary["median_entropy_on_connecting"] <= -10);
  }
  CHECK(std::ranges::count(readFile(folder.path() / "rows.csv", kMegabyte), '\n') == 1 + 3 * 150);
}

TEST_CASE_METHOD(Shell, "train gives the learning curve of its rounds, and so does the policy's file",
                 "[command]") {
  json("teach -w lab --teachers 3 --episodes 2");
  const QString training = "train -w lab --method qem --components 6 --fits 1 --rounds 2 --rollouts 10";
  const Json curve = json(training)["learning_curve"];
  CHECK(curve["rounds"].size() == 2);
  CHECK(curve == Json::parse(readFile(folder.path() / "lab/policies/qem.json", kMegabyte))["learning_curve"]);
  const double kept = curve["rounds"][curve["kept_round"].get<int>() - 1]["mean_to_find_m"];
  CHECK_THAT(run(training).out, ContainsSubstring(fmt::format("{:.2f} m  kept", kept)));
}

TEST_CASE_METHOD(Shell, "the synthetic teachers connect on socket B too", "[command]") {
  CHECK(json("teach -w lab --scene socket-b --episodes 2")["all"]["connected"] >= 0.9);
}

TEST_CASE_METHOD(Shell, "two-teachers says when its demonstrations are synthetic", "[command]") {
  const Json answer = json("two-teachers");
  CHECK(answer["synthetic"] == true);
  CHECK(answer["qem"]["median_length"] < answer["gmm"]["median_length"]);
  CHECK(answer["qem"]["arrived"] >= 0.75);
}

TEST_CASE_METHOD(Shell, "until found leaves the connection's columns empty", "[command]") {
  json("evaluate -w lab --policy GREEDY --start Beside --until found --episodes 010 --out rows.csv");
  const std::string rows = readFile(folder.path() / "rows.csv", kMegabyte);
  CHECK(std::ranges::count(rows, '\n') == 11);
  CHECK_THAT(rows, ContainsSubstring("found,distance_to_find_m,connected,distance_to_connect_m,") &&
                       ContainsSubstring(",,,"));
}

TEST_CASE_METHOD(Shell, "bad data exits 1 and bad usage 2, each with one line that names the cause",
                 "[command]") {
  folder.write("torn.json", "{");
  const auto [arguments, status, cause] = GENERATE(table<const char*, int, std::string>({
      {"train -w lab --method qem", 1, "has no demonstrations"},
      {"train -w lab --method qem --name ../up", 1, "cannot name a policy"},
      {"teach -w lab --scene torn.json", 1, "torn.json: is not valid"},
      {"teach -w torn.json", 1, "a workspace is a folder"},
      {"evaluate -w lab --policy qem --out rows.csv", 1, "has no policy \"qem\""},
      {"evaluate -w lab --policy greedy --out absent/rows.csv", 1, "absent/rows.csv: cannot be written"},
      {"evaluate -w lab --policy greedy --out torn.json", 1, "does not hold results"},
      {"-w lab teach", 2, "Put -w after the command"},
      {"two-teachers absent.csv", 1, "absent.csv: cannot be read"},
      {"train -w lab", 2, "--method is required"},
      {"train -w lab --method best", 2, "best is not one of gmm, qem"},
      {"train -w lab --method gmm --rounds 2", 2, "gmm only copies the demonstrations"},
      {"train -w lab --method qem --rollouts 20", 2, "add --rounds"},
      {"teach -w lab --teachers 11", 2, "11 is not a whole number from 1 to 10"},
      {"teach -w lab --seed -1", 2, "-1 is not a whole number"},
      {"tech", 2, "tech"},
  }));
  const Result result = run(arguments);
  CAPTURE(arguments);
  CHECK(result.status == status);
  CHECK_THAT(result.err, ContainsSubstring(cause));
  CHECK(std::ranges::count(result.err, '\n') == 1);
  CHECK(result.out.empty());
  CHECK_FALSE(exists(folder.path() / "lab"));
}

}  // namespace
}  // namespace blindplug
