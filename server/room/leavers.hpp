#pragma once

#include <functional>
#include <list>
#include <set>
#include <unordered_map>

#include "server/access/keys.hpp"
#include "server/room/waves.hpp"
#include "shared/tally/account.hpp"

namespace crowdsnake::server {

struct Leaver {
  Ticket ticket;
  std::string address;
  std::shared_ptr<const Wave> wave;
  int company = 0;  // how many players its address had as it left, itself included
  Duration stay{};
  Time left{};
  Account account{};
};

// The players who have left lately. Most are phones that fell asleep, but someone who joins and leaves over and over
// collects tokens this way, and those must not open a lock.
class Leavers {
 public:
  static constexpr Duration memory = 10min;
  // A token holds its own number and team, so forgetting a leaver early costs little.
  static constexpr std::size_t most_remembered = 10'000;
  // So many leavers from one address raise no doubt.
  static constexpr int few = 4;
  // Nobody scans a code, plays and falls asleep faster than this.
  static constexpr Duration brief = 1s;

  void add(Leaver leaver);
  std::optional<Leaver> take(std::uint64_t id, Time now);

  // All may return but the brief visitors of an address that has had more players in turn than it ever had at once.
  using Verdict = std::function<void(const Ticket&, bool may_return)>;
  void judge_for_lock(const std::function<int(const std::string&)>& players_at, Time now, const Verdict& verdict);

  // Whether someone may be collecting tokens at an address that has this many players, or could do so unnoticed.
  bool is_suspect(const std::string& address, int players) const;

  // For an address where a player is being removed and `others` remain: forgets the tokens that this player may have
  // collected, and returns them.
  std::set<std::uint64_t> forget_collected(const std::string& address, int others);

  std::set<std::uint64_t> forget_if(const std::function<bool(const Leaver&)>& matches);

  // For a leaver who has come back on another server. The account goes with them.
  std::optional<Account> hand_over(std::uint64_t id);
  void clear_scores();

  const std::list<Leaver>& all() const { return leavers_; }

 private:
  using Entry = std::list<Leaver>::iterator;

  void forget(Entry entry);
  void forget_old(Time now);

  std::list<Leaver> leavers_;
  std::unordered_map<std::uint64_t, Entry> index_;
  std::unordered_map<std::string, int> brief_visits_;  // by address
};

}  // namespace crowdsnake::server
