#pragma once

#include <Eigen/Core>
#include <span>

#include "core/base/files.h"

namespace blindplug {

/// Writes an HDF5 file, from one thread at a time. Objects are named by their paths from the root, and the
/// groups on the way are created as needed. Failures throw Error.
class Hdf5File {
 public:
  enum class Element { Real, Whole };

  /// Fills `draft`, which must outlive this.
  explicit Hdf5File(const Draft& draft);
  Hdf5File(const Hdf5File&) = delete;
  Hdf5File& operator=(const Hdf5File&) = delete;
  ~Hdf5File();

  /// Each column becomes a row of the data set.
  void putRows(const std::string& path, const Eigen::Ref<const Eigen::MatrixXd>& columns);
  void putSeries(const std::string& path, const Eigen::VectorXd& values, Element element);
  /// As ASCII of one length. There must be at least one.
  void putNames(const std::string& path, std::span<const std::string> names);

  void setAttribute(const std::string& path, const char* name, std::int64_t number);
  void setAttribute(const std::string& path, const char* name, const std::string& text);

  void close();

  /// False also if it is no HDF5 file.
  static bool hasRootAttribute(const std::filesystem::path& file, const char* name);

 private:
  using Id = std::int64_t;
  class Handle;

  /// Gives back what the library returned, unless that says that it failed.
  Id check(Id result) const;
  void put(const std::string& path, std::initializer_list<std::size_t> shape, Id stored_type, Id given_type,
           const void* values);
  void attach(const std::string& path, const char* name, Id type, const void* value);

  const Draft& draft_;
  Id file_ = -1;
};

}  // namespace blindplug
