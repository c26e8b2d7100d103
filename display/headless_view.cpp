#include "display/view.hpp"
#include "shared/platform/standard_streams.hpp"
#include "shared/program/log.hpp"
#include "shared/program/spool.hpp"
#include "shared/protocol/messages.hpp"

namespace crowdsnake::display {
namespace {

// Standard output holds results and nothing else.
std::string describe_gap(std::size_t dropped) {
  log::warn("results that were dropped while nothing read them: {}", dropped);
  return "";
}

class HeadlessView final : public View {
 public:
  void poll(Input& /*input*/) override {}

  void draw(const Scene& scene, double /*share*/) override {
    for (const Event& event : scene.events) {
      if (event.kind != Event::Kind::ended) continue;
      if (scene.result) results_.write(encode(*scene.result) + "\n");
      if (scene.standings) results_.write(encode(*scene.standings) + "\n");
    }
  }

 private:
  Spool results_{standard_output, describe_gap};
};

}  // namespace

std::unique_ptr<View> make_headless_view() { return std::make_unique<HeadlessView>(); }

}  // namespace crowdsnake::display
