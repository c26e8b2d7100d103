#include "shared/platform/windows/system.hpp"

// After windows.h, which it needs, and before OpenSSL, which takes back some of the names that it defines.
#include <wincrypt.h>

// In the usual order from here.
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <cstdlib>

#include "shared/platform/certificates.hpp"

// Windows itself judges the chain. A copy of its roots would not do, since it fetches most of them at their first use.
namespace crowdsnake {
namespace {

auto add_to_store(HCERTSTORE store, const X509* certificate) {
  unsigned char* bytes = nullptr;
  const int size = i2d_X509(certificate, &bytes);
  PCCERT_CONTEXT added = nullptr;
  if (size > 0) CertAddEncodedCertificateToStore(store, X509_ASN_ENCODING, bytes, size, CERT_STORE_ADD_ALWAYS, &added);
  OPENSSL_free(bytes);
  return owned(added, CertFreeCertificateContext);
}

int verdict_on_chain(PCCERT_CONTEXT certificate, HCERTSTORE others) {
  std::string server_usage = szOID_PKIX_KP_SERVER_AUTH;
  char* usage = server_usage.data();
  CERT_CHAIN_PARA wanted{};
  wanted.cbSize = sizeof wanted;
  wanted.RequestedUsage = {USAGE_MATCH_TYPE_AND, {1, &usage}};
  PCCERT_CHAIN_CONTEXT found = nullptr;
  if (!CertGetCertificateChain(nullptr, certificate, nullptr, others, &wanted, 0, nullptr, &found)) {
    return X509_V_ERR_UNSPECIFIED;
  }
  const auto chain = owned(found, CertFreeCertificateChain);

  SSL_EXTRA_CERT_CHAIN_POLICY_PARA tls{};
  tls.cbSize = sizeof tls;
  tls.dwAuthType = AUTHTYPE_SERVER;
  // OpenSSL checks the name, as on other systems.
  constexpr DWORD ignore_name = 0x1000;
  tls.fdwChecks = ignore_name;
  CERT_CHAIN_POLICY_PARA policy{.cbSize = sizeof policy, .dwFlags = 0, .pvExtraPolicyPara = &tls};
  CERT_CHAIN_POLICY_STATUS status{};
  status.cbSize = sizeof status;
  if (!CertVerifyCertificateChainPolicy(CERT_CHAIN_POLICY_SSL, chain.get(), &policy, &status)) {
    return X509_V_ERR_UNSPECIFIED;
  }
  switch (static_cast<HRESULT>(status.dwError)) {
    case S_OK: return X509_V_OK;
    case CERT_E_EXPIRED: return X509_V_ERR_CERT_HAS_EXPIRED;
    case CERT_E_WRONG_USAGE: return X509_V_ERR_INVALID_PURPOSE;
    case CERT_E_CHAINING:
    case CERT_E_UNTRUSTEDROOT: return X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY;
    default: return X509_V_ERR_CERT_UNTRUSTED;
  }
}

int verdict_on_name(X509* certificate, X509_VERIFY_PARAM* expected) {
  if (const char* hostname = X509_VERIFY_PARAM_get0_host(expected, 0)) {
    return X509_check_host(certificate, hostname, 0, 0, nullptr) == 1 ? X509_V_OK : X509_V_ERR_HOSTNAME_MISMATCH;
  }
  char* address = X509_VERIFY_PARAM_get1_ip_asc(expected);
  const bool matches = address != nullptr && X509_check_ip_asc(certificate, address, 0) == 1;
  OPENSSL_free(address);
  return matches ? X509_V_OK : X509_V_ERR_IP_ADDRESS_MISMATCH;
}

int verdict_on_peer(X509_STORE_CTX* peer) {
  const auto store = owned(CertOpenStore(CERT_STORE_PROV_MEMORY, 0, 0, 0, nullptr),
                           [](HCERTSTORE opened) { CertCloseStore(opened, 0); });
  if (!store) return X509_V_ERR_OUT_OF_MEM;
  const STACK_OF(X509)* sent = X509_STORE_CTX_get0_untrusted(peer);
  for (int index = 0; index < sk_X509_num(sent); ++index) add_to_store(store.get(), sk_X509_value(sent, index));

  X509* own = X509_STORE_CTX_get0_cert(peer);
  const auto certificate = add_to_store(store.get(), own);
  if (!certificate) return X509_V_ERR_UNSPECIFIED;
  const int verdict = verdict_on_chain(certificate.get(), store.get());
  return verdict == X509_V_OK ? verdict_on_name(own, X509_STORE_CTX_get0_param(peer)) : verdict;
}

int verify_peer(X509_STORE_CTX* peer, void* /*argument*/) {
  const int verdict = verdict_on_peer(peer);
  X509_STORE_CTX_set_error(peer, verdict);
  return verdict == X509_V_OK ? 1 : 0;
}

}  // namespace

// Never OpenSSL's own default folder, which any user of this machine could make and fill.
void trust_system_certificates(SSL_CTX* context) {
  const char* file = std::getenv("SSL_CERT_FILE");
  const char* folder = std::getenv("SSL_CERT_DIR");
  if (file != nullptr) SSL_CTX_load_verify_file(context, file);
  if (folder != nullptr) SSL_CTX_load_verify_dir(context, folder);
  if (file == nullptr && folder == nullptr) SSL_CTX_set_cert_verify_callback(context, verify_peer, nullptr);
}

}  // namespace crowdsnake
