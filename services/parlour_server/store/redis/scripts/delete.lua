#!lua flags=allow-oom
local session, log, feed = unpack(KEYS, 1, 3)
local id, etag, channel = unpack(ARGV)

if (redis.call('HGET', session, 'etag') or '') ~= etag then return 0 end
for version = 1, redis.call('LLEN', log) do
  redis.call('ZREM', feed, id .. ':' .. version)
end
for at = 4, #KEYS do
  redis.call('ZREM', KEYS[at], id)
end
redis.call('UNLINK', session, log)
redis.call('PUBLISH', channel, -1)
return 1
