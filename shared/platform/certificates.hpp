#pragma once

#include <openssl/types.h>

namespace crowdsnake {

// Has a TLS client trust what this system trusts, or else what `SSL_CERT_FILE` or `SSL_CERT_DIR` names.
void trust_system_certificates(SSL_CTX* context);

}  // namespace crowdsnake
