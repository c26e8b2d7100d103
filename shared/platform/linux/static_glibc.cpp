#include <nss.h>

namespace {

// A static glibc has these two sources built in. For any other that nsswitch.conf names it would load a module of the
// running system, which is made for another glibc and may crash.
[[gnu::constructor]] void use_built_in_name_services() {
  __nss_configure_lookup("hosts", "files dns");
  __nss_configure_lookup("passwd", "files");
  __nss_configure_lookup("services", "files");
}

}  // namespace
