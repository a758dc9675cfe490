add_subdirectory(base)
add_subdirectory(learning)

foreach(name socket-a socket-b socket-c corner turned-wall)
  set(file ${PROJECT_SOURCE_DIR}/scenes/${name}.json)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  string(APPEND bundled_scenes "    {\"${name}\", R\"json(${text})json\"},\n")
endforeach()
configure_file(scene/bundled_scenes.h.in generated/bundled_scenes.h @ONLY)

add_library(blindplug_core
  baselines/approach.cpp
  baselines/patterns.cpp
  baselines/region.cpp
  baselines/scripted_search.cpp
  belief/block_contacts.cpp
  belief/face_contacts.cpp
  belief/likelihood.cpp
  belief/mass_grid.cpp
  belief/most_likely_state.cpp
  belief/motion.cpp
  belief/point_mass_filter.cpp
  belief/tracker.cpp
  control/controller.cpp
  control/hand.cpp
  episode/episode.cpp
  episode/referee.cpp
  planning/cost_to_go.cpp
  planning/flight.cpp
  planning/hypotheses.cpp
  planning/plan_search.cpp
  planning/planner.cpp
  planning/slide.cpp
  planning/terrain.cpp
  planning/track.cpp
  policies/built_in.cpp
  policies/experience.cpp
  policies/improver.cpp
  policies/insertion.cpp
  policies/learned_policy.cpp
  policies/learning_curve.cpp
  policies/mixture_policy.cpp
  policies/policy.cpp
  policies/portrait.cpp
  policies/rollout.cpp
  policies/variation.cpp
  scene/additions.cpp
  scene/clearance.cpp
  scene/outline.cpp
  scene/scene.cpp
  scene/scene_json.cpp
  scene/solids.cpp
  scene/starts.cpp
  sensing/calibration.cpp
  sensing/contact.cpp
  statistics/box_plot.cpp
  statistics/summary.cpp
  teachers/exploration.cpp
  teachers/synthetic_teacher.cpp
  teachers/wrist.cpp
  workspace/demonstration.cpp
  workspace/protocol.cpp
  workspace/recording.cpp
  workspace/scene_names.cpp
  workspace/trim.cpp
  workspace/workspace.cpp)
target_include_directories(blindplug_core SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(blindplug_core PUBLIC blindplug_learning)
# At -O2, GCC 12 leaves loops of unknown length unvectorised, and the filter is made of them.
target_compile_options(blindplug_core PRIVATE -ftree-vectorize)

add_subdirectory(devices)
add_subdirectory(study)
