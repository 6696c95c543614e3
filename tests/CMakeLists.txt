find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  message(STATUS "Catch2 was not found, so the tests are left out")
  return()
endif()
find_package(hwy REQUIRED)
include(Catch)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
set_source_files_properties(support/catch_main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC updraft_scene Catch2::Catch2)
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
  target_link_libraries(test_support PUBLIC Catch2::Catch2WithMain)
endif()

# A suite is the tests of some folders, in one program.
function(add_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 suite "" "" "FOLDERS;LIBRARIES;PROPERTIES")
  list(TRANSFORM suite_FOLDERS APPEND "/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${suite_FOLDERS})
  add_executable(${name} ${sources})
  # Assertions expand to much code, which is slow to optimise.
  target_compile_options(${name} PRIVATE -O1)
  target_link_libraries(${name} PRIVATE test_support ${suite_LIBRARIES})
  add_dependencies(${name} updraft updraft-sim)
  catch_discover_tests(${name} PROPERTIES TIMEOUT 300 ${suite_PROPERTIES})
endfunction()

add_suite(updraft-tests FOLDERS physics search formats game scene cli LIBRARIES updraft_validation hwy::hwy PkgConfig::stb)
# The software renderer uses every core.
add_suite(updraft-window-tests FOLDERS window LIBRARIES updraft_app PROPERTIES RUN_SERIAL TRUE)
