add_subdirectory(base)
add_subdirectory(devices)
add_subdirectory(learning)
add_subdirectory(study)

blindplug_test(core_tests
  SOURCES
    baselines_test.cpp
    belief/dense_twin_test.cpp
    belief/filter_test.cpp
    belief/likelihood_test.cpp
    belief/mass_grid_test.cpp
    blocks_test.cpp
    contact_test.cpp
    control_test.cpp
    improver_test.cpp
    planning_test.cpp
    policy_test.cpp
    portrait_test.cpp
    protocol_test.cpp
    own_scenes_test.cpp
    scene_test.cpp
    statistics_test.cpp
    workspace_test.cpp
  LINK blindplug_core
  LABEL core)
