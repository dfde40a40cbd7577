"""Who is calling, what they may do, and how much of it.

`gate` admits every call, and gives each app and caller a share of the calls, streams and bytes. The limit on
bytes is at least four of the largest requests, so that one always fits in a share.

Moves never wait for other work. That runs a little at a time, in `turns`: the apps take turns, and so do the
callers of each. While games are being played, long work and other apps' calls also wait until the event loop
has nothing else to do, for up to 20 ms. By `account`, an app's long replies, such as exports, are built two
at a time.

Elsewhere, the hub gives a move to 16 watchers at a time, and a pool has three spare processes for apps with
no job running. grpcio reads a whole message, of up to twice `--max-request-bytes`, before its size is known
here, so a token's calls are read two at a time. A key's calls and a Play stream's are not.
"""
