#include "core/study/results.h"

#include "core/study/analysis.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

// As version 0.1 wrote them, with fewer columns.
constexpr std::string_view kOldResults =
    "policy,scene,start,seed,episode,start_x,start_y,start_z,found,distance_to_find_m,connected,distance_to_"
    "connect_m,"
    "duration_s,peak_force_n,final_entropy,truth_in_belief\n"
    "\"a \"\"b\"\", "
    "c\",socket-a,random,7,1,0.4000,-0.1000,0.0500,1,1.2500,1,0.0800,20.50,6.10,-12.800,1.0000\n"
    "\"a \"\"b\"\", "
    "c\",socket-a,random,7,2,0.3000,0.2000,0.1000,0,6.0000,0,2.0000,70.00,8.00,-4.100,0.9900\n";

}  // namespace

TEST_CASE("stored results open whole, also after a spreadsheet", "[results]") {
  const ResultRows rows = parseResults(kOldResults, "old.csv");
  REQUIRE(rows.size() == 2);
  CHECK(rows[0].policy == "a \"b\", c");
  CHECK(rows[0].outcome.distanceToConnect() == 0.08);
  CHECK(rows[1].outcome.distanceToFind() == 6);
  CHECK(toCsv(parseResults(toCsv(rows), "new.csv")) == toCsv(rows));

  const std::string german =
      "\xEF\xBB\xBFMy "
      "results\r\n\r\nPolicy;Scene;Start;Seed;Episode;start_x;start_y;start_z;found;distance_to_find_m;"
      "connected;"
      "distance_to_connect_m;duration_s;peak_force_n;final_entropy;truth_in_belief\r\n"
      "\"a \"\"b\"\", c\";socket-a;Random;7;1;0,4;-0,1;0,05;1;1,25;1;0,08;20,5;6,1;-12,8;1\r\n;;;\r\n";
  CHECK(toCsv(parseResults(german, "de.csv")) == toCsv(std::span(rows).first(1)));
  CHECK_THROWS_WITH(parseResults("t,x\n1,2\n", "other.csv"), ContainsSubstring("holds no results"));
  CHECK_THROWS_WITH(parseResults(kOldResults.substr(0, kOldResults.size() - 20), "cut.csv"),
                    ContainsSubstring("line 3"));
}

TEST_CASE("the open-eyed limit counts each trial once, and older results have none", "[results]") {
  ResultRows rows = parseResults(kOldResults, "old.csv");
  CHECK(straightLinesOf(rows).empty());
  rows[0].straight_line = 0.25;
  rows[1].straight_line = 0.75;
  rows.push_back(rows[0]);
  rows.back().policy = "another";
  const std::vector<GroupSummary> lines = straightLinesOf(parseResults(toCsv(rows), "new.csv"));
  REQUIRE(lines.size() == 1);
  CHECK(lines[0].mean.value == 0.5);
}

TEST_CASE("merging counts a repeated row once, and refuses a missing or a conflicting one", "[results]") {
  const ResultRows rows = parseResults(kOldResults, "old.csv");
  CHECK(toCsv(mergeResults({rows[1], rows[0], rows[1]})) == toCsv(rows));
  CHECK_THROWS_WITH(mergeResults({rows[1]}), ContainsSubstring("Episode 1") && ContainsSubstring("missing"));
  ResultRow other = rows[0];
  other.outcome.search_path = 2;
  CHECK_THROWS_WITH(mergeResults({rows[0], other}), ContainsSubstring("different results"));
}

}  // namespace blindplug
