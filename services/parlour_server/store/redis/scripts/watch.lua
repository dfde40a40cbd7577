#!lua flags=allow-oom
local session, watchers = unpack(KEYS)
local channel, lease = unpack(ARGV)

local etag = redis.call('HGET', session, 'etag')
if etag then
  local time = redis.call('TIME')
  local now = time[1] * 1000000 + time[2]
  redis.call('ZREMRANGEBYSCORE', watchers, '-inf', now)
  redis.call('ZADD', watchers, now + lease, channel)
  redis.call('PEXPIRE', watchers, math.ceil(lease / 1000))
end
return etag
