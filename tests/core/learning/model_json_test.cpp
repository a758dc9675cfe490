#include "core/learning/model_json.h"

#include <nlohmann/json.hpp>

#include "tests/core/learning/mixtures.h"

namespace blindplug {
namespace {

Json throughText(const Json& json) {
  return parseJson(jsonText(json), "policy.json");
}

TEST_CASE("a mixture and a value function come back exactly from JSON", "[learning]") {
  Random random(1, Stream::Trial);
  const Gmm gmm = randomGmm(3, 7, 1, random);
  CHECK(difference(readGmm({throughText(toJson(gmm)), "policy.json"}, 7), gmm) == 0);

  const ValueFunction function(normalMatrix(2, 50, random), normalMatrix(50, 1, random),
                               {Eigen::Vector2d(0.3, 0.7), 5});
  const ValueFunction read = readValueFunction({throughText(toJson(function)), "policy.json"}, 2);
  CHECK(read.points() == function.points());
  CHECK(read(Eigen::Vector2d(0.1, 0.2)) == function(Eigen::Vector2d(0.1, 0.2)));
}

TEST_CASE("a damaged mixture is refused with the file, the place and the cause", "[learning]") {
  const auto read = [](const std::string& pointer, const std::string& value) {
    Json json = toJson(Gmm{{{1, Eigen::Vector2d::Zero(), Eigen::Matrix2d::Identity()}}});
    json[Json::json_pointer("/components" + pointer)] = Json::parse(value);
    return readGmm({json, "policy.json"}, 2);
  };
  CHECK_THROWS_WITH(read("/0/covariance", "[[1, 2], [2, 1]]"),
                    ContainsSubstring("policy.json: components[0].covariance is not positive definite"));
  CHECK_THROWS_WITH(read("/0/covariance", "[[1, 0.5], [0, 1]]"), ContainsSubstring("not symmetric"));
  CHECK_THROWS_WITH(read("/0/covariance", "[[1, 0]]"), ContainsSubstring("has 1 rows but must have 2"));
  CHECK_THROWS_WITH(read("/0/mean", "[0, 0, 0]"), ContainsSubstring("a list of 2 numbers"));
  CHECK_THROWS_WITH(read("/0/mean", "[0, 1e300]"), ContainsSubstring("mean has a number beyond"));
  CHECK_THROWS_WITH(read("/0/weight", "0"), ContainsSubstring("weight is 0"));
  CHECK_THROWS_WITH(read("/0/weight", "0.5"), ContainsSubstring("sum to 0.5"));
  CHECK_THROWS_WITH(read("", "[]"), ContainsSubstring("sum to 0"));
}

TEST_CASE("a damaged value function is refused with the file, the place and the cause", "[learning]") {
  const auto read = [](const std::string& key, const std::string& value) {
    Json json =
        Json::parse(R"({"kernel_widths": [1], "neighbours": 2, "points": [[0], [1]], "values": [3, 4]})");
    json[key] = Json::parse(value);
    return readValueFunction({json, "policy.json"}, 1);
  };
  CHECK_THROWS_WITH(read("kernel_widths", "[0]"),
                    ContainsSubstring("policy.json: kernel_widths must all be above 0"));
  CHECK_THROWS_WITH(read("points", "[]"), ContainsSubstring("points is empty"));
  CHECK_THROWS_WITH(read("values", "[3]"), ContainsSubstring("a list of 2 numbers"));
}

}  // namespace
}  // namespace blindplug
