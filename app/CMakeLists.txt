find_package(CLI11 REQUIRED)

add_executable(blindplug
  calibrate_command.cpp
  device_options.cpp
  emulate_command.cpp
  evaluate_command.cpp
  export_command.cpp
  import_command.cpp
  inspect_command.cpp
  json_outline.cpp
  live_holder.cpp
  main.cpp
  options.cpp
  record_command.cpp
  report_command.cpp
  reproduce_command.cpp
  study_answer.cpp
  summary_table.cpp
  teach_command.cpp
  terminal.cpp
  train_command.cpp
  two_teachers_command.cpp)
target_link_libraries(blindplug PRIVATE blindplug_emulator blindplug_inspect blindplug_ui CLI11::CLI11)
target_compile_definitions(blindplug PRIVATE BLINDPLUG_VERSION="${PROJECT_VERSION}")
set_target_properties(blindplug PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)
install(TARGETS blindplug)
install(FILES ${PROJECT_SOURCE_DIR}/resources/blindplug.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/blindplug.png
  DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
