# Units for clang-tidy, which are never built. Most of its time goes into the system's headers, so each unit
# holds many folders. The analyser looks into included sources only if the name holds "UnifiedSource".
function(add_lint_unit name)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/")
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  # The first has no code of ours, Highway needs the second to be units of their own, the third is frozen, and
  # scripts/test-web has the headers for the last.
  list(FILTER sources EXCLUDE REGEX "catch_main|_lanes\\.cpp|/tests/data/|/web/")
  # X11's headers define common words as macros, so their one user comes last.
  set(x11_user "${PROJECT_SOURCE_DIR}/src/app/desktop/event_clock.cpp")
  if(x11_user IN_LIST sources)
    list(REMOVE_ITEM sources "${x11_user}")
    list(APPEND sources "${x11_user}")
  endif()
  set(text "// Made by cmake/lint.cmake.\n")
  foreach(source ${sources})
    string(MD5 key "${source}")
    string(APPEND text "#define main main_${key} // NOLINT\n#include \"${source}\"\n#undef main\n")
  endforeach()
  set(unit "${PROJECT_BINARY_DIR}/lint/UnifiedSource-${name}.cpp")
  file(GENERATE OUTPUT "${unit}" CONTENT "${text}")
  add_library(lint_${name} OBJECT EXCLUDE_FROM_ALL "${unit}")
  set_target_properties(lint_${name} PROPERTIES UNITY_BUILD OFF)

  foreach(model updraft-gdal updraft_python updraft_formats updraft_options updraft_render updraft_sound updraft_ui window-tests cloth-benchmark)
    if(TARGET ${model})
      target_compile_definitions(lint_${name} PRIVATE $<TARGET_PROPERTY:${model},COMPILE_DEFINITIONS>)
      target_include_directories(lint_${name} PRIVATE $<TARGET_PROPERTY:${model},INCLUDE_DIRECTORIES>)
    endif()
  endforeach()
endfunction()

add_lint_unit(core src/core src/physics src/world src/formats src/search src/options
  src/tools/assets src/tools/calibration src/tools/sim src/tools/validation)
add_lint_unit(game src/game src/analysis src/lab src/match src/editor src/saves src/scene src/session src/render src/sound src/ui src/app
  src/tools/gallery)
add_lint_unit(tests tests)
add_lint_unit(tools benchmarks examples src/gdal)
if(TARGET updraft_python)
  add_lint_unit(python src/python)
endif()

# The same flags, for clang-tidy to check single files with.
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/lint/compile_flags.txt" CONTENT "-xc++
-std=c++${CMAKE_CXX_STANDARD}
-Wno-pragma-once-outside-header
-D$<JOIN:$<TARGET_PROPERTY:lint_core,COMPILE_DEFINITIONS>,\n-D>
-I$<JOIN:$<FILTER:$<TARGET_PROPERTY:lint_core,INCLUDE_DIRECTORIES>,EXCLUDE,^/usr/include$>,\n-I>
")
