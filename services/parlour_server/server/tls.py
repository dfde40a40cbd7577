"""The certificate that both ports present, and the authority that clients' certificates must come from."""

import ssl
from codecs import BOM_UTF8
from typing import NamedTuple

from parlour_server.server.flags import read_file, wrong
from parlour_server.server.settings import Settings


class Tls(NamedTuple):
    """HTTP takes the `context`, and gRPC the rest."""

    context: ssl.SSLContext
    chain: bytes
    key: bytes
    client_ca: bytes | None


def load_tls(settings: Settings) -> Tls | None:
    if not (settings.tls_cert or settings.tls_key or settings.tls_client_ca):
        return None
    chain, key = _read(settings, "tls_cert"), _read(settings, "tls_key")
    _trust(ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), settings, "tls_cert")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_2
    try:
        # With no password given, OpenSSL would wait for one at the terminal.
        context.load_cert_chain(settings.tls_cert, settings.tls_key, password="")
    except ssl.SSLError as error:
        why = f" ({error.reason})" if error.reason else ""
        raise wrong("tls_key", f"is not the certificate's private key, unencrypted and in PEM{why}") from None
    if not settings.tls_client_ca:
        return Tls(context, chain, key, None)
    client_ca = _read(settings, "tls_client_ca")
    _trust(context, settings, "tls_client_ca")
    context.verify_mode = ssl.CERT_REQUIRED
    return Tls(context, chain, key, client_ca)


def _read(settings: Settings, name: str) -> bytes:
    path: str = getattr(settings, name)
    if not path:
        raise wrong(name, "is needed too, for TLS")
    if "-----BEGIN" in path:
        raise wrong(name, "takes the path of a file, not its content")
    return read_file(name, path).removeprefix(BOM_UTF8)  # OpenSSL passes over one, and gRPC does not.


def _trust(context: ssl.SSLContext, settings: Settings, name: str) -> None:
    try:
        context.load_verify_locations(getattr(settings, name))
    except ssl.SSLError:
        raise wrong(name, "holds no certificate in PEM") from None
