#include "server/transport/connections.hpp"

#include <algorithm>
#include <unordered_map>

#include "server/transport/sockets.hpp"

namespace crowdsnake::server {
namespace {

constexpr Duration frequent_checks = 500ms;
constexpr Duration rare_checks = 2s;

// A frequent check pings every other time. A rare one nearly always finds nothing to do.
constexpr int frequent_slice = 10;
constexpr int rare_slice = 200;

// How long a guest may take to make its request while others wait to be accepted. Once one has taken longer, the rest
// get little time for a while, or silent connections could hold the queue up at will.
constexpr Duration usual_patience = 1s;
constexpr Duration short_patience = 10ms;
constexpr Duration impatience_lasts = 2s;
constexpr int guests_compared = 64;

void check(Connection& connection, Time now) { connection.check(now); }

}  // namespace

Connection::Connection(Connections& all, std::size_t peer)
    : all_(&all), cycle_(&all.frequent_), entry_(cycle_->add(*this)), peer_(peer) {
  ++all.metrics_.connections;
  if (all.metrics_.connections == 1) all.woken_();
  become_guest(Guest::waiting);
}

void Connection::become_guest(Guest kind) {
  leave_guests();
  Connections::Guests& guests = all_->guests(kind);
  guest_entry_ = guests.insert(guests.end(), {this, kind, Clock::now()});
  join_cycle(all_->frequent_);
}

void Connection::become_member(bool needs_frequent_checks) {
  leave_guests();
  join_cycle(needs_frequent_checks ? all_->frequent_ : all_->rare_);
}

void Connection::leave_guests() {
  if (guest_entry_) all_->guests((*guest_entry_)->kind).erase(*guest_entry_);
  guest_entry_.reset();
}

void Connection::join_cycle(Cycle<Connection>& cycle) {
  if (&cycle == cycle_) return;
  cycle_->remove(entry_);
  cycle_ = &cycle;
  entry_ = cycle.add(*this);
}

void Connection::unlist() {
  if (all_ == nullptr) return;
  leave_guests();
  cycle_->remove(entry_);
  --all_->metrics_.connections;
  all_ = nullptr;
}

Connections::Connections(EventLoop& loop, Metrics& metrics, std::function<void()> woken)
    : loop_(loop),
      metrics_(metrics),
      woken_(std::move(woken)),
      sockets_(std::make_unique<SocketSet>(loop)),
      frequent_(loop, frequent_checks, frequent_slice, check),
      rare_(loop, rare_checks, rare_slice, check) {}

Connections::~Connections() {
  for (auto* cycle : {&frequent_, &rare_}) cycle->visit_all([](Connection& connection) { connection.drop(); });
}

bool Connections::drop_a_guest(Time now) {
  if (!answered_guests_.empty()) {
    answered_guests_.front().connection->drop();
    return true;
  }
  if (waiting_guests_.empty()) return false;

  // The stalest of the address that has most, so that a flood pushes out its own connections and not the host's.
  const auto end =
      std::next(waiting_guests_.begin(), std::min<std::ptrdiff_t>(guests_compared, std::ssize(waiting_guests_)));
  std::unordered_map<std::size_t, int> counts;
  for (auto guest = waiting_guests_.begin(); guest != end; ++guest) ++counts[guest->connection->peer_];
  const auto count_of = [&](const Connection::GuestEntry& guest) { return counts[guest.connection->peer_]; };
  const auto chosen = std::ranges::max_element(waiting_guests_.begin(), end, {}, count_of);

  if (now - chosen->since < (now < impatient_until_ ? short_patience : usual_patience)) return false;
  impatient_until_ = now + impatience_lasts;
  chosen->connection->drop();
  return true;
}

void Connections::stop_all() {
  for (auto* cycle : {&frequent_, &rare_}) cycle->visit_all([](Connection& connection) { connection.stop(); });
}

}  // namespace crowdsnake::server
