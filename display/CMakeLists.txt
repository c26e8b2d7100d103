add_library(crowdsnake_display
  shows/daily_show.cpp shows/live_show.cpp shows/replay_show.cpp
  browser_game.cpp clicker.cpp facts.cpp headless_view.cpp host_key.cpp input.cpp match_file.cpp network.cpp
  remote_link.cpp running_stage.cpp saved_game.cpp scene.cpp server_connection.cpp show.cpp)
target_link_libraries(crowdsnake_display PUBLIC crowdsnake_match crowdsnake_server crowdsnake_bots)
# It only passes on what the match, the server and the views do.
target_compile_options(crowdsnake_display PRIVATE ${CROWDSNAKE_COLD_OPTIONS})
crowdsnake_one_batch(crowdsnake_display)

set(window_sources
  window/board.cpp window/canvas.cpp window/cards.cpp window/chat.cpp window/honours.cpp window/look.cpp
  window/dash_meters.cpp window/fog.cpp window/food.cpp window/goal.cpp window/hint_lesson.cpp window/snakes.cpp
  window/language.cpp window/painter.cpp window/panels.cpp
  window/scores.cpp window/sounds.cpp window/sparks.cpp window/vote_arrows.cpp
  window/vote_layout.cpp window/window_view.cpp)

set(terminal_sources
  terminal/board.cpp terminal/cards.cpp terminal/field.cpp terminal/layout.cpp terminal/results.cpp
  terminal/sheet.cpp terminal/terminal_view.cpp)

crowdsnake_add_program(crowdsnake main.cpp commands.cpp)
target_link_libraries(crowdsnake PRIVATE crowdsnake_display)
target_compile_definitions(crowdsnake PRIVATE
  CROWDSNAKE_WINDOW=$<BOOL:${CROWDSNAKE_WINDOW}> CROWDSNAKE_TERMINAL=$<BOOL:${CROWDSNAKE_TERMINAL}>)
target_compile_options(crowdsnake PRIVATE ${CROWDSNAKE_COLD_OPTIONS})

if(CROWDSNAKE_WINDOW OR CROWDSNAKE_TERMINAL)
  find_package(ICU REQUIRED COMPONENTS i18n uc)
  add_library(crowdsnake_words bot_names.cpp catalogue.cpp drawable.cpp key_help.cpp utf8.cpp words.cpp)
  target_link_libraries(crowdsnake_words PUBLIC crowdsnake_display PRIVATE ICU::i18n ICU::uc)
endif()

if(CROWDSNAKE_WINDOW)
  find_file(CROWDSNAKE_FONT NAMES Inter-Bold.otf Inter-Bold.ttf REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts "$ENV{HOME}/Library/Fonts"
    PATH_SUFFIXES opentype/inter truetype/inter rsms-inter-fonts inter
    DOC "The bold weight of the Inter font")
  add_library(crowdsnake_window ${window_sources})
  target_link_libraries(crowdsnake_window PUBLIC crowdsnake_words sfml-graphics sfml-audio
    PRIVATE crowdsnake_desktop ICU::uc)
  crowdsnake_one_batch(crowdsnake_window)
  crowdsnake_embed(crowdsnake_window font "${CROWDSNAKE_FONT}")
  target_link_libraries(crowdsnake PRIVATE crowdsnake_window)
else()
  target_sources(crowdsnake PRIVATE without_window.cpp)
endif()

if(CROWDSNAKE_TERMINAL)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(ncurses REQUIRED IMPORTED_TARGET ncursesw)
  add_library(crowdsnake_terminal ${terminal_sources})
  target_link_libraries(crowdsnake_terminal PUBLIC crowdsnake_words PRIVATE PkgConfig::ncurses)
  # ncurses sets _XOPEN_SOURCE, which changes what the system's headers declare.
  set_target_properties(crowdsnake_terminal PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  target_link_libraries(crowdsnake PRIVATE crowdsnake_terminal)
else()
  target_sources(crowdsnake PRIVATE without_terminal.cpp)
endif()
