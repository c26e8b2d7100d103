add_library(crowdsnake_chat
  bridge.cpp chat_team.cpp chat_vote.cpp chat_words.cpp chatters.cpp irc_message.cpp irc_reader.cpp plain_text.cpp)
target_link_libraries(crowdsnake_chat PUBLIC crowdsnake_program)
