target_sources(blindplug_workflow PRIVATE
  comparison_study.cpp figures.cpp maps.cpp run_study.cpp study_cache.cpp study_results.cpp
  study_teachers.cpp study_trainer.cpp)
target_link_libraries(blindplug_workflow PUBLIC blindplug_study)
