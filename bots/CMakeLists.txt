add_library(crowdsnake_bots
  arena/arena.cpp arena/bot_round.cpp arena/command_bot.cpp arena/entrants.cpp arena/estimate.cpp arena/play_games.cpp
  arena/process.cpp arena/ranking.cpp arena/ratings.cpp arena/referee.cpp arena/schedule.cpp arena/tournament.cpp
  arena/showcase.cpp arena/tournament_json.cpp arena/vote_tape.cpp
  report/film.cpp report/folder.cpp report/forfeits.cpp report/page.cpp
  commands.cpp live_bot.cpp live_team.cpp report_text.cpp swarm.cpp)
target_link_libraries(crowdsnake_bots PUBLIC crowdsnake_chat crowdsnake_crowd crowdsnake_program crowdsnake_replay)
target_link_libraries(crowdsnake_bots PRIVATE crowdsnake_match OpenSSL::Crypto)
crowdsnake_one_batch(crowdsnake_bots)
crowdsnake_embed(crowdsnake_bots report_page "${PROJECT_SOURCE_DIR}/client-web/report.html" PAGE)

crowdsnake_add_program(crowdsnake-bots main.cpp)
target_link_libraries(crowdsnake-bots PRIVATE crowdsnake_bots)
crowdsnake_skip_optimising(main.cpp arena/estimate.cpp arena/process.cpp)
