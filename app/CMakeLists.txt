find_package(CLI11 REQUIRED)

add_executable(blindplug
  evaluate_command.cpp
  main.cpp
  options.cpp
  report_command.cpp
  reproduce_command.cpp
  study_answer.cpp
  summary_table.cpp
  teach_command.cpp
  terminal.cpp
  train_command.cpp
  two_teachers_command.cpp)
target_link_libraries(blindplug PRIVATE blindplug_ui CLI11::CLI11)
target_compile_definitions(blindplug PRIVATE BLINDPLUG_VERSION="${PROJECT_VERSION}")
set_target_properties(blindplug PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
