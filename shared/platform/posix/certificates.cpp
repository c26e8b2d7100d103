#include "shared/platform/certificates.hpp"

#include <openssl/ssl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace crowdsnake {
namespace {

constexpr std::array bundles{
    "/etc/ssl/certs/ca-certificates.crt",                 // Debian, Ubuntu, Arch, Alpine, NixOS
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",  // Fedora, RHEL
    "/etc/pki/tls/certs/ca-bundle.crt",                   // older ones of those
    "/etc/ssl/ca-bundle.pem",                             // openSUSE
    "/etc/ssl/cert.pem",                                  // macOS, the BSDs
};

bool is_readable(const char* path) { return access(path, R_OK) == 0; }

}  // namespace

void trust_system_certificates(SSL_CTX* context) {
  SSL_CTX_set_default_verify_paths(context);
  const bool is_chosen = std::getenv("SSL_CERT_FILE") != nullptr || std::getenv("SSL_CERT_DIR") != nullptr;
  if (is_chosen || is_readable(X509_get_default_cert_file())) return;

  // OpenSSL knows only the place of the system that it was built on.
  for (const char* bundle : bundles) {
    if (is_readable(bundle) && SSL_CTX_load_verify_file(context, bundle) == 1) return;
  }
}

}  // namespace crowdsnake
