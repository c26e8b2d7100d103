#include <cstdio>

#include "display/view.hpp"
#include "shared/protocol/messages.hpp"

namespace crowdsnake::display {
namespace {

class HeadlessView final : public View {
 public:
  void poll(Input& /*input*/) override {}

  void draw(const Scene& scene, double /*share*/) override {
    for (const Happening& happening : scene.happenings) {
      if (happening.kind != Happening::Kind::ended || !scene.summary) continue;
      // A reader that has gone away is no reason to stop the game, so failures are ignored.
      std::puts(encode(scene.summary->result).c_str());
      std::fflush(stdout);
    }
  }
};

}  // namespace

std::unique_ptr<View> make_headless_view() { return std::make_unique<HeadlessView>(); }

}  // namespace crowdsnake::display
