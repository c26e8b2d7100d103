#include "server/transport/connections.hpp"

namespace crowdsnake::server {
namespace {

constexpr Duration check_period = 500ms;

}  // namespace

Connection::Connection(Connections& all) : all_(&all), entry_(all.rota_.add(*this)) {
  if (++all.metrics_.connections == 1) {
    all.timer_.by(Clock::now() + check_period);
    all.woken_();
  }
  become_fresh_guest();
}

void Connection::become_fresh_guest() {
  become_member();
  guest_entry_ = all_->guests_.insert(all_->guests_.end(), this);
}

void Connection::become_member() {
  if (guest_entry_) all_->guests_.erase(*guest_entry_);
  guest_entry_.reset();
}

void Connection::unlist() {
  if (all_ == nullptr) return;
  become_member();
  all_->rota_.remove(entry_);
  --all_->metrics_.connections;
  all_ = nullptr;
}

Connections::Connections(EventLoop& loop, Metrics& metrics, std::function<void()> woken)
    : loop_(loop),
      metrics_(metrics),
      woken_(std::move(woken)),
      rota_(loop, [](Connection& connection, Time now) { connection.check(now); }),
      timer_(loop, [this] { check_all(); }) {}

Connections::~Connections() {
  while (size() > 0) rota_.members().front()->drop();
}

bool Connections::drop_stalest_guest() {
  if (guests_.empty()) return false;
  guests_.front()->drop();
  return true;
}

void Connections::stop_all() {
  for (Connection* connection : std::list{rota_.members()}) connection->stop();
}

void Connections::check_all() {
  if (size() == 0) return;
  rota_.begin_pass();
  timer_.after(check_period);
}

}  // namespace crowdsnake::server
