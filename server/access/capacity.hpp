#pragma once

#include <list>
#include <memory>
#include <unordered_map>

#include "server/access/origin.hpp"
#include "shared/protocol/refusal.hpp"

namespace crowdsnake::server {

// The server's places, which players and watchers of all rooms share. When all are taken, a player takes a watcher's,
// and anyone takes one from whoever else holds over half. An IPv6 network of one subscriber counts as one address.
class Capacity {
  struct Entry;
  struct GiveBack {
    void operator()(Entry* entry) const;
  };

 public:
  enum class Use : std::uint8_t { player, watcher };

  // Is told when one of its places goes to another, and lets go of it before it returns.
  class Holder {
   public:
    virtual void evict(std::uint64_t id) = 0;

   protected:
    ~Holder() = default;
  };

  // Held for as long as it is in use.
  using Place = std::unique_ptr<Entry, GiveBack>;

  Capacity(int total, std::optional<int> per_address) : total_(total), per_address_(per_address) {}

  // Null when `take` would get a place.
  const Refusal* refusal_for(Use use, const Origin& origin) const;
  Place take(Use use, const Origin& origin, Holder& holder, std::uint64_t id);

  // Whether a player from this address who left now might soon find no place.
  bool is_scarce(const std::string& address) const;

  int total() const { return total_; }

 private:
  // Places, grouped by whose they are.
  class Shares {
   public:
    using Groups = std::unordered_map<std::string, std::list<Entry*>>;
    struct Membership {
      Groups::value_type* group = nullptr;
      std::list<Entry*>::iterator position{};
    };

    Membership add(const std::string& name, Entry& entry);
    void remove(Membership membership);

    int size() const { return size_; }
    int size_of(const std::string& name) const;

    // The newest place of the largest group, if that has over `least` and stays at least as large as `name`'s.
    const Entry* newest_of_largest(int least, const std::string& name) const;
    const Entry* any() const;

   private:
    Groups groups_;
    const Groups::value_type* largest_ = nullptr;  // when last a group grew
    int size_ = 0;
  };

  struct Entry {
    Capacity& capacity;
    Use use;
    Holder& holder;
    std::uint64_t id;
    Shares::Membership by_address{};
    Shares::Membership by_connection{};
  };

  bool is_full() const { return players_.size() + watchers_.size() >= total_; }
  Shares& shares_of(Use use) { return use == Use::player ? players_ : watchers_; }
  const Entry* place_to_take(Use use, const Origin& origin) const;

  int total_;
  std::optional<int> per_address_;
  Shares players_;
  Shares watchers_;
  Shares connections_;
};

}  // namespace crowdsnake::server
