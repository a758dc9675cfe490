#include "core/base/table.h"

#include "core/base/random.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

NumberTable readText(std::string_view text, const TableOptions& options = {}) {
  constexpr std::array<std::string_view, 2> kColumns{"time", "force_x"};
  const ScratchFolder folder;
  return readNumberTable(folder.write("log.csv", text), kColumns, options);
}

TEST_CASE("a table reads the same however it was saved", "[table]") {
  const std::string text = GENERATE(as<std::string>(),                                          //
                                    "time,force_x\n0.5,-2\n1,1500.25\n",                        //
                                    "time,force_x\r\n0.5,-2\r\n1,1500.25",                      //
                                    "time,force_x\r0.5,-2\r1,1500.25\r",                        //
                                    "\xEF\xBB\xBFtime,force_x\n0.5,-2\n1,1500.25\n",            //
                                    "time;force_x\n0,5;-2\n1;1500,25\n",                        //
                                    "time\tforce_x\n5e-1\t−2\n+1\t1.50025E3\n",                 //
                                    "\"time\",\"force_x\"\n\"0,5\",\"-2\"\n1, \"1500,25\" \n",  //
                                    " Force X , TIME \n-2 , 0.5\n1500.25 , 1\n",                //
                                    "Trial 3, left\n\ntime,force_x\n\n0.5,-2\n,\n1,1500.25\n",  //
                                    "time,force_x,\n0.5,-2,,\n1,1500.25\n",                     //
                                    "note,time,force_x\n\"a, \"\"b\"\"\nc\",0.5,-2\n5\" pin,1,1500.25\n");
  CAPTURE(text);
  const NumberTable table = readText(text);
  REQUIRE(table.values.cols() == 2);
  CHECK(table.values == Eigen::Matrix2d{{0.5, 1}, {-2, 1500.25}});
}

TEST_CASE("each row of a table knows its line in the file", "[table]") {
  CHECK(readText("Title\r\ntime,force_x,note\r\n\r\n1,2,\"two\r\nlines\"\r\n3,4\r\n").lines ==
        std::vector{4, 6});
}

TEST_CASE("doubles in their shortest form come back exactly", "[table]") {
  Random random(1, Stream::Trial);
  Eigen::MatrixXd numbers(2, 1000);
  for (double& number : numbers.reshaped())
    number = random.normal() * std::pow(10, random.uniform(-300, 300));
  numbers(0, 0) = std::numeric_limits<double>::denorm_min();
  std::string text = "time,force_x\n";
  for (const auto& row : numbers.colwise()) text += fmt::format("{},{}\n", row(0), row(1));
  CHECK(readText(text).values == numbers);
}

TEST_CASE("a recording cut mid-write keeps every whole row", "[table]") {
  const std::string header = "time,force_x\n";
  const std::string rows = "1,0.25\n2,-0.125\n";
  for (std::size_t size = 0; size <= rows.size(); ++size) {
    const std::string kept = rows.substr(0, size);
    CHECK(readText(header + kept, {.drop_unfinished_line = true}).values.cols() ==
          std::ranges::count(kept, '\n'));
  }
}

TEST_CASE("a bad or ambiguous table is refused with the place and the cause", "[table]") {
  using Case = std::pair<std::string, std::string>;
  const auto refused = GENERATE(
      Case{"", "has no header row"}, Case{"1,2\n3,4\n", "has no header row"},
      Case{"Title\ntime;force_y\n", "line 2: the header lacks force_x"},
      Case{"time,force_x,Time\n", "line 1: the header names column time twice"},
      Case{"time,force_x\n1,2\n3,nan\n", "line 3, column force_x: \"nan\" is not a finite number"},
      Case{"time,force_x\n1e999,2\n", "line 2, column time: \"1e999\" is not a finite number"},
      Case{"time,force_x\n1,2 N\n", "line 2, column force_x: \"2 N\" is not a finite number"},
      Case{"time,force_x\n1\n", "line 2, column force_x: an empty cell"},
      Case{"time,force_x\n0,5,2,5\n", "line 2: has 4 cells but the header has 2"},
      Case{"time,force_x,note\n1,2\n3,4,\"cut\n5,6\n", "line 3: a quote is opened but not closed"},
      Case{"time,force_x,note\n3,4,\"cut\n5,6,\"next\"\n", "line 2: a quote is opened but not closed"},
      Case{"time;force_x\n1;1,234\n",
           "line 2, column force_x: the comma in \"1,234\" could mark decimals or thousands"},
      Case{"time;force_x\n0,5;1\n1;1.234\n", "a number on line 3 has a point"},
      Case{std::string("\xFF\xFEt\0i\0", 6), "is not UTF-8 text"});
  CAPTURE(refused.first);
  CHECK_THROWS_WITH(readText(refused.first),
                    ContainsSubstring("log.csv: ") && ContainsSubstring(refused.second));
}

TEST_CASE("one clear decimal comma settles the doubtful ones", "[table]") {
  CHECK(readText("time;force_x\n1,234;-0,028\n").values == Eigen::Vector2d(1.234, -0.028));
}

TEST_CASE("a table over the size limit is refused", "[table]") {
  CHECK_THROWS_WITH(readText(std::string(kMegabyte + 1, '\n'), {.max_bytes = kMegabyte}),
                    ContainsSubstring("larger than 1 MB"));
}

TEST_CASE("a user's text stays one cell and is never a formula", "[table]") {
  CHECK(csvText("qem-2") == "qem-2");
  CHECK(csvText("a,\"b\"\n") == "\"a,\"\"b\"\"\n\"");
  CHECK(csvText("a;=1") == "\"a;=1\"");
  for (const std::string formula : {"=1+1", "+1", "-1", "@sum", " \t=1"}) {
    CHECK(csvText(formula) == "\"'" + formula + "\"");
  }
}

}  // namespace
}  // namespace blindplug
