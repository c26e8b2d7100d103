add_library(crowdsnake_bots
  arena/arena.cpp arena/bot_round.cpp arena/command_bot.cpp arena/entrants.cpp arena/estimate.cpp arena/play_games.cpp
  arena/process.cpp arena/ranking.cpp arena/ratings.cpp arena/referee.cpp arena/schedule.cpp arena/tournament.cpp
  arena/tournament_json.cpp
  commands.cpp live_bot.cpp live_team.cpp report_text.cpp swarm.cpp)
target_link_libraries(crowdsnake_bots PUBLIC crowdsnake_chat crowdsnake_crowd crowdsnake_program crowdsnake_replay)

crowdsnake_add_program(crowdsnake-bots main.cpp)
target_link_libraries(crowdsnake-bots PRIVATE crowdsnake_bots)
crowdsnake_skip_optimising(main.cpp arena/estimate.cpp arena/process.cpp)
