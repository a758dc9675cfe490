add_library(blindplug_workflow
  capture.cpp
  compare.cpp
  contender.cpp
  experience_cache.cpp
  extremes.cpp
  failure_tally.cpp
  job.cpp
  learner.cpp
  live_episode.cpp
  playback/appraiser.cpp
  playback/tape.cpp
  playback/tape_player.cpp
  policy_iteration.cpp
  programs/conversation.cpp
  programs/policy_protocol.cpp
  programs/program_policy.cpp
  programs/user_program.cpp
  snapshot_maker.cpp
  starter.cpp
  teach.cpp
  trail.cpp
  train.cpp)
target_link_libraries(blindplug_workflow PUBLIC blindplug_sim blindplug_devices)

add_subdirectory(exchange)
add_subdirectory(inspect)
add_subdirectory(study)
