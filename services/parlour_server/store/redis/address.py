"""What a Redis URL says. No error here shows a password."""

import re
import ssl
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

_URL = re.compile(
    r"(?P<scheme>(?i:rediss?(?:\+(?P<mode>sentinel|cluster))?|unix))://"
    r"(?:(?P<login>[^/?#]*)@)?(?P<hosts>[^/?#@]*)(?P<path>/[^?#@]*)?(?:\?(?P<query>[^#]*))?"
)
_HOST = re.compile(r"(?:\[([0-9A-Fa-f:.]+)\]|((?:[\w-]{1,63}\.)*[\w-]{1,63}\.?))(?::([0-9]{1,5}))?", re.ASCII)
_SHAPE = "is not a URL such as redis://:password@host:6379/0 (write / ? # in a password as %2F %3F %23)"
_TLS_OPTIONS = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_check_hostname")
_SENTINEL_OPTIONS = ("sentinel_username", "sentinel_password")


class BadUrl(ValueError):
    """Its text follows the name of the setting."""


class Mode(StrEnum):
    """As Redis names them in its answer to HELLO."""

    STANDALONE = "standalone"
    SENTINEL = "sentinel"
    CLUSTER = "cluster"


class Host(NamedTuple):
    """With no port, the name is the path of a Unix socket."""

    name: str
    port: int = 0


@dataclass(frozen=True, repr=False)
class Address:
    mode: Mode
    hosts: tuple[Host, ...]
    login: tuple[str, ...]
    """The arguments of AUTH, if any."""
    db: int
    tls: ssl.SSLContext | None
    tls_options: Mapping[str, str]
    """What `tls` was made from, by redis-py's names."""
    master_name: str
    sentinel_login: tuple[str, ...]
    shown: str
    """The URL without its credentials."""


def read_url(url: str) -> Address:
    parts = _URL.fullmatch(url.strip())
    if parts is None:
        raise BadUrl(_SHAPE)
    scheme, mode = parts["scheme"].lower(), Mode((parts["mode"] or "standalone").lower())
    is_tls, path = scheme.startswith("rediss"), parts["path"] or ""
    # A plus in a password is a plus, not a space.
    options = dict(parse_qsl((parts["query"] or "").replace("+", "%2B"), keep_blank_values=True))
    known = ("db", *_TLS_OPTIONS * is_tls, *_SENTINEL_OPTIONS * (mode is Mode.SENTINEL))
    if not options.keys() <= set(known):
        raise BadUrl(f"has an unknown option: {scheme}:// takes {', '.join(known)}")

    if scheme == "unix":
        if parts["hosts"] or not path or "\0" in unquote(path):
            raise BadUrl("must give the socket's whole path, as in unix:///run/redis.sock")
        hosts, steps = [Host(unquote(path))], []
    else:
        hosts = [_host(each, 26379 if mode is Mode.SENTINEL else 6379) for each in parts["hosts"].split(",")]
        steps = [unquote(step) for step in path.split("/") if step]
    if len(hosts) > 1 and mode is Mode.STANDALONE:
        raise BadUrl("has several hosts, which needs redis+sentinel:// or redis+cluster://")
    if mode is Mode.SENTINEL and not steps:
        raise BadUrl("must name the master, as in redis+sentinel://host1,host2,host3/mymaster")
    master_name = steps.pop(0) if mode is Mode.SENTINEL else ""
    db = "/".join(steps) or options.get("db", "0")
    if not re.fullmatch(r"[0-9]{1,9}", db) or (int(db) and mode is Mode.CLUSTER):
        raise BadUrl("must give its database as a number, and on a Cluster only 0")

    user, _, password = (parts["login"] or "").partition(":")
    return Address(
        mode,
        tuple(hosts),
        _login(unquote(user), unquote(password)),
        int(db),
        _tls(options) if is_tls else None,
        {name: value for name, value in options.items() if name in _TLS_OPTIONS},
        master_name,
        _login(*(options.get(name, "") for name in _SENTINEL_OPTIONS)),
        f"{scheme}://{parts['hosts']}{path}",
    )


def _host(text: str, usual_port: int) -> Host:
    parts = _HOST.fullmatch(text)
    if parts is None or not 0 < (port := int(parts[3] or usual_port)) < 65536:
        raise BadUrl(_SHAPE)
    return Host(parts[1] or parts[2], port)


def _login(user: str, password: str) -> tuple[str, ...]:
    if not (user + password).isprintable():
        raise BadUrl("has a user or a password that is not printable text")
    return (user, password) if user else (password,) if password else ()


def _tls(options: dict[str, str]) -> ssl.SSLContext:
    authority, certificate, key, check_hostname = map(options.get, _TLS_OPTIONS)
    if check_hostname not in (None, "true", "false"):
        raise BadUrl("must have true or false as ssl_check_hostname")
    if key and not certificate:
        raise BadUrl("has ssl_keyfile without ssl_certfile")
    try:
        context = ssl.create_default_context(cafile=authority)
    except (OSError, ValueError):
        raise BadUrl("has an ssl_ca_certs that is not a readable PEM file") from None
    try:
        if certificate:
            context.load_cert_chain(certificate, key, password="")
    except (OSError, ValueError):
        raise BadUrl("has an ssl_certfile and ssl_keyfile that are not a readable PEM pair") from None
    context.check_hostname = check_hostname != "false"
    return context
