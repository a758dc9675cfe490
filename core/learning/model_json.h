#pragma once

#include "core/base/json_reader.h"
#include "core/learning/gmm.h"
#include "core/learning/value_function.h"

// Models as parts of a JSON document. Numbers come back exactly. The readers throw an Error that names the
// file, the place in it and the cause.

namespace blindplug {

/// {"components": [{"weight": w, "mean": [...], "covariance": [[...], ...]}, ...]}
Json toJson(const Gmm& gmm);
Gmm readGmm(const JsonReader& json, Eigen::Index dimensions);

/// {"kernel_widths": [...], "neighbours": k, "points": [[...], ...], "values": [...]}
Json toJson(const ValueFunction& function);
ValueFunction readValueFunction(const JsonReader& json, Eigen::Index dimensions);

}  // namespace blindplug
