#include "core/devices/files/correlation.h"

#include <Eigen/Eigenvalues>
#include <bit>
#include <unsupported/Eigen/FFT>

namespace blindplug {
namespace {

using Spectrum = std::vector<std::complex<double>>;

std::array<Spectrum, 3> spectraOf(const Signal& signal, std::size_t padded_length, Eigen::FFT<double>& fft) {
  std::array<Spectrum, 3> spectra;
  std::vector<double> padded(padded_length);
  for (int axis = 0; axis < 3; ++axis) {
    std::copy(signal.row(axis).begin(), signal.row(axis).end(), padded.begin());
    fft.fwd(spectra.at(axis), padded);
  }
  return spectra;
}

/// Element i is the sum of squares of the first i samples.
std::vector<double> energyUpTo(const Signal& signal) {
  std::vector<double> sums{0};
  for (const auto& sample : signal.colwise()) sums.push_back(sums.back() + sample.squaredNorm());
  return sums;
}

}  // namespace

std::vector<double> agreementByLag(const Signal& a, const Signal& b) {
  const Eigen::Index lags = a.cols() + b.cols() - 1;
  const std::size_t length = std::bit_ceil(static_cast<std::size_t>(lags + 3));
  Eigen::FFT<double> fft;
  fft.SetFlag(Eigen::FFT<double>::HalfSpectrum);
  const std::array<Spectrum, 3> of_a = spectraOf(a, length, fft);
  const std::array<Spectrum, 3> of_b = spectraOf(b.rowwise().reverse(), length, fft);
  Eigen::Matrix<double, 9, Eigen::Dynamic> products(9, lags);
  Spectrum product(of_a[0].size());
  std::vector<double> sums;
  for (int entry = 0; entry < 9; ++entry) {
    std::ranges::transform(of_a.at(entry % 3), of_b.at(entry / 3), product.begin(), std::multiplies());
    fft.inv(sums, product);
    products.row(entry) = Eigen::RowVectorXd::Map(sums.data(), lags);
  }

  const std::vector<double> energy_a = energyUpTo(a);
  const std::vector<double> energy_b = energyUpTo(b);
  const double rounding = 1e-9 * energy_a.back() * energy_b.back();
  std::vector<double> agreement(lags);
  Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver;
  for (Eigen::Index j = 0; j < lags; ++j) {
    const Eigen::Index lag = j - (b.cols() - 1);
    const Eigen::Index first = std::max<Eigen::Index>(lag, 0);
    const Eigen::Index end = std::min(a.cols(), b.cols() + lag);
    const double energy = (energy_a[end] - energy_a[first]) * (energy_b[end - lag] - energy_b[first - lag]);
    if (energy <= rounding) continue;
    const auto sum = Eigen::Matrix3d::Map(products.col(j).data());
    solver.computeDirect(sum.transpose() * sum / energy, Eigen::EigenvaluesOnly);
    agreement[j] = solver.eigenvalues().cwiseMax(0).cwiseSqrt().sum();
  }
  return agreement;
}

}  // namespace blindplug
