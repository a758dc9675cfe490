find_package(Armadillo REQUIRED)
find_package(hwy REQUIRED)

blindplug_test(
  learning_tests
  SOURCES armadillo_test.cpp conditional_test.cpp em_test.cpp model_json_test.cpp policy_evaluation_test.cpp
          two_teachers_test.cpp weights_test.cpp
  LINK blindplug_learning hwy::hwy ${ARMADILLO_LIBRARIES}
  LABEL core)
target_include_directories(learning_tests SYSTEM PRIVATE ${ARMADILLO_INCLUDE_DIRS})
