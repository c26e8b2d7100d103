#include "bots/arena/process.hpp"

#include <gtest/gtest.h>

#include <fstream>

#include "shared/platform/this_process.hpp"
#include "tests/support.hpp"

namespace crowdsnake::bots {
namespace {

const std::atomic<bool> never = false;

Time in_good_time() { return Clock::now() + 20s; }

std::string misconduct_of(const std::string& command, Time deadline = in_good_time()) {
  try {
    return "printed " + Process{command, never}.read_line(deadline);
  } catch (const Misconduct& misconduct) {
    return misconduct.what();
  }
}

TEST(Process, AnswersLineByLine) {
  Process process{"read first; read second; echo $second; echo $first", never};
  process.write_line("one", in_good_time());
  process.write_line("two words", in_good_time());
  EXPECT_EQ(process.read_line(in_good_time()), "two words");
  EXPECT_EQ(process.read_line(in_good_time()), "one");
}

TEST(Process, TellsAnExitCodeFromASignal) {
  EXPECT_EQ(misconduct_of("exit 0"), "exited with code 0");
  EXPECT_EQ(misconduct_of("exit 9"), "exited with code 9");
  EXPECT_EQ(misconduct_of("kill -KILL $$"), "was killed by signal 9");
}

TEST(Process, ThatLivesOnWithoutItsOutputIsSaidToHaveClosedIt) {
  EXPECT_EQ(misconduct_of("exec sleep 60 >&-"), "closed its output");
}

TEST(Process, ThatIsSilentMissesItsDeadline) {
  EXPECT_TRUE(misconduct_of("exec sleep 60", Clock::now()).starts_with("did not answer in time"));
}

TEST(Process, ThatDribblesMissesItsDeadlineToo) {
  EXPECT_TRUE(misconduct_of("while printf ' '; do sleep 0.01; done", Clock::now() + 200ms).starts_with("did not"));
}

TEST(Process, MayBeALineAheadButNotFlood) {
  EXPECT_EQ(misconduct_of("printf '1\\n2\\n'"), "printed 1");
  EXPECT_EQ(misconduct_of("yes 1"), "printed far more lines than it got worlds");
}

TEST(Process, ThatCannotRunIsSaidToLookLikeIt) {
  EXPECT_EQ(misconduct_of("exit 127"), "exited with code 127, as the shell does where it cannot run a command");
}

TEST(Process, StopsWaitingOnceInterrupted) {
  const std::atomic<bool> interrupted = true;
  Process process{"exec sleep 60", interrupted};
  EXPECT_THROW(process.read_line(in_good_time()), Interrupted);
}

TEST(Process, InheritsNoIgnoredSignal) {
  prepare_process();
  EXPECT_TRUE(misconduct_of("kill -PIPE $$; echo alive").starts_with("was killed by signal"));
}

TEST(Process, InheritsNoOpenFile) {
  const TempFolder folder;
  const std::ofstream file{folder.path() / "secret"};
  EXPECT_EQ(misconduct_of("ls -l /dev/fd/ | grep -c secret"), "printed 0");
}

}  // namespace
}  // namespace crowdsnake::bots
