# Turns the tables of modes and teams into C++ and JavaScript, so that the programs and the pages cannot disagree.

set(CROWDSNAKE_GENERATED "${PROJECT_BINARY_DIR}/generated")

# Sets `table` to the file's text, and `last_row` to the index of its last row.
macro(crowdsnake_read_table file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(READ "${file}" table)
  string(JSON row_count LENGTH "${table}")
  math(EXPR last_row "${row_count} - 1")
endmacro()

# Sets a variable for each of the row's fields that is named.
macro(crowdsnake_read_fields row)
  foreach(field ${ARGN})
    string(JSON ${field} GET "${table}" ${row} ${field})
  endforeach()
endmacro()

# CMake reads JSON's true and false as ON and OFF.
macro(crowdsnake_spell_flag variable)
  if(${variable})
    set(${variable} true)
  else()
    set(${variable} false)
  endif()
endmacro()

# Writes the named fields of `table` as a script, which embed.cmake puts in place of a page's line `// @table NAME`.
function(crowdsnake_write_script name constant)
  foreach(row RANGE ${last_row})
    string(APPEND objects "{")
    foreach(field ${ARGN})
      string(JSON value GET "${table}" ${row} ${field})
      string(JSON type TYPE "${table}" ${row} ${field})
      if(type STREQUAL "STRING")
        set(value "\"${value}\"")
      elseif(type STREQUAL "BOOLEAN")
        crowdsnake_spell_flag(value)
      else()
        string(REGEX REPLACE "[ \t\n]" "" value "${value}")
      endif()
      string(APPEND objects "${field}:${value},")
    endforeach()
    string(APPEND objects "},")
  endforeach()
  file(CONFIGURE OUTPUT "${CROWDSNAKE_GENERATED}/${name}.js" CONTENT "const @constant@ = [@objects@];" @ONLY)
endfunction()

# Makes the header `shared/game/mode.hpp` from its template, and compiles each mode's file into TARGET.
function(crowdsnake_mode_table target file)
  crowdsnake_read_table("${file}")
  foreach(row RANGE ${last_row})
    crowdsnake_read_fields(${row} name teams deadly cells machine title aim lesson)
    crowdsnake_spell_flag(deadly)
    crowdsnake_spell_flag(cells)
    crowdsnake_spell_flag(machine)
    string(APPEND enumerators "  ${name},\n")
    string(APPEND declarations "void ${name}(Rules& rules);\n")
    string(APPEND rows "    ModeRow{\"${name}\", ${teams}, ${deadly}, ${cells}, ${machine}, R\"(${title})\", "
                       "R\"(${aim})\", R\"(${lesson})\", modes::${name}},\n")
    target_sources(${target} PRIVATE "modes/${name}.cpp")
  endforeach()
  configure_file(mode.hpp.in "${CROWDSNAKE_GENERATED}/shared/game/mode.hpp" @ONLY)
  crowdsnake_write_script(modes MODES name teams deadly cells machine title)
endfunction()

# Makes the rows that `shared/game/teams.cpp` includes.
function(crowdsnake_team_table file)
  crowdsnake_read_table("${file}")
  foreach(row RANGE ${last_row})
    crowdsnake_read_fields(${row} name colour emblem shape pattern terminal)
    string(REPLACE "#" "0x" colour "${colour}")
    string(REPLACE "[" "{" figures "${shape}, ${pattern}")
    string(REPLACE "]" "}" figures "${figures}")
    string(JSON link GET "${terminal}" link)
    string(JSON rich GET "${terminal}" colour)
    string(JSON basic GET "${terminal}" basic_colour)
    string(APPEND rows "{\"${name}\", ${colour}, U'${emblem}', ${figures}, {U'${link}', ${rich}, ${basic}}},\n")
  endforeach()
  file(CONFIGURE OUTPUT "${CROWDSNAKE_GENERATED}/shared/game/team_rows.inc" CONTENT "@rows@" @ONLY)

  # Every phone loads the pad, and few the board, which alone draws the figures.
  crowdsnake_write_script(teams TEAMS name colour emblem pad)
  crowdsnake_write_script(figures FIGURES shape pattern)
endfunction()
