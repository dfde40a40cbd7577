#!lua flags=allow-oom
if redis.call('EXISTS', KEYS[1]) == 0 then
  redis.call('HSET', KEYS[1], 'format', ARGV[1], 'partitions', ARGV[2], 'secret', ARGV[3])
end
local time = redis.call('TIME')
return {time[1], time[2], unpack(redis.call('HMGET', KEYS[1], 'format', 'partitions', 'secret'))}
