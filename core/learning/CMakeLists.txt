find_package(hwy REQUIRED)
find_package(nanoflann REQUIRED)

add_library(
  blindplug_learning
  bic.cpp
  conditional.cpp
  em.cpp
  expectation.cpp
  gmm.cpp
  kernel_regression.cpp
  model_json.cpp
  policy_evaluation.cpp
  transitions.cpp
  two_teachers.cpp
  two_teachers_data.cpp
  value_function.cpp
  weights.cpp)
target_link_libraries(blindplug_learning PUBLIC blindplug_base PRIVATE hwy::hwy nanoflann::nanoflann)

# Highway includes this file again for each instruction set.
set_source_files_properties(expectation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
