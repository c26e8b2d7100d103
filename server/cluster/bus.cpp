#include "server/cluster/bus.hpp"

#include <nats/nats.h>
#include <openssl/crypto.h>

#include <atomic>
#include <mutex>

#include "server/keys.hpp"
#include "shared/client/log.hpp"
#include "shared/client/loop_thread.hpp"
#include "shared/protocol/text.hpp"

namespace crowdsnake::server::cluster {
namespace {

constexpr int most_unsent = 20'000;
constexpr std::size_t most_unread = 100'000;

// The library's threads may still use TLS while the program exits. Only OpenSSL's first use can tell it to stay.
[[maybe_unused]] const int keep_openssl = OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);

template <auto Destroy>
struct Destroyer {
  void operator()(auto* object) const { Destroy(object); }
};
template <class Type, auto Destroy>
using Owned = std::unique_ptr<Type, Destroyer<Destroy>>;

// For the library's functions that return an object through their first argument.
template <class Owner, class Make, class... Arguments>
natsStatus make(Owner& owner, Make function, Arguments... arguments) {
  typename Owner::pointer made = nullptr;
  const natsStatus status = function(&made, arguments...);
  owner.reset(made);
  return status;
}

}  // namespace

struct Bus::State : std::enable_shared_from_this<State> {
  State(EventLoop& owner, std::string cluster, Handlers given)
      : loop(owner), name(std::move(cluster)), handlers(std::move(given)) {}

  std::string subject_of(std::uint64_t server) const {
    return server == everyone ? fmt::format("crowdsnake.{}.all", name)
                              : fmt::format("crowdsnake.{}.to.{}", name, server);
  }

  void connect(const Options& options) {
    const std::string url{trimmed(options.nats.value_or(""))};
    const auto check = [&](natsStatus status) {
      // The URL may hold a password.
      if (status == NATS_OK) return;
      throw std::runtime_error(fmt::format("Cannot join NATS at {}: {}", printable(url.substr(url.rfind('@') + 1)),
                                           status == NATS_SSL_ERROR
                                               ? "TLS failed; is its certificate trusted, and for this name?"
                                               : natsStatus_GetText(status)));
    };
    Owned<natsOptions, natsOptions_Destroy> owned;
    check(make(owned, natsOptions_Create));
    natsOptions* settings = owned.get();
    check(natsOptions_SetURL(settings, url.c_str()));
    if (lower_case(url).starts_with("tls://")) check(natsOptions_SetSecure(settings, true));
    if (options.nats_credentials)
      check(natsOptions_SetUserCredentialsFromFiles(settings, options.nats_credentials->c_str(), nullptr));
    natsOptions_SetName(settings, "crowdsnake-server");
    natsOptions_SetNoEcho(settings, true);
    natsOptions_SetSendAsap(settings, true);
    natsOptions_SetMaxReconnect(settings, -1);
    natsOptions_SetReconnectWait(settings, 250);
    // The smallest there is: zero would mean the default of 8 MB, full of stale counts.
    natsOptions_SetReconnectBufSize(settings, 1);
    natsOptions_SetPingInterval(settings, 1000);
    natsOptions_SetMaxPingsOut(settings, 3);
    natsOptions_SetWriteDeadline(settings, 500);
    natsOptions_SetErrorHandler(
        settings, [](natsConnection*, natsSubscription*, natsStatus, void*) {}, nullptr);
    natsOptions_SetDisconnectedCB(
        settings, [](natsConnection*, void* self) { on_line(self, false); }, this);
    natsOptions_SetReconnectedCB(
        settings, [](natsConnection*, void* self) { on_line(self, true); }, this);
    check(make(connection, natsConnection_Connect, settings));

    const natsMsgHandler on_message = [](natsConnection*, natsSubscription*, natsMsg* message, void* self) {
      take(self, {natsMsg_GetData(message), static_cast<std::size_t>(natsMsg_GetDataLength(message))});
      natsMsg_Destroy(message);
    };
    check(make(to_all, natsConnection_Subscribe, connection.get(), subject_of(everyone).c_str(), on_message, this));
    check(make(to_me, natsConnection_Subscribe, connection.get(), subject_of(id).c_str(), on_message, this));
    check(natsConnection_Flush(connection.get()));
  }

  // These two run on the library's threads, which outlive the state: `nats_Close` would end them, but in 3.4 it also
  // frees some of OpenSSL's memory twice.
  static void on_line(void* self, bool up) {
    const std::scoped_lock lock{mutex};
    if (self != open_state) return;
    open_state->on_loop([up](State& state) {
      log::write_info(up ? "NATS is back" : "Lost NATS; reconnecting");
      if (up) state.handlers.reconnected();
    });
  }

  static void take(void* self, std::string_view text) {
    auto note = read_note(text);
    const std::scoped_lock lock{mutex};
    if (self != open_state || !note || open_state->unread.size() >= most_unread) return;
    open_state->unread.push_back(std::move(*note));
    if (open_state->unread.size() == 1) open_state->on_loop([](State& state) { state.deliver(); });
  }

  template <class Work>
  void on_loop(Work work) {
    loop.post([weak = weak_from_this(), work] {
      if (const auto state = weak.lock()) work(*state);
    });
  }

  void deliver() {
    std::vector<Note> notes;
    {
      const std::scoped_lock lock{mutex};
      notes.swap(unread);
    }
    for (const Note& note : notes) {
      loop.note_small_message();
      handlers.received(note);
    }
  }

  static void set_open(State* state) {
    const std::scoped_lock lock{mutex};
    open_state = state;
  }

  inline static std::mutex mutex;
  inline static State* open_state = nullptr;

  EventLoop& loop;
  std::string name;
  Handlers handlers;
  std::uint64_t id = random_bits() | 1;

  std::vector<Note> unread;

  Owned<natsConnection, natsConnection_Destroy> connection;
  Owned<natsSubscription, natsSubscription_Destroy> to_all;
  Owned<natsSubscription, natsSubscription_Destroy> to_me;
  std::atomic<int> unsent = 0;
  EventLoop outbox;
  std::optional<LoopThread> sender;
};

Bus::Bus(EventLoop& loop, const Options& options, const std::string& name, Handlers handlers)
    : state_(std::make_shared<State>(loop, name, std::move(handlers))) {
  state_->connect(options);
  State::set_open(state_.get());
  state_->sender.emplace(state_->outbox);
}

Bus::~Bus() { State::set_open(nullptr); }

void Bus::send(Note note, std::uint64_t to) {
  State& state = *state_;
  if (state.unsent >= most_unsent) return;
  ++state.unsent;
  note.sender = state.id;
  state.outbox.post([&state, note = std::move(note), to] {
    --state.unsent;
    if (natsConnection_Status(state.connection.get()) != NATS_CONN_STATUS_CONNECTED) return;
    const std::string text = write_note(note);
    natsConnection_Publish(state.connection.get(), state.subject_of(to).c_str(), text.data(),
                           static_cast<int>(text.size()));
  });
}

std::optional<std::string> Bus::change_stored(const Change& change) {
  constexpr int most_tries = 200;
  if (natsConnection_Status(state_->connection.get()) != NATS_CONN_STATUS_CONNECTED) return std::nullopt;
  jsOptions patience;
  jsOptions_Init(&patience);
  patience.Wait = 500;
  kvConfig bucket;
  kvConfig_Init(&bucket);
  bucket.Bucket = "crowdsnake";
  Owned<jsCtx, jsCtx_Destroy> stream;
  Owned<kvStore, kvStore_Destroy> store;
  if (make(stream, natsConnection_JetStream, state_->connection.get(), &patience) != NATS_OK) return std::nullopt;
  if (make(store, js_KeyValue, stream.get(), bucket.Bucket) != NATS_OK &&
      make(store, js_CreateKeyValue, stream.get(), &bucket) != NATS_OK) {
    return std::nullopt;
  }

  // Another server may get in between the reading and the writing. The store then refuses, and this reads again.
  const char* key = state_->name.c_str();
  for (int tries = 0; tries < most_tries; ++tries) {
    Owned<kvEntry, kvEntry_Destroy> entry;
    const natsStatus found = make(entry, kvStore_Get, store.get(), key);
    if (found != NATS_OK && found != NATS_NOT_FOUND) break;
    std::string next = change(entry ? kvEntry_ValueString(entry.get()) : "");
    const natsStatus written =
        entry ? kvStore_UpdateString(nullptr, store.get(), key, next.c_str(), kvEntry_Revision(entry.get()))
              : kvStore_CreateString(nullptr, store.get(), key, next.c_str());
    if (written == NATS_OK) return next;
    if (written != NATS_ERR) break;
  }
  return std::nullopt;
}

}  // namespace crowdsnake::server::cluster
