#include "server/transport/connections.hpp"

namespace crowdsnake::server {
namespace {

constexpr Duration frequent_checks = 500ms;
constexpr Duration rare_checks = 2s;

// A frequent check pings every other time. A rare one nearly always finds nothing to do.
constexpr int frequent_slice = 10;
constexpr int rare_slice = 200;

void check(Connection& connection, Time now) { connection.check(now); }

}  // namespace

Connection::Connection(Connections& all) : all_(&all), cycle_(&all.frequent_), entry_(cycle_->add(*this)) {
  if (++all.metrics_.connections == 1) all.woken_();
  become_fresh_guest();
}

void Connection::become_fresh_guest() {
  leave_guests();
  guest_entry_ = all_->guests_.insert(all_->guests_.end(), this);
  join_cycle(all_->frequent_);
}

void Connection::become_member(bool needs_frequent_checks) {
  leave_guests();
  join_cycle(needs_frequent_checks ? all_->frequent_ : all_->rare_);
}

void Connection::leave_guests() {
  if (guest_entry_) all_->guests_.erase(*guest_entry_);
  guest_entry_.reset();
}

void Connection::join_cycle(Cycle<Connection>& cycle) {
  if (&cycle == cycle_) return;
  std::exchange(cycle_, &cycle)->remove(entry_);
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
    : metrics_(metrics),
      woken_(std::move(woken)),
      poller_(loop),
      frequent_(loop, frequent_checks, frequent_slice, check),
      rare_(loop, rare_checks, rare_slice, check) {}

Connections::~Connections() {
  for (auto* cycle : {&frequent_, &rare_}) cycle->visit_all([](Connection& connection) { connection.drop(); });
}

bool Connections::drop_stalest_guest() {
  if (guests_.empty()) return false;
  guests_.front()->drop();
  return true;
}

void Connections::stop_all() {
  for (auto* cycle : {&frequent_, &rare_}) cycle->visit_all([](Connection& connection) { connection.stop(); });
}

}  // namespace crowdsnake::server
