#pragma once

// The parts of the playability benchmark that ask whether a game gives a room something to decide.
namespace crowdsnake::bench {

void report_stars();
void report_raid();
void report_fog();
void report_machine();
void report_twists();

}  // namespace crowdsnake::bench
