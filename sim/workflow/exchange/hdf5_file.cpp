#include "sim/workflow/exchange/hdf5_file.h"

#include <hdf5.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/base/error.h"

namespace blindplug {
namespace {

/// Keeps the library from printing errors of its own, and from tidying up at exit, where it crashes on a
/// file that it has failed to write.
void quietenHdf5() {
  H5dont_atexit();
  H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
}

}  // namespace

class Hdf5File::Handle {
 public:
  explicit Handle(Id id) : id_(id) {}
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() {
    if (id_ >= 0) H5Idec_ref(id_);
  }

  Id operator*() const { return id_; }
  Id release() { return std::exchange(id_, -1); }

 private:
  Id id_;
};

Hdf5File::Hdf5File(const Draft& draft) : draft_(draft) {
  quietenHdf5();
  file_ = check(H5Fcreate(draft.path().c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT));
}

Hdf5File::~Hdf5File() {
  if (file_ >= 0) H5Fclose(file_);
}

void Hdf5File::putRows(const std::string& path, const Eigen::Ref<const Eigen::MatrixXd>& columns) {
  put(path, {static_cast<std::size_t>(columns.cols()), static_cast<std::size_t>(columns.rows())},
      H5T_IEEE_F64LE, H5T_NATIVE_DOUBLE, columns.data());
}

void Hdf5File::putSeries(const std::string& path, const Eigen::VectorXd& values, Element element) {
  put(path, {static_cast<std::size_t>(values.size())},
      element == Element::Whole ? H5T_STD_I64LE : H5T_IEEE_F64LE, H5T_NATIVE_DOUBLE, values.data());
}

void Hdf5File::putNames(const std::string& path, std::span<const std::string> names) {
  const std::size_t width = std::ranges::max_element(names, {}, &std::string::size)->size();
  std::string padded;
  for (const std::string& name : names) padded.append(name).append(width - name.size(), '\0');
  const Handle type(check(H5Tcopy(H5T_C_S1)));
  check(H5Tset_size(*type, width));
  check(H5Tset_strpad(*type, H5T_STR_NULLPAD));
  put(path, {names.size()}, *type, *type, padded.data());
}

void Hdf5File::setAttribute(const std::string& path, const char* name, std::int64_t number) {
  attach(path, name, H5T_NATIVE_INT64, &number);
}

void Hdf5File::setAttribute(const std::string& path, const char* name, const std::string& text) {
  const Handle type(check(H5Tcopy(H5T_C_S1)));
  check(H5Tset_size(*type, H5T_VARIABLE));
  check(H5Tset_cset(*type, H5T_CSET_UTF8));
  const char* characters = text.c_str();
  attach(path, name, *type, &characters);
}

void Hdf5File::close() {
  check(H5Fclose(std::exchange(file_, -1)));
}

bool Hdf5File::hasRootAttribute(const std::filesystem::path& file, const char* name) {
  quietenHdf5();
  const Handle opened(H5Fopen(file.c_str(), H5F_ACC_RDONLY, H5P_DEFAULT));
  return *opened >= 0 && H5Aexists(*opened, name) > 0;
}

Hdf5File::Id Hdf5File::check(Id result) const {
  if (result < 0)
    throw Error("{}: cannot be written: {}.", draft_.target().string(),
                std::generic_category().message(errno));
  return result;
}

void Hdf5File::put(const std::string& path, std::initializer_list<std::size_t> shape, Id stored_type,
                   Id given_type, const void* values) {
  quietenHdf5();  // the setting is the thread's own
  const std::vector<hsize_t> sizes(shape.begin(), shape.end());
  const Handle space(check(H5Screate_simple(static_cast<int>(sizes.size()), sizes.data(), nullptr)));
  const Handle linking(check(H5Pcreate(H5P_LINK_CREATE)));
  check(H5Pset_create_intermediate_group(*linking, 1));
  Handle set(check(H5Dcreate2(file_, path.c_str(), stored_type, *space, *linking, H5P_DEFAULT, H5P_DEFAULT)));
  check(H5Dwrite(*set, given_type, H5S_ALL, H5S_ALL, H5P_DEFAULT, values));
  check(H5Dclose(set.release()));  // which writes what is buffered
}

void Hdf5File::attach(const std::string& path, const char* name, Id type, const void* value) {
  const Handle space(check(H5Screate(H5S_SCALAR)));
  const Handle attribute(check(
      H5Acreate_by_name(file_, path.c_str(), name, type, *space, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT)));
  check(H5Awrite(*attribute, type, value));
}

}  // namespace blindplug
