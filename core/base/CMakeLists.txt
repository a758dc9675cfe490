add_library(blindplug_base files.cpp json_reader.cpp numbers.cpp rows.cpp table.cpp)
target_link_libraries(blindplug_base PUBLIC Eigen3::Eigen fmt::fmt nlohmann_json::nlohmann_json TBB::tbb)
