#pragma once

#include "server/app/services.hpp"
#include "server/state/record_file.hpp"

namespace crowdsnake::server {

// A room's client numbers on a server that is alone. They outlive a restart, and with them the players' names: a few
// are reserved in a file before they are given out, and the next run goes on after those.
class SavedNumbers final : public Numbers {
 public:
  // A later start is a new occasion, whose numbers begin at 1.
  static constexpr std::int64_t lapse_seconds = 600;

  SavedNumbers(Services& services, const std::string& room);

  void assign(Ticket& ticket) override;
  bool honours(const Ticket& ticket) const override { return ticket.epoch == record_.epoch; }

  // To be called often while the room is in use.
  void keep();
  void erase() const { file_.remove(); }

 private:
  void save();

  Scheduler& scheduler_;
  RecordFile<NumbersRecord, decode_numbers> file_;
  NumbersRecord record_;
  std::int64_t last_given_ = 0;
};

}  // namespace crowdsnake::server
