blindplug_test(sim_tests
  SOURCES baselines_test.cpp blocks_test.cpp episode_test.cpp holder_test.cpp live_episode_test.cpp pictures_test.cpp planner_test.cpp
          playback_test.cpp policy_iteration_test.cpp programs_test.cpp trim_test.cpp workflow_test.cpp
  LINK blindplug_exchange
  LABEL sim)

blindplug_test(holder_tests
  SOURCES calibration_test.cpp capture_test.cpp
  LINK blindplug_emulator blindplug_workflow
  LABEL devices)

blindplug_test(rig_tests
  SOURCES emulator_test.cpp rig_health_test.cpp rig_test.cpp
  LINK blindplug_emulator
  LABEL devices)
