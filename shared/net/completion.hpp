#pragma once

#include <boost/system/error_code.hpp>
#include <memory>

namespace crowdsnake {

// The handler of a read or a write, whatever its type, to be called once. Asio's `any_completion_handler` is meant
// for this, but its move assignment is broken in Boost 1.81.
class Completion {
 public:
  Completion() = default;

  template <class Handler>
    requires(!std::is_same_v<Handler, Completion>)
  Completion(Handler handler) : held_(std::make_unique<Held<Handler>>(std::move(handler))) {}

  explicit operator bool() const { return held_ != nullptr; }

  void operator()(boost::system::error_code error, std::size_t size) { held_.release()->call(error, size); }

 private:
  struct Base {
    virtual ~Base() = default;
    virtual void call(boost::system::error_code error, std::size_t size) = 0;
  };

  template <class Handler>
  struct Held final : Base {
    explicit Held(Handler given) : handler(std::move(given)) {}

    // Freed first, so that the next read, which the handler starts, gets the same memory back.
    void call(boost::system::error_code error, std::size_t size) override {
      Handler own = std::move(handler);
      delete this;
      own(error, size);
    }

    Handler handler;
  };

  std::unique_ptr<Base> held_;
};

}  // namespace crowdsnake
