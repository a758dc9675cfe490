pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet-float64)

add_library(blindplug_sim bullet_holder.cpp bullet_shapes.cpp contact_world.cpp)
target_link_libraries(blindplug_sim PUBLIC blindplug_core PRIVATE PkgConfig::BULLET)

add_subdirectory(emulator)
add_subdirectory(workflow)
