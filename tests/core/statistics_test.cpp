#include "core/statistics/summary.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

TEST_CASE("a box plot has the textbook's quartiles, whiskers and outliers", "[statistics]") {
  const BoxPlot box = boxPlotOf({7, 1, 30, 3, 4, 2, 6, 5});
  CHECK(box.lower_quartile == 2.75);
  CHECK(box.median == 4.5);
  CHECK(box.upper_quartile == 6.25);
  CHECK(box.low_whisker == 1);
  CHECK(box.high_whisker == 7);
  CHECK(box.mean == 7.25);
  CHECK(box.outliers == std::vector<double>{30});
}

TEST_CASE("failures stay in the statistics at the full distance", "[statistics]") {
  const Summary summary = summarize(
      {{.found = true, .connected = true, .search_path = 1, .connection_path = 0.2, .final_entropy = -12},
       {.found = true, .search_path = 2, .connection_path = 0.1, .final_entropy = -3},
       {.search_path = 0.3}});
  CHECK_THAT(summary.found, WithinAbs(2.0 / 3, 1e-12));
  CHECK_THAT(summary.connected, WithinAbs(1.0 / 3, 1e-12));
  CHECK(summary.distance_to_find.mean == 3);
  CHECK(summary.distance_to_connect.median == 2);
  CHECK(summary.entropy_on_connecting == -12);
}

}  // namespace
}  // namespace blindplug
