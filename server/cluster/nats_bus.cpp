#include "server/cluster/nats_bus.hpp"

#include <nats/nats.h>
#include <openssl/crypto.h>

#include <atomic>
#include <mutex>

#include "server/access/keys.hpp"
#include "shared/base/text.hpp"
#include "shared/net/loop_thread.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::server::cluster {
namespace {

constexpr int most_unsent = 20'000;
constexpr std::size_t most_unread = 100'000;

// Each try with a wrong password is a line in the log of NATS, so not more often than this.
constexpr Duration check_period = 500ms;

// As long as the library waits for a connection. The program cannot end during either wait.
constexpr int flush_limit_ms = 2000;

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

// As opposed to a mistake in the options. A name that does not resolve yet is a system error.
bool is_absence(natsStatus status) {
  return status == NATS_NO_SERVER || status == NATS_TIMEOUT || status == NATS_IO_ERROR || status == NATS_SYS_ERROR ||
         status == NATS_CONNECTION_CLOSED;
}

std::string reason_for(natsStatus status) {
  if (status == NATS_SSL_ERROR) return "TLS failed; is its certificate trusted, and for this name?";
  return natsStatus_GetText(status);
}

struct Connection {
  bool is_up() const { return natsConnection_Status(handle.get()) == NATS_CONN_STATUS_CONNECTED; }

  Owned<natsConnection, natsConnection_Destroy> handle;
  Owned<natsSubscription, natsSubscription_Destroy> to_all;
  Owned<natsSubscription, natsSubscription_Destroy> to_me;
};

}  // namespace

struct NatsBus::State : std::enable_shared_from_this<State> {
  State(EventLoop& owner, std::string cluster, Handlers given)
      : loop(owner), name(std::move(cluster)), handlers(std::move(given)) {}

  std::string subject_of(std::uint64_t server) const {
    return server == everyone ? fmt::format("crowdsnake.{}.all", name)
                              : fmt::format("crowdsnake.{}.to.{}", name, server);
  }

  std::string cannot_join(natsStatus status) const {
    // The URL may hold a password.
    return fmt::format("Cannot join NATS at {}: {}", printable(url.substr(url.rfind('@') + 1)), reason_for(status));
  }

  void configure(const Options& options) {
    url = trimmed(options.nats.value_or(""));
    const auto check = [this](natsStatus status) {
      if (status != NATS_OK) throw std::runtime_error(cannot_join(status));
    };
    check(make(owned_settings, natsOptions_Create));
    natsOptions* settings = owned_settings.get();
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
    natsOptions_SetErrorHandler(settings, [](natsConnection*, natsSubscription*, natsStatus, void*) {}, nullptr);
    natsOptions_SetReconnectedCB(settings, [](natsConnection*, void* self) { on_reconnected(self); }, this);
  }

  natsStatus connect() {
    const natsMsgHandler on_message = [](natsConnection*, natsSubscription*, natsMsg* message, void* self) {
      take(self, {natsMsg_GetData(message), static_cast<std::size_t>(natsMsg_GetDataLength(message))});
      natsMsg_Destroy(message);
    };
    auto fresh = std::make_shared<Connection>();
    const auto subscribe = [&](auto& subscription, std::uint64_t server) {
      return make(subscription, natsConnection_Subscribe, fresh->handle.get(), subject_of(server).c_str(), on_message,
                  this);
    };
    natsStatus status = make(fresh->handle, natsConnection_Connect, owned_settings.get());
    if (status == NATS_OK) status = subscribe(fresh->to_all, everyone);
    if (status == NATS_OK) status = subscribe(fresh->to_me, id);
    if (status == NATS_OK) status = natsConnection_FlushTimeout(fresh->handle.get(), flush_limit_ms);
    if (status != NATS_OK) return status;

    const std::scoped_lock lock{mutex};
    connection.swap(fresh);
    return NATS_OK;
  }

  // None before the first has been made.
  std::shared_ptr<Connection> current_connection() const {
    const std::scoped_lock lock{mutex};
    return connection;
  }

  // The library mends a broken connection by itself, but closes it for good when NATS refuses it twice.
  void check_connection() {
    const auto current = current_connection();
    if (!current || natsConnection_IsClosed(current->handle.get())) {
      const natsStatus status = connect();
      on_loop([status](State& state) { state.note_try(status); });
    } else if (!current->is_up()) {
      on_loop([](State& state) { state.note_loss(); });
    }
    check_timer.after(check_period);
  }

  void note_try(natsStatus status) {
    if (status != NATS_OK) return note_failure(status);
    note_success();
    handlers.reconnected();
  }

  void note_success() {
    log::write_info(has_joined ? "NATS is back" : fmt::format("Joined cluster {} on NATS", name));
    has_joined = true;
    failure = NATS_OK;
  }

  void note_failure(natsStatus status) {
    if (failure != status) log::warn("{} (still trying)", cannot_join(status));
    failure = status;
  }

  void note_loss() {
    if (failure != NATS_OK) return;
    log::write_info("Lost NATS; reconnecting");
    failure = NATS_CONNECTION_DISCONNECTED;
  }

  // These two run on the library's threads, which outlive the state: `nats_Close` would end them, but in 3.4 it also
  // frees some of OpenSSL's memory twice.
  static void on_reconnected(void* self) {
    const std::scoped_lock lock{mutex};
    if (self != open_state) return;
    // By way of the thread that checks, so that no older finding of its own can come after this one.
    open_state->outbox.post(
        [sending = open_state] { sending->on_loop([](State& state) { state.note_try(NATS_OK); }); });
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

  std::string url;
  Owned<natsOptions, natsOptions_Destroy> owned_settings;
  std::shared_ptr<Connection> connection;
  std::atomic<natsStatus> failure = NATS_OK;  // written only on the loop
  bool has_joined = false;

  std::atomic<int> unsent = 0;
  EventLoop outbox;
  Timer check_timer{outbox, [this] { check_connection(); }};
  std::optional<LoopThread> sender;
};

NatsBus::NatsBus(EventLoop& loop, const Options& options, const std::string& name, Handlers handlers)
    : state_(std::make_shared<State>(loop, name, std::move(handlers))) {
  state_->configure(options);
  const natsStatus status = state_->connect();
  if (status == NATS_OK) {
    state_->note_success();
  } else if (is_absence(status)) {
    state_->note_failure(status);
  } else {
    throw std::runtime_error(state_->cannot_join(status));
  }
  State::set_open(state_.get());
  state_->check_timer.after(check_period);
  state_->sender.emplace(state_->outbox);
}

NatsBus::~NatsBus() {
  State::set_open(nullptr);
  state_->sender.reset();
}

std::optional<std::string> NatsBus::problem() const {
  const natsStatus failure = state_->failure;
  if (failure == NATS_OK) return std::nullopt;
  const bool is_away = failure == NATS_CONNECTION_DISCONNECTED || is_absence(failure);
  return is_away ? "NATS is away, so this server is cut off from the others."
                 : "NATS and this server refuse each other, so it is cut off from the others.";
}

void NatsBus::send(Note note, std::uint64_t to) {
  State& state = *state_;
  if (state.failure != NATS_OK || state.unsent >= most_unsent) return;
  ++state.unsent;
  note.sender = state.id;
  state.outbox.post([&state, note = std::move(note), to] {
    --state.unsent;
    const auto connection = state.current_connection();
    if (!connection || !connection->is_up()) return;
    const std::string text = write_note(note);
    natsConnection_Publish(connection->handle.get(), state.subject_of(to).c_str(), text.data(),
                           static_cast<int>(text.size()));
  });
}

std::optional<std::string> NatsBus::change_stored(const Change& change) {
  constexpr int most_tries = 200;
  const auto connection = state_->current_connection();
  if (!connection || !connection->is_up()) return std::nullopt;
  jsOptions patience;
  jsOptions_Init(&patience);
  patience.Wait = 500;
  kvConfig bucket;
  kvConfig_Init(&bucket);
  bucket.Bucket = "crowdsnake";
  Owned<jsCtx, jsCtx_Destroy> stream;
  Owned<kvStore, kvStore_Destroy> store;
  if (make(stream, natsConnection_JetStream, connection->handle.get(), &patience) != NATS_OK) return std::nullopt;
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
