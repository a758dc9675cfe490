set(file ${PROJECT_SOURCE_DIR}/resources/studies/paper.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
file(READ ${file} paper_study)
configure_file(paper_study.h.in generated/paper_study.h @ONLY)

add_library(blindplug_study analysis.cpp claims.cpp results.cpp study.cpp ../statistics/inference.cpp)
target_include_directories(blindplug_study SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
find_package(Boost REQUIRED)
target_link_libraries(blindplug_study PUBLIC blindplug_core PRIVATE Boost::headers)
