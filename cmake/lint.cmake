# Units for clang-tidy, which are never built. Most of its time goes into the system's headers, so each unit
# holds many folders. The analyser looks into included sources only if the name holds "UnifiedSource".
function(add_lint_unit name)
  sources_in(sources ${ARGN})
  # The browser's sources need the headers that scripts/test-web fetches.
  list(FILTER sources EXCLUDE REGEX "/tests/data/|/(src/app|tests)/web/")
  # X11's headers define common words as macros, so their one user comes last.
  set(x11_user "${PROJECT_SOURCE_DIR}/src/app/desktop/event_clock.cpp")
  if(x11_user IN_LIST sources)
    list(REMOVE_ITEM sources "${x11_user}")
    list(APPEND sources "${x11_user}")
  endif()
  set(text "// Made by cmake/lint.cmake.\n")
  foreach(source ${sources})
    list(FIND sources "${source}" index)
    string(APPEND text "#define main main_${index} // NOLINT\n#include \"${source}\"\n#undef main\n")
  endforeach()
  set(unit "${PROJECT_BINARY_DIR}/lint/UnifiedSource-${name}.cpp")
  file(GENERATE OUTPUT "${unit}" CONTENT "${text}")
endfunction()

# The layers make two units: the library's, and the game's.
set(library_folders src/gdal)
set(game_folders)
foreach(name ${layers})
  if(${name}_unit MATCHES "rules|scene|frontend")
    list(APPEND game_folders src/${name})
  else()
    list(APPEND library_folders src/${name})
  endif()
endforeach()
if(TARGET updraft_python)
  list(APPEND library_folders src/python)
endif()
add_lint_unit(library ${library_folders})
add_lint_unit(game ${game_folders})
add_lint_unit(tools src/tools benchmarks examples)
add_lint_unit(tests tests)

# One set of flags serves every file, for clang-tidy and for scripts/check-includes. Highway is held to one
# instruction set, since all share their source.
set(definitions HWY_COMPILE_ONLY_STATIC)
set(folders)
foreach(model updraft-gdal updraft_python updraft_formats updraft_options updraft_render updraft_sound
    updraft_ui window-tests cloth-benchmark)
  if(TARGET ${model})
    list(APPEND definitions $<TARGET_PROPERTY:${model},COMPILE_DEFINITIONS>)
    list(APPEND folders $<TARGET_PROPERTY:${model},INCLUDE_DIRECTORIES>)
  endif()
endforeach()
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/lint/compile_flags.txt" CONTENT "-xc++
-std=c++${CMAKE_CXX_STANDARD}
-Wno-pragma-once-outside-header
-D$<JOIN:$<REMOVE_DUPLICATES:${definitions}>,\n-D>
-I$<JOIN:$<FILTER:$<REMOVE_DUPLICATES:${folders}>,EXCLUDE,^/usr/include$>,\n-I>
")
