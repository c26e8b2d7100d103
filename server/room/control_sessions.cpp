#include "server/room/sessions.hpp"
#include "shared/base/text.hpp"

namespace crowdsnake::server {
namespace {

// A display, a remote or a stage. Nothing is sent to it or obeyed until its hello has been judged.
class ControlSession : public Session {
 public:
  ControlSession(Socket& socket, Services& services, Rooms& rooms, std::string code, std::string address)
      : socket_(socket), services_(services), rooms_(rooms), code_(std::move(code)), address_(std::move(address)) {}

  void receive(std::string_view text, Time /*now*/) final {
    if (room_) return handle(text);
    if (pending_) {
      // A client need not wait for the answer to its hello, but what it says meanwhile cannot pile up.
      if (pending_->size() >= most_pending) return socket_.refuse(refusal::too_fast);
      pending_->emplace_back(text);
      return;
    }
    const Message message = decode(text);
    const auto* hello = std::get_if<Hello>(&message);
    if (hello == nullptr) return socket_.refuse(refusal::bad_key);

    pending_ = std::make_shared<std::vector<std::string>>();
    if (is_no_guess(*hello)) return judge(*hello);
    services_.brake.when_due(address_, [this, alive = std::weak_ptr{pending_}, hello = *hello](bool due) {
      if (alive.expired()) return;
      if (!due) return socket_.refuse(refusal::guessing);
      judge(hello);
    });
  }

 protected:
  // Such a hello skips the brake, so that guessers at the host's address cannot keep the host out.
  virtual bool is_no_guess(const Hello& hello) const = 0;
  // Sets `room_`, or returns why not.
  virtual const Refusal* enter(const Hello& hello) = 0;
  virtual void handle_own(const Message& /*message*/, std::string_view /*text*/) {}

  Socket& socket_;
  Services& services_;
  Rooms& rooms_;
  std::string code_;
  std::string address_;
  std::shared_ptr<Room> room_;

 private:
  static constexpr std::size_t most_pending = 64;

  void judge(const Hello& hello) {
    if (const Refusal* refusal = enter(hello)) {
      if (refusal->close_code == refusal::bad_key.close_code) services_.brake.note_miss(address_);
      return socket_.refuse(*refusal);
    }
    for (const std::string& text : *pending_) handle(text);
    pending_->clear();
  }

  void handle(std::string_view text) {
    const Message message = decode(text);
    if (const auto* malformed = std::get_if<Malformed>(&message)) {
      socket_.send(pack(Error{"bad_message", malformed->reason}));
    } else if (const auto* command = std::get_if<Command>(&message)) {
      if (const Packet answer = room_->obey(*command)) socket_.send(answer);
    } else if (std::holds_alternative<Ping>(message)) {
      send_pong(socket_);
    } else {
      handle_own(message, text);
    }
  }

  std::shared_ptr<std::vector<std::string>> pending_;
};

class DisplaySession final : public ControlSession {
 public:
  using ControlSession::ControlSession;

  ~DisplaySession() override {
    if (room_) room_->detach_display(socket_);
  }

 private:
  bool is_no_guess(const Hello& hello) const override {
    const Keys& keys = services_.keys;
    return keys.is_unguessable_host_key(hello.key) || same_secret(hello.proof, keys.proof()) ||
           services_.passes.is_signed(hello.key);
  }

  const Refusal* enter(const Hello& hello) override {
    const bool has_pass = !services_.keys.is_host_key(hello.key);
    if (const Refusal* refusal = has_pass ? judge_pass(hello.key) : nullptr) return refusal;
    const std::shared_ptr<Room> open = rooms_.find(code_);
    if (open && !may_take(*open, hello.remote_key, has_pass)) return &refusal::room_taken;
    room_ = rooms_.open(code_);
    if (!room_) return &refusal::rooms_full;
    // Whoever opens a room learns its key. With a pass, that must be none that another host of this code ever has.
    const bool is_new_host = !open && !room_->keys().is_remote_key(hello.remote_key);
    if (is_new_host && (has_pass || room_->has_renewed_keys())) room_->renew_keys();
    socket_.admit({.max_message = max_display_message, .rate_limited = false});
    room_->attach_display(socket_, address_);
    return nullptr;
  }

  const Refusal* judge_pass(std::string_view pass) const {
    const Refusal* refusal = services_.passes.judge(pass);
    if (refusal == &refusal::no_pass) return &refusal::bad_key;
    return refusal == nullptr && code_.empty() ? &refusal::needs_code : refusal;
  }

  bool may_take(const Room& room, std::string_view remote_key, bool has_pass) const {
    if (room.hosted() != nullptr) return false;
    if (code_.empty()) return true;
    if (has_pass) return room.keys().is_remote_key(remote_key);
    // The key may have been renewed just as the display lost its connection.
    return services_.keys.is_remote_key_of_any_edition(remote_key, code_);
  }

  void handle_own(const Message& message, std::string_view text) override {
    if (const auto* world = std::get_if<World>(&message)) room_->show(*world, without_byte_order_mark(text));
    if (const auto* teams = std::get_if<Teams>(&message)) room_->set_teams(*teams);
  }
};

class ConsoleSession final : public ControlSession {
 public:
  ConsoleSession(Socket& socket, Services& services, Rooms& rooms, const Target& target, std::string address)
      : ControlSession(socket, services, rooms, target.room, std::move(address)),
        is_stage_(target.kind == Target::Kind::stage_socket) {}

  ~ConsoleSession() override {
    if (room_) room_->detach_console(socket_);
  }

 private:
  bool is_no_guess(const Hello& hello) const override {
    return services_.remote_proofs.key_behind(hello.key, code_, "").has_value();
  }

  const Refusal* enter(const Hello& hello) override {
    if (const Refusal* refusal = rooms_.judge_remote(code_, hello.key, "")) return refusal;
    const std::shared_ptr<Room> room = rooms_.find(code_);
    if (is_stage_ && room->hosted() == nullptr) return &refusal::not_hosted;
    room_ = room;
    room_->note_key_holder(address_);
    socket_.admit({.max_message = max_hello_message, .watches = is_stage_});
    room_->attach_console(socket_, {is_stage_, RemoteProofs::is_proof(hello.key)});
    return nullptr;
  }

  bool is_stage_;
};

}  // namespace

std::unique_ptr<Session> open_display(Socket& socket, Services& services, Rooms& rooms, std::string code,
                                      std::string address) {
  return std::make_unique<DisplaySession>(socket, services, rooms, std::move(code), std::move(address));
}

std::unique_ptr<Session> open_console(Socket& socket, Services& services, Rooms& rooms, const Target& target,
                                      std::string address) {
  return std::make_unique<ConsoleSession>(socket, services, rooms, target, std::move(address));
}

}  // namespace crowdsnake::server
