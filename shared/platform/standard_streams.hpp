#pragma once

#include <functional>
#include <string_view>

namespace crowdsnake {

// The C runtime of every system numbers them like this.
inline constexpr int standard_input = 0;
inline constexpr int standard_output = 1;
inline constexpr int standard_error = 2;

// Writes to where a file led when this was made, also while the file itself is redirected.
class OutputCopy {
 public:
  explicit OutputCopy(int file);
  OutputCopy(const OutputCopy&) = delete;
  OutputCopy& operator=(const OutputCopy&) = delete;
  ~OutputCopy();

  // Waits for as long as the reader takes. A reader that has gone away is no reason to stop: the text is only lost.
  void write(std::string_view text) const;

 private:
  int file_;
};

// For the window, so not on Windows. Discards standard error during `work`: audio libraries write there themselves when
// they find no device.
void run_silenced(const std::function<void()>& work);

}  // namespace crowdsnake
