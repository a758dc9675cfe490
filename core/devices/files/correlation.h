#pragma once

#include <Eigen/Core>
#include <vector>

namespace blindplug {

/// A vector every sample period; zero where it is unknown.
using Signal = Eigen::Matrix3Xd;

/// How well two signals agree at each lag, when one may be turned, mirrored and scaled against the other:
///
///   r(k) = max over orthogonal Q of  Σᵢ a(i + k)ᵀ Q b(i) / √(Σ |a(i + k)|² Σ |b(i)|²),  in [0, 1].
///
/// The numerator is the sum of the singular values of Σᵢ a(i + k) b(i)ᵀ, whose entries come from FFTs.
/// Element j is for the lag k = j − (length of b − 1). The sums run over the samples that overlap.
std::vector<double> agreementByLag(const Signal& a, const Signal& b);

}  // namespace blindplug
