# The script behind crowdsnake_embed. It takes NAME, INPUT, OUTPUT, KIND and TABLES.
cmake_minimum_required(VERSION 4.4)

function(append_bytes name file)
  file(READ "${file}" hex HEX)
  string(LENGTH "${hex}" digits)
  math(EXPR size "${digits} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  file(APPEND "${OUTPUT}" "extern const std::string_view ${name};\n"
                          "constexpr std::string_view ${name}{\"${escaped}\", ${size}};\n")
endfunction()

set(quoted "\"([^\"\\\n]|\\\\.)*\"")
set(comment "/\\*([^*]|\\*+[^*/])*\\*+/")

# Drops white space around punctuation, casts, and comments that have their lines to themselves, but for `// @`, which is
# an instruction.
function(strip_script script_variable)
  string(REGEX REPLACE "\n +" "\n" script "\n${${script_variable}}")
  set(block_comment "\n${comment}\n")
  while(script MATCHES "${block_comment}")
    string(REGEX REPLACE "${block_comment}" "\n" script "${script}")
  endwhile()
  string(REGEX REPLACE "\n// [^@\n][^\n]*" "" script "${script}")
  string(REGEX REPLACE "/\\*\\* @type [^\n/]*\\*/ " "" script "${script}")

  # Only a parser knows where a regular expression or a template ends, so the rest of such a line stays as it is.
  set(rest_of_line "[/`'][^\n]*\n")
  string(REGEX REPLACE " *(${quoted}|${rest_of_line}|[][(){}<>=!?:;,&|*])[ \n]*" "\\1" script "${script}")

  # In a template literal of several lines, all of that would be text.
  string(REGEX REPLACE "`[^`\n]*`" "" unpaired "${${script_variable}}")
  if(NOT unpaired MATCHES "`")
    set(${script_variable} "${script}" PARENT_SCOPE)
  endif()
endfunction()

# Drops comments, and white space around punctuation. A space before a colon is part of a selector.
function(strip_style style_variable)
  string(REGEX REPLACE "${comment}" "" style "${${style_variable}}")
  string(REGEX REPLACE "[ \n]*(${quoted}|[{};,>])[ \n]*" "\\1" style "${style}")
  string(REGEX REPLACE "(${quoted}|:) *" "\\1" style "${style}")
  set(${style_variable} "${style}" PARENT_SCOPE)
endfunction()

# Replaces each match of `pattern` with a file. In `path`, \1 is what the pattern captured.
function(inline_files page_variable pattern path before after)
  set(page "${${page_variable}}")
  while(page MATCHES "${pattern}")
    set(reference "${CMAKE_MATCH_0}")
    string(REPLACE "\\1" "${CMAKE_MATCH_1}" file "${path}")
    file(READ "${file}" text)
    if(file MATCHES "\\.js$")
      strip_script(text)
    elseif(file MATCHES "\\.css$")
      strip_style(text)
    endif()
    string(REPLACE "${reference}" "${before}${text}${after}" page "${page}")
  endwhile()
  set(${page_variable} "${page}" PARENT_SCOPE)
endfunction()

file(WRITE "${OUTPUT}" "#include <string_view>\nnamespace crowdsnake::embedded {\n")
if(KIND STREQUAL "PAGE")
  file(READ "${INPUT}" page)
  cmake_path(GET INPUT PARENT_PATH folder)
  # On a crowded Wi-Fi one request per phone loads much sooner than five.
  inline_files(page "<!-- @include ([^ ]+) -->" "${folder}/\\1" "" "")
  inline_files(page "<script src=\"([^\"]+)\"></script>" "${folder}/\\1" "<script>\n" "</script>")
  inline_files(page "<link rel=\"stylesheet\" href=\"([^\"]+)\">" "${folder}/\\1" "<style>\n" "</style>")
  inline_files(page "// @include ([^\n]+)" "${folder}/\\1" "" "")
  inline_files(page "// @table ([a-z]+)" "${TABLES}/\\1.js" "" "")
  file(WRITE "${OUTPUT}.page" "${page}")
  append_bytes(${NAME} "${OUTPUT}.page")
else()
  append_bytes(${NAME} "${INPUT}")
endif()
file(APPEND "${OUTPUT}" "}\n")
