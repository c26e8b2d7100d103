// A bot for Windows that answers each world with its first argument.
#include <iostream>
#include <string>

int main(int /*count*/, char** words) {
  std::string line;
  std::getline(std::cin, line);
  while (std::getline(std::cin, line)) std::cout << words[1] << std::endl;
}
