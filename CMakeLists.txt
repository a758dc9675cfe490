cmake_minimum_required(VERSION 3.25)
project(Blindplug VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BLINDPLUG_WERROR "Treat compiler warnings as errors" OFF)
add_compile_options(-Wall -Wextra -fno-math-errno $<$<BOOL:${BLINDPLUG_WERROR}>:-Werror>)

option(BLINDPLUG_FUZZ "Build for libFuzzer, with sanitizers; needs clang" OFF)
if(BLINDPLUG_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -O1 -gline-tables-only)
  add_link_options(-fsanitize=address,undefined)
endif()

include_directories(${PROJECT_SOURCE_DIR})

find_package(PkgConfig REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network)
find_package(TBB REQUIRED)

# app → ui → sim → core: each folder links only to those added before it.
add_subdirectory(core)
add_subdirectory(sim)
add_subdirectory(ui)
add_subdirectory(app)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
