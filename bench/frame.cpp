// The processor time of one frame with two snakes of 200 links, by the number of players. Needs a screen.
// `Paint` is the display's own work. `PaintAndDraw` adds the OpenGL driver's on the same thread.

#include <benchmark/benchmark.h>

#include <SFML/Graphics/RenderTexture.hpp>

#include "bench/busy_scene.hpp"
#include "display/window/painter.hpp"

namespace crowdsnake::bench {
namespace {

void measure(benchmark::State& state, display::Scene (*scene_for)(int players), bool draw) {
  const display::Scene scene = scene_for(static_cast<int>(state.range(0)));
  sf::RenderTexture target;
  target.create(1920, 1080);
  display::Canvas canvas;
  display::Painter painter;
  for ([[maybe_unused]] const auto iteration : state) {
    canvas.begin(target.getSize());
    painter.paint(canvas, scene, 0.5, tick_seconds);
    if (!draw) continue;
    target.clear();
    canvas.present(target);
    target.display();
  }
  state.counters["draw_calls"] = canvas.present(target);
}

BENCHMARK_CAPTURE(measure, Paint, busy_scene, false)
    ->Arg(2)
    ->Arg(100)
    ->Arg(10'000)
    ->Arg(1'000'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(measure, PaintAndDraw, busy_scene, true)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(measure, PaintRaid, busy_raid, false)->Arg(10'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace crowdsnake::bench
