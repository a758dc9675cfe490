pkg_check_modules(HDF5 REQUIRED IMPORTED_TARGET hdf5)

add_library(blindplug_exchange export.cpp export_csv.cpp export_hdf5.cpp file_pair.cpp hdf5_file.cpp import.cpp)
target_link_libraries(blindplug_exchange PUBLIC blindplug_workflow blindplug_files PRIVATE PkgConfig::HDF5)
