#include "core/learning/model_json.h"

#include <nlohmann/json.hpp>

#include "core/base/error.h"

namespace blindplug {
namespace {

// Far beyond any real model, and near enough to 1 that evaluating one cannot overflow.
constexpr double kLargestModelNumber = 1e30;

Json columnsToJson(const Eigen::MatrixXd& matrix) {
  Json columns = Json::array();
  for (const auto& column : matrix.colwise()) columns.push_back(toJson(column));
  return columns;
}

Eigen::VectorXd readModelNumbers(const JsonReader& json, Eigen::Index count) {
  Eigen::VectorXd numbers = json.numbers(count);
  if (numbers.lpNorm<Eigen::Infinity>() > kLargestModelNumber) {
    json.fail(fmt::format("has a number beyond ±{}.", kLargestModelNumber));
  }
  return numbers;
}

Eigen::MatrixXd readColumns(const JsonReader& json, Eigen::Index rows) {
  const std::vector<JsonReader> items = json.items();
  Eigen::MatrixXd matrix(rows, std::ssize(items));
  for (Eigen::Index j = 0; j < matrix.cols(); ++j) matrix.col(j) = readModelNumbers(items[j], rows);
  return matrix;
}

Eigen::MatrixXd readCovariance(const JsonReader& json, Eigen::Index dimensions) {
  Eigen::MatrixXd covariance = readColumns(json, dimensions);
  if (covariance.cols() != dimensions) {
    json.fail(fmt::format("has {} rows but must have {}.", covariance.cols(), dimensions));
  }
  if (!covariance.isApprox(covariance.transpose(), 1e-9)) json.fail("is not symmetric.");
  if (!isPositiveDefinite(covariance) || covariance.diagonal().minCoeff() < 1 / kLargestModelNumber) {
    json.fail("is not positive definite, so it describes no Gaussian. Train the model again.");
  }
  return covariance;
}

}  // namespace

Json toJson(const Gmm& gmm) {
  Json components = Json::array();
  for (const auto& [weight, mean, covariance] : gmm.components) {
    components.push_back(
        {{"weight", weight}, {"mean", toJson(mean)}, {"covariance", columnsToJson(covariance)}});
  }
  return {{"components", std::move(components)}};
}

Gmm readGmm(const JsonReader& json, Eigen::Index dimensions) {
  json.allowOnly({"components"});
  Gmm gmm;
  double total = 0;
  for (const JsonReader& item : json["components"].items()) {
    item.allowOnly({"weight", "mean", "covariance"});
    const double weight = item["weight"].number();
    if (weight <= 0) item["weight"].fail(fmt::format("is {} but must be above 0.", weight));
    total += weight;
    gmm.components.push_back(
        {weight, readModelNumbers(item["mean"], dimensions), readCovariance(item["covariance"], dimensions)});
  }
  constexpr double kRounding = 1e-3;  // of weights that another tool printed with few digits
  if (std::abs(total - 1) > kRounding) {
    json["components"].fail(fmt::format("has weights that sum to {:.6g} but must sum to 1.", total));
  }
  return gmm;
}

Json toJson(const ValueFunction& function) {
  return {{"kernel_widths", toJson(function.kernel().widths)},
          {"neighbours", function.kernel().neighbours},
          {"points", columnsToJson(function.points())},
          {"values", toJson(function.values())}};
}

ValueFunction readValueFunction(const JsonReader& json, Eigen::Index dimensions) {
  json.allowOnly({"kernel_widths", "neighbours", "points", "values"});
  Kernel kernel{readModelNumbers(json["kernel_widths"], dimensions),
                json["neighbours"].integer(1, Kernel::kMaxNeighbours)};
  if (kernel.widths.minCoeff() < 1 / kLargestModelNumber) json["kernel_widths"].fail("must all be above 0.");
  Eigen::MatrixXd points = readColumns(json["points"], dimensions);
  if (points.cols() == 0) json["points"].fail("is empty but must have at least one point.");
  Eigen::VectorXd values = readModelNumbers(json["values"], points.cols());
  return {std::move(points), std::move(values), std::move(kernel)};
}

}  // namespace blindplug
