#!lua flags=allow-oom
local session, log, watchers, feed = unpack(KEYS, 1, 4)
local id, etag = unpack(ARGV)

if (redis.call('HGET', session, 'etag') or '') ~= etag then return 0 end
for version = 1, redis.call('LLEN', log) do
  redis.call('ZREM', feed, id .. ':' .. version)
end
for at = 5, #KEYS do
  redis.call('ZREM', KEYS[at], id)
end
for _, channel in ipairs(redis.call('ZRANGE', watchers, 0, -1)) do
  redis.call('PUBLISH', channel, id .. ' -1')
end
redis.call('UNLINK', session, log, watchers)
return 1
